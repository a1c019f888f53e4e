// Examples that a wrong program could pass.
import { groupsOf } from "../statistics.ts";
import type { AssignmentFile, FileRule, Remark } from "./file.ts";

export function warningsFor({ rules }: AssignmentFile): Remark[] {
  return rules.flatMap((rule) =>
    weaknessesOf(rule).map((weakness) => ({
      line: rule.line,
      message: `${rule.id}: ${weakness}`,
    }))
  );
}

function weaknessesOf({ examples }: FileRule): string[] {
  const typed = examples.flatMap(({ actions }) =>
    actions.flatMap((one) => one.type === "fill" ? one.text : [])
  );
  const values = examples.flatMap(({ expectations }) =>
    expectations.flatMap((one) => one.type === "see" && one.name ? one : [])
  );
  const fixed = typed.length > 0
    ? groupsOf(values, ({ name }) => name).filter((own) =>
      own.every(({ value }) => value === own[0].value)
    )
    : [];
  const numbers = typed.filter((text) => /^-?[\d.]+$/.test(text));
  return [
    fixed.length > 0 &&
    `${fixed.map(([{ name }]) => `“${name}”`).join(", ")} ${
      fixed.length > 1 ? "are" : "is"
    } the same in every example, so a program that always shows that would pass. Add an example with other input.`,
    values.length > 0 && numbers.length > 0 &&
    numbers.every((text) => Number.isInteger(Number(text))) &&
    "Only whole numbers are typed, so a program that can't take decimals would pass.",
    examples.some(({ expectations }) => expectations.length === 0) &&
    "An example expects nothing, so it shows only that the program doesn't crash.",
  ].filter((one) => one !== false);
}
