import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { withoutBackticks } from "../../../engine/sentences.ts";
import {
  problemOf,
  ruleIn,
  SIGNS,
  STATUS_WORDS,
} from "../../../checker/class/table.ts";
import {
  type CriterionMark,
  marksOf,
  questionTally,
} from "../../../checker/marking/marks.ts";
import { statusOf } from "../../../checker/marking/overall.ts";
import { isExam, type Paper } from "../../../checker/marking/paper.ts";
import { rowOf, type Submission } from "../../../checker/marking/submission.ts";
import { type RuleResult, standingOf } from "../../../checker/result.ts";
import { Live } from "../../ui/Live.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { OnOpen } from "../panel.ts";
import type { Stop } from "../place.ts";
import type { Columns } from "./columns.ts";

interface Props {
  submission: Submission;
  paper: Paper;
  columns: Columns;
  isTabStop: boolean;
  onOpen: OnOpen;
}

type Opener = (
  stop?: Omit<Stop, "name">,
) => (event: { currentTarget: HTMLElement }) => void;

export function StudentRow(props: Props): JSX.Element {
  // Each new result would otherwise render thousands of cells again.
  return useMemo(() => renderRow(props), [
    props.submission,
    props.paper,
    props.isTabStop,
  ]);
}

function renderRow(props: Props): JSX.Element {
  const { submission, paper, columns, isTabStop, onOpen } = props;
  const { student: { name, isLate }, answers } = submission;
  const { total, earned, parts, counting } = marksOf(submission, paper);
  const criteria = parts.flatMap(({ criteria }) => criteria);
  const opener: Opener = (stop) => ({ currentTarget }) =>
    answers && onOpen(currentTarget, { name, ...stop });
  const cell = (id: string, rule?: RuleResult): JSX.Element => (
    <Cell
      key={id}
      id={id}
      rule={rule}
      mark={criteria.find((one) => one.id === id)}
      onClick={opener({ id })}
    />
  );
  return (
    <tr
      data-student={name}
      data-status={statusOf(submission, paper)}
      data-total={total}
    >
      <th scope="row">
        <button
          type="button"
          tabIndex={isTabStop ? 0 : -1}
          aria-disabled={!answers}
          onClick={opener()}
        >
          <span {...UNTRANSLATED}>{name}</span> {isLate && <small>late</small>}
        </button>
      </th>
      <td class="class-mark">
        {total !== undefined
          ? <b key={total}>{total}</b>
          : answers && <Live text={`${earned} + ?`} />}
      </td>
      {columns.questions.map((groups, question) => {
        const ids = groups.flatMap(({ rules }) => rules.map(({ id }) => id));
        const marked = answers?.[question];
        if (ids.length === 0) return null;
        return marked?.result.status === "checked" &&
            counting[question] !== "spare"
          ? ids.map((id) => cell(id, ruleIn(marked, id)))
          : (
            <Unjudged
              key={question}
              {...props}
              question={question}
              span={ids.length}
              opener={opener}
            />
          );
      })}
      {columns.byHand.map(({ id }) => answers ? cell(id) : <td key={id} />)}
    </tr>
  );
}

interface CellProps {
  id: string;
  rule?: RuleResult;
  mark?: CriterionMark;
  onClick: ReturnType<Opener>;
}

/** The teacher's mark where there is one, and otherwise the verdict's sign. */
function Cell({ id, rule, mark, onClick }: CellProps): JSX.Element {
  const isOpen = mark && mark.earned === undefined;
  const isDecided = !isOpen && mark?.decision?.share !== undefined;
  const isForfeit = mark?.earned === 0 && rule?.verdict !== "broken";
  const standing = isOpen ? "unsure" : rule ? standingOf(rule) : "skipped";
  const amount = (isDecided || isForfeit) &&
    String(Math.round(mark!.earned! * 10) / 10);
  return (
    <td data-rule={id} data-verdict={rule?.verdict}>
      <button
        type="button"
        class={`sign ${
          isDecided ? "decided" : isForfeit ? "broken" : standing
        }`}
        tabIndex={-1}
        aria-label={`${rule ? id : mark?.text ?? id} ${
          amount
            ? `marked ${amount}`
            : isOpen && rule?.verdict !== "unsure"
            ? "undecided"
            : standing
        }`}
        title={mark?.suggestion.reason ?? rule?.message}
        onClick={onClick}
      >
        <Live text={amount || SIGNS[standing]} />
      </button>
    </td>
  );
}

/** One cell across a question's rules, for a program whose verdicts don't give its marks. */
function Unjudged(
  { submission, paper, question, span, opener }: Props & {
    question: number;
    span: number;
    opener: Opener;
  },
): JSX.Element {
  const row = rowOf(submission, question);
  if (!row.marked) return <td class="class-problem" colSpan={span}>Waiting</td>;
  const marks = marksOf(submission, paper);
  const { earned, undecided, outOf } = questionTally(marks, question);
  const { status } = row.marked.result;
  const isOpen = undecided > 0 && marks.counting[question] !== "spare";
  const problem = withoutBackticks(problemOf(row));
  const isMarked = undecided === 0 && (status !== "not-answered" || earned > 0);
  const isSpare = marks.counting[question] === "spare" &&
    status !== "not-answered";
  const text = isSpare ? "Not counted" : [
    isMarked && `${earned} of ${outOf}`,
    STATUS_WORDS[status],
    !isExam(paper) && problem,
  ].filter(Boolean).join(" · ");
  return (
    <td
      class="class-problem"
      colSpan={span}
      title={`${STATUS_WORDS[status]}. ${problem}`}
    >
      <button
        type="button"
        class={isOpen ? "open" : undefined}
        tabIndex={-1}
        onClick={opener({ question })}
      >
        <Live text={text} />
      </button>
    </td>
  );
}
