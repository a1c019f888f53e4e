// One card for each verdict, and one for a problem with the program as a whole.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { detailsOf, ODD_CRASH } from "../../checker/report.ts";
import type { Replay, RuleResult, Trouble } from "../../checker/result.ts";
import { Prose } from "../ui/Prose.tsx";
import type { CheckPageData } from "./page_data.ts";
import { RuleId } from "./RuleId.tsx";
import { SourceLines } from "./SourceLines.tsx";
import type { Checked } from "./state.ts";

interface RuleCardProps {
  rule: RuleResult;
  /** Without it, the card has no replay and no lines of code. */
  checked?: Checked;
  page: Pick<CheckPageData, "exercisePath" | "brief">;
  /** What else to show for a broken rule. */
  children?: ComponentChildren;
}

export function RuleCard(
  { rule, checked, page, children }: RuleCardProps,
): JSX.Element {
  const { id, verdict, notStarted, message, places = [], replay } = rule;
  // A teacher's page shows one rule for both their solution and a wrong one.
  const messageId = useId();
  return (
    <li
      data-rule={id}
      data-verdict={verdict}
      data-not-started={notStarted && ""}
    >
      <p id={messageId} class="verdict-message">
        <RuleId id={id} page={page} /> <Prose text={message} />
      </p>
      {replay && checked && (
        <ShowMe
          rule={id}
          captionId={messageId}
          caption={message}
          replay={replay}
          checked={checked}
        />
      )}
      {verdict === "broken" && (
        <>
          <dl>
            {detailsOf(rule).map(([name, text]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <Prose text={text} />
                </dd>
              </div>
            ))}
          </dl>
          {checked && <SourceLines places={places} checked={checked} />}
          {!notStarted && children}
        </>
      )}
    </li>
  );
}

interface ProblemProps {
  checked: Checked;
  page: CheckPageData;
}

export function Problems(props: ProblemProps): JSX.Element {
  const { problem, oddCrash } = props.checked.result;
  return (
    <>
      {problem && <ProblemCard problem={problem} {...props} />}
      {oddCrash && (
        <ProblemCard
          problem={{ ...oddCrash, message: `${ODD_CRASH} ${oddCrash.message}` }}
          {...props}
        />
      )}
    </>
  );
}

function ProblemCard(
  { problem, checked, page }: ProblemProps & { problem: Trouble },
): JSX.Element {
  const { message, file, line, replay, lookalike } = problem;
  const other = page.brief.others.find(({ slug }) => slug === lookalike);
  return (
    <div class="check-problem" data-problem="">
      <p id="problem-message" class="verdict-message">
        <Prose text={message} />
      </p>
      {replay && (
        <ShowMe
          rule=""
          captionId="problem-message"
          caption={message}
          replay={replay}
          checked={checked}
        />
      )}
      {other && !checked.source.isKnown && (
        <a class="button" href={`/${other.slug}/check`}>
          Go to the check for {other.title}
        </a>
      )}
      {file && line && (
        <SourceLines places={[{ file, line }]} checked={checked} />
      )}
    </div>
  );
}

interface ShowMeProps {
  /** Empty for a crash. */
  rule: string;
  caption: string;
  /** Of the element that shows the caption. */
  captionId: string;
  replay: Replay;
  checked: Checked;
}

export function ShowMe(
  { rule, caption, captionId, replay, checked: { replayer } }: ShowMeProps,
): JSX.Element | null {
  if (!replayer) return null;
  return (
    <button
      type="button"
      class="show-me"
      aria-describedby={captionId}
      onClick={() => {
        replayer.showReplay(
          rule,
          caption,
          replay,
          matchMedia("(prefers-reduced-motion: reduce)").matches,
        );
        replayer.landmarks.revealGame();
      }}
    >
      Show me
    </button>
  );
}
