import type { Source } from "../program.ts";

/** The type, a literal such as `1.5m`, or `ToDecimal`. */
const NAMES_DECIMAL = /decimal\b|\dm\b/i;

/** Most programs have no `decimal`, and needn't wait for its arithmetic. */
export async function loadDecimalIfNamed(sources: Source[]): Promise<void> {
  const isNamed = sources.some(({ path, text }) =>
    /\.cs$/i.test(path) && NAMES_DECIMAL.test(text)
  );
  if (isNamed) await import("./members.ts");
}
