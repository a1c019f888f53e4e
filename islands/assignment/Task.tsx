import type { JSX } from "preact";
import type {
  AssignmentFile,
  Example,
  FileRule,
} from "../../checker/assignment/file.ts";
import type { Thing } from "../../checker/assignment/game/file.ts";
import { describeGameRule } from "../../checker/assignment/game/words.ts";
import {
  describeActions,
  describeExpectation,
} from "../../checker/assignment/words.ts";
import type { Scheme } from "../../checker/marking/scheme.ts";
import { hundredths } from "../../engine/numbers.ts";
import { count } from "../../exercises/wording.ts";
import { Prose } from "../ui/Prose.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { AND } from "../../checker/assignment/lists.ts";

/** What an assignment asks for: its task, and each rule with its marks and how it is checked. */
export function Task(
  { file: { about, things, rules }, scheme: [{ marks, criteria }] }: {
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
        {rules.map((rule, index) => (
          <li key={rule.id}>
            <span class="rule-id" {...UNTRANSLATED}>{rule.id}</span>
            <p>
              <Prose text={rule.says} />{" "}
              <small>
                {describeCheck(rule, things)}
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

function describeCheck(
  { says, isByHand, game, examples }: FileRule,
  things: Thing[],
): string {
  if (isByHand) return "Your teacher marks this.";
  if (!game) return describeExample(examples[0]);
  const told = describeGameRule(game, things);
  // The teacher may have kept this very sentence as the rule's own.
  return told === says ? "" : told;
}

function describeExample({ actions, expectations }: Example): string {
  return `${describeActions(actions)}${
    AND.format(expectations.map(describeExpectation)) ||
    "the program doesn't crash"
  }.`;
}
