import type { JSX } from "preact";
import { RuleCard } from "../../check/cards.tsx";
import type { AuthorState, Review } from "../state.ts";

const VERDICTS = [
  ["broken", "Broken"],
  ["unsure", "Undecided"],
  ["skipped", "Not tried"],
  ["kept", "Kept"],
] as const;

/** What the robot says of each rule for the teacher's own solution, with its replay. */
export function OwnVerdicts(
  { state, review: { paper, result } }: {
    state: AuthorState;
    review: Review;
  },
): JSX.Element | null {
  if (!paper || typeof result !== "object") return null;
  const rules = result.rules.filter(({ isByHand }) => !isByHand);
  if (rules.length === 0) return null;
  return (
    <section class="author-box own-verdicts" aria-labelledby="own-heading">
      <h2 id="own-heading">What the robot saw in your solution</h2>
      {VERDICTS.map(([verdict, heading]) => {
        const own = rules.filter((rule) => rule.verdict === verdict);
        return own.length > 0 && (
          <div key={verdict}>
            <h3>{heading}</h3>
            <ul class={`verdicts ${verdict}`}>
              {own.map((rule) => (
                <RuleCard
                  key={rule.id}
                  rule={rule}
                  checked={state.solution.value.checked}
                  page={{ brief: paper.briefs[0] }}
                />
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
