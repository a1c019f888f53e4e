import type { Members } from "../binder/library.ts";
import { unsupported } from "../problem.ts";

/** One overload for each count of floats. `start` is like "void fill", or "void text(String,". */
export function takingFloats(
  start: string,
  counts: number[],
  code: Members[string],
): Members {
  const opening = start.includes("(") ? start : `${start}(`;
  return Object.fromEntries(
    counts.map((
      count,
    ) => [`${opening}${Array(count).fill("float").join(", ")})`, code]),
  );
}

/** For an overload that must be listed so that a call to it isn't taken for a mistake. */
export function lacking(feature: string): () => never {
  return () => {
    throw unsupported(feature);
  };
}

export const THREE_D = lacking("drawing in 3D");
