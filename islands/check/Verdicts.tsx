// The verdicts, part by part.
import type { JSX } from "preact";
import { type PartResult, partsOf } from "../../checker/parts.ts";
import { groupRules, type RuleGroup } from "../../checker/report.ts";
import type { RuleResult } from "../../checker/result.ts";
import { MistakeLinks } from "../mistake/MistakeLinks.tsx";
import { RuleCard } from "./cards.tsx";
import type { CheckPageData } from "./page_data.ts";
import type { Checked } from "./state.ts";

interface Props {
  checked: Checked;
  page: CheckPageData;
}

/** Parts that need no attention yet are folded away. */
export function Verdicts(props: Props): JSX.Element {
  const { result } = props.checked;
  const parts = partsOf(result);
  const next = parts.find(({ state }) => state === "not-started");
  const groups = (rules: RuleResult[], Heading: "h3" | "h4"): JSX.Element[] =>
    groupRules(rules).map((group) => (
      <Group key={group.heading} {...group} {...props} Heading={Heading} />
    ));
  // These stand apart, since the summary doesn't count them.
  const byHand = result.rules.filter(({ isByHand }) => isByHand);
  const rest = result.rules.filter((rule) =>
    !rule.isByHand && !parts.some(({ rules }) => rules.includes(rule))
  );
  return (
    <>
      {parts.length === 1 && groups(parts[0].rules, "h3")}
      {groups(byHand, "h3")}
      {(parts.length > 1 || rest.length > 0) && (
        <div>
          {parts.length > 1 && parts.map((part) => (
            <details
              key={part.title}
              class="check-part"
              data-part={part.state}
              open={part === next ||
                ["unfinished", "undecided"].includes(part.state)}
            >
              <summary>
                <h3>{part.title}</h3> <span>{progressIn(part)}</span>
              </summary>
              {groups(part.rules, "h4")}
            </details>
          ))}
          {rest.length > 0 && (
            <details class="check-part">
              <summary>
                <h3>Not required</h3>
              </summary>
              {groups(rest, "h4")}
            </details>
          )}
        </div>
      )}
    </>
  );
}

function progressIn({ state, kept, rules }: PartResult): string {
  if (state === "complete") return "Complete";
  return state === "not-started"
    ? "Not started"
    : `${kept} of ${rules.length} kept`;
}

function Group(
  { kind, heading, rules, checked, page, Heading }: Props & RuleGroup & {
    Heading: "h3" | "h4";
  },
): JSX.Element {
  return (
    <section>
      <Heading>{heading}</Heading>
      <ul class={`verdicts ${kind.replace(" ", "-")}`}>
        {rules.map((rule) => (
          <RuleCard key={rule.id} rule={rule} checked={checked} page={page}>
            <MistakeLinks
              rule={rule.id}
              mistakes={page.mistakes}
              target="_blank"
            />
          </RuleCard>
        ))}
      </ul>
    </section>
  );
}
