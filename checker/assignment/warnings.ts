// What is valid in a file, but would pass a wrong program or mislead a student.
import { groupsOf } from "../statistics.ts";
import type { AssignmentFile, FileRule, Remark } from "./file.ts";

/** What a new file has for its task. */
export const BLANK_ABOUT = "Say here what the program should do.";

export function warningsFor({ about, rules }: AssignmentFile): Remark[] {
  return [
    ...about === BLANK_ABOUT
      ? [{
        line: 3,
        message: "Students will read “about”, so write their task there.",
      }]
      : [],
    ...rules.flatMap((rule) =>
      weaknessesOf(rule).map((weakness) => ({
        line: rule.line,
        message: `${rule.id}: ${weakness}`,
      }))
    ),
  ];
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
    examples.some(({ actions }) =>
      actions.some(({ type }) => type === "tap")
    ) &&
    "An example clicks a point, so it fits only programs that are laid out like yours. Say where things go under “about”.",
    examples.some(({ expectations }) => expectations.length === 0) &&
    "An example expects nothing, so it shows only that the program doesn't crash.",
  ].filter((one) => one !== false);
}
