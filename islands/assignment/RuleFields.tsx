// What every new rule has, however it is judged: its sentence, its marks and a hint.
import type { JSX } from "preact";
import type { FileRule } from "../../checker/assignment/file.ts";
import type { NewRule } from "../../checker/assignment/write.ts";
import { readAmount, SCHEME_LIMITS } from "../../checker/marking/scheme.ts";

export type Fields = Record<"says" | "marks" | "hint", string>;

export const BLANK_FIELDS: Fields = { says: "", marks: "1", hint: "" };

interface Props {
  fields: Fields;
  /** A sentence of the kind that is wanted. */
  sample: string;
  onInput(typed: Partial<Fields>): void;
}

export function RuleFields({ fields, sample, onInput }: Props): JSX.Element {
  const box = (name: keyof Fields) => ({
    autocomplete: "off",
    value: fields[name],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      onInput({ [name]: currentTarget.value }),
  });
  return (
    <div class="rule-fields">
      <label>
        The rule says{" "}
        <input type="text" placeholder={sample} {...box("says")} />
      </label>
      <label>
        Marks <input type="text" inputMode="decimal" {...box("marks")} />
      </label>
      <label>
        A hint, if it is broken <input type="text" {...box("hint")} />
      </label>
    </div>
  );
}

/** The rule that would follow `rules`. A string says what is wrong with the fields. */
export function newRuleOf(fields: Fields, rules: FileRule[]): NewRule | string {
  const says = fields.says.trim();
  const marks = readAmount(fields.marks.trim(), SCHEME_LIMITS.marks);
  if (!says) return "Write the rule's sentence first.";
  if (marks === undefined) {
    return `Give it marks from 0 to ${SCHEME_LIMITS.marks}.`;
  }
  return { id: nextId(rules), says, marks, hint: fields.hint.trim() };
}

/** It goes on with the letters that the file's ids have. */
function nextId(rules: FileRule[]): string {
  const letters = /^\p{L}{1,4}/u.exec(rules.at(-1)?.id ?? "")?.[0] ?? "R";
  let number = rules.length + 1;
  while (
    rules.some(({ id }) =>
      id.toLowerCase() === `${letters}${number}`.toLowerCase()
    )
  ) number++;
  return letters + number;
}
