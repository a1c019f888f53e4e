import type { JSX } from "preact";
import type { AssignmentFile, Example } from "../../checker/assignment/file.ts";
import {
  describeActions,
  describeExpectation,
} from "../../checker/assignment/words.ts";
import type { Scheme } from "../../checker/marking/scheme.ts";
import { hundredths } from "../../engine/numbers.ts";
import { count } from "../../exercises/wording.ts";
import { Prose } from "../ui/Prose.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";

const LIST = new Intl.ListFormat("en-GB");

/** What an assignment asks for: its task, and each rule with its marks and its first example. */
export function Task(
  { file: { about, rules }, scheme: [{ marks, criteria }] }: {
    file: AssignmentFile;
    scheme: Scheme;
  },
): JSX.Element {
  const weights = criteria.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <div class="task">
      {about && (
        <p class="task-about">
          <Prose text={about} />
        </p>
      )}
      <ul>
        {rules.map(({ id, says, isByHand, examples: [example] }, index) => (
          <li key={id}>
            <span class="rule-id" {...UNTRANSLATED}>{id}</span>
            <p>
              <Prose text={says} />{" "}
              <small>
                {isByHand
                  ? "Your teacher marks this."
                  : describeExample(example)}
              </small>
            </p>
            <span class="marks">
              {count(
                hundredths(marks * criteria[index].weight / weights || 0),
                "mark",
              )}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function describeExample({ actions, expectations }: Example): string {
  return `${describeActions(actions)}${
    LIST.format(expectations.map(describeExpectation)) ||
    "the program doesn't crash"
  }.`;
}
