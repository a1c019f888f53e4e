// The rules that a class's table shows people. Its CSV has every rule.
import type { Brief, BriefRule } from "./brief.ts";
import { shortTitle } from "./parts.ts";

export interface ColumnGroup {
  heading: string;
  rules: BriefRule[];
}

/** Heads the columns that count, part by part. */
export const COUNTS_HEADING = "Required rules kept";

/** Each part's required rules, and then the others that the judge tries. `judged` holds the ids that it knows. */
export function columnGroups(
  { rules, parts }: Pick<Brief, "rules" | "parts">,
  judged: string[],
): ColumnGroup[] {
  const groups = parts.map((part) => ({
    heading: shortTitle(part),
    rules: rules.filter(({ id }) => part.required.includes(id)),
  }));
  const others = rules.filter(({ id, source, excuse }) =>
    source !== "required" && !excuse && judged.includes(id)
  );
  return [
    ...groups,
    { heading: "By hand", rules: rules.filter(({ isByHand }) => isByHand) },
    { heading: "Not required", rules: others },
  ].filter(({ rules }) => rules.length > 0);
}
