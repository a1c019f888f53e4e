import {
  type CheckResult,
  faultsOf,
  type Trouble,
} from "../../checker/result.ts";
import type { Place } from "../../runtime/mod.ts";

/** Of the lines that a verdict cites. */
export const MOST_PLACES = 3;

/** A line to be marked in the code, and what to say beneath it. */
export interface Mark extends Place {
  message?: string;
}

/** `crash` is what has stopped the program while it was being played. */
export function marksOf(result?: CheckResult, crash?: Trouble): Mark[] {
  if (!result) return [];
  const isKnown = [result.problem, result.oddCrash].some((known) =>
    known?.line === crash?.line && known?.file === crash?.file
  );
  const troubles = [
    result.problem,
    result.oddCrash,
    isKnown ? undefined : crash,
  ];
  return [
    ...troubles.flatMap((trouble) => {
      const { file, line, message } = trouble ?? {};
      return file && line ? { file, line, message } : [];
    }),
    ...faultsOf(result).flatMap(({ id, message, places = [] }) =>
      places.slice(0, MOST_PLACES).map(({ file, line }, index) => ({
        file,
        line,
        message: index === 0 ? `${id}: ${message}` : undefined,
      }))
    ),
  ];
}
