import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type CriterionMark,
  marksOf,
  spoken,
  tallyOf,
} from "../../../checker/marking/marks.ts";
import type { Paper } from "../../../checker/marking/paper.ts";
import type { Submission } from "../../../checker/marking/submission.ts";
import { summarize } from "../../../checker/report.ts";
import { isKept } from "../../../checker/result.ts";
import { distinct } from "../../../checker/statistics.ts";
import { Problems, RuleCard } from "../../check/cards.tsx";
import type { CheckPageData } from "../../check/page_data.ts";
import type { Checked } from "../../check/state.ts";
import { Live } from "../../ui/Live.tsx";
import type { Checking } from "../checking.ts";
import { Deciding, KEYS_HINT, type Undo } from "../Deciding.tsx";
import type { SavedClass } from "../saved/saved_class.ts";
import { Comment } from "./Comment.tsx";
import { CriterionRow } from "./CriterionRow.tsx";
import { Pointing } from "./Pointing.tsx";
import { Review } from "./Review.tsx";

interface Props {
  checking: Checking;
  paper: Paper;
  page: CheckPageData;
  submission: Submission;
  question: number;
  asked?: string;
  /** Absent while the program is opening. */
  checked?: Checked;
  onSettled(id: string, undo: Undo): void;
  /** Called when a replay is asked for. */
  onShow(): void;
  children: ComponentChildren;
}

/** One question's rows, the teacher's own rows, and the comment. */
export function MarkSheet(props: Props): JSX.Element {
  const {
    checking,
    paper,
    page,
    submission,
    question,
    asked,
    checked,
    onSettled,
    onShow,
    children,
  } = props;
  const { saved } = checking;
  const { name } = submission.student;
  const { result } = submission.answers![question];
  const parts = marksOf(submission, paper).parts.filter((part) =>
    part.question === question || part.question < 0
  );
  const criteria = parts.flatMap(({ criteria }) => criteria);
  const whole = criteria.filter(({ suggestion }) => suggestion.isOfProgram);
  const unfound = distinct(
    criteria.flatMap(({ rule, earned }) =>
      earned === undefined && rule?.unfound?.candidates.length
        ? rule.unfound
        : []
    ),
    ({ name }) => name,
  );
  const outdated = criteria.filter(({ decision }) => decision?.isOutdated).map((
    { id },
  ) => id);
  const unmarked = result.rules.filter(({ id, verdict }) =>
    verdict !== "skipped" && !criteria.some((one) => one.id === id)
  );
  const isWholeAsked = whole.some(({ id, decision }) =>
    id === asked && !decision?.isOutdated
  );

  const sheet = useRef<HTMLDivElement>(null);
  const row = (): HTMLElement | undefined =>
    [...sheet.current!.querySelectorAll<HTMLElement>("[data-row]")].find((
      { dataset },
    ) => dataset.row === (isWholeAsked ? "" : asked));
  useLayoutEffect(() => {
    // Whoever presses Next, or moves along the tabs, means to go on doing so.
    if (
      !document.activeElement?.closest(
        ".class-student :is(header button, .tab-list)",
      )
    ) row()?.focus({ preventScroll: true });
    if (row()) sheet.current!.closest(".class-student")!.scrollIntoView();
    row()?.scrollIntoView({ block: "nearest" });
  }, [asked]);
  // The cited lines come with the program, and may push the row out of view.
  useLayoutEffect(() => {
    if (row() === document.activeElement) {
      row()!.scrollIntoView({ block: "nearest" });
    }
  }, [checked]);

  return (
    <div
      class="mark-sheet check-findings"
      ref={sheet}
      tabIndex={-1}
      onClick={({ target }) =>
        (target as Element).closest(".show-me") && onShow()}
    >
      <p id="summary">
        <b>{summarize(result, "teacher")}</b>
      </p>
      {checked && <Problems checked={checked} page={page} />}
      {children}
      {unfound.map((one) => (
        <Pointing
          key={one.name}
          checking={checking}
          unfound={one}
          replayer={checked?.replayer}
        />
      ))}
      {outdated.length > 1 && (
        <Review {...{ saved, name }} ids={outdated}>
          {`You decided ${outdated.length} of these rows`}
        </Review>
      )}
      {whole.length > 0 && (
        <ul>
          <WholeProgram
            {...{ saved, name }}
            criteria={whole}
            onSettled={(undo) => isWholeAsked && onSettled(asked!, undo)}
          />
        </ul>
      )}
      {parts.map((mark) => (
        <section key={mark.part.id}>
          <h3>
            {mark.part.title}{" "}
            <span class="marks">
              <Live text={mark.isSpare ? "not counted" : spoken(mark)} />
            </span>
          </h3>
          <ul>
            {mark.criteria.map((one) => (
              <CriterionRow
                key={one.id}
                {...{ saved, name, page, checked }}
                mark={one}
                isRule={one.id !== mark.part.id}
                onSettled={(undo) => !isWholeAsked && onSettled(one.id, undo)}
              />
            ))}
          </ul>
        </section>
      ))}
      {unmarked.length > 0 && (
        <details
          class="check-part"
          open={unmarked.some(({ id }) => id === asked)}
        >
          <summary>
            <h3>Rules that earn no marks</h3>
          </summary>
          <ul class="verdicts">
            {unmarked.map((rule) => (
              <RuleCard key={rule.id} {...{ rule, checked, page }} />
            ))}
          </ul>
        </details>
      )}
      <Comment {...{ saved, paper, submission }} />
      <p class="empty">
        The messages are written to the student, for their feedback. A robot
        played the program, and it can miss things, so watch a replay before you
        take marks off.{" "}
        <span class="for-keyboard">
          {KEYS_HINT} N and P go to the next and previous student.
        </span>
      </p>
    </div>
  );
}

/** One mark for all that a program's trouble leaves undecided. */
function WholeProgram(
  { saved, name, criteria, onSettled }: {
    saved: SavedClass;
    name: string;
    criteria: CriterionMark[];
    onSettled(undo: Undo): void;
  },
): JSX.Element {
  const judged = criteria.filter(({ rule, earned }) =>
    earned === undefined && rule && rule.verdict !== "unsure"
  );
  const accept = (): void =>
    saved.decide(
      [{ name, ids: judged.map(({ id }) => id) }],
      ({ note }, _, id) => ({
        note,
        share: Number(isKept(judged.find((one) => one.id === id)!.rule!)),
      }),
    );
  return (
    <Deciding
      {...{ saved, onSettled }}
      rows={[{ name, criteria }]}
      label="the whole program"
      worth={tallyOf(criteria).outOf}
      attributes={{ class: "criterion whole", "data-row": "" }}
      beside={judged.length > 0 && (
        <button type="button" onClick={accept}>Accept its verdicts</button>
      )}
    >
      <p>
        <b>{criteria[0].suggestion.reason}</b> Give one mark for all{" "}
        {criteria.length > 1 ? `these ${criteria.length} rules` : "of it"}, or
        mark each below.
      </p>
    </Deciding>
  );
}
