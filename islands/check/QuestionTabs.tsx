import type { JSX } from "preact";
import type { Marked } from "../../checker/class/table.ts";
import { type Marks, questionTally } from "../../checker/marking/marks.ts";
import { labelOf, type Paper } from "../../checker/marking/paper.ts";
import { TabList } from "../work/TabList.tsx";

interface Props {
  paper: Paper;
  answers: Marked[];
  marks: Marks;
  chosen: number;
  onChoose(question: number): void;
}

/** A tab for each question of a paper, with its marks. */
export function QuestionTabs(
  { paper, answers, marks, chosen, onChoose }: Props,
): JSX.Element {
  const details = marks.counting.map((counting, question) => {
    const { earned, undecided, outOf } = questionTally(marks, question);
    if (counting === "counted") {
      return undecided > 0 ? `${undecided} undecided` : `${earned} of ${outOf}`;
    }
    return answers[question].result.status === "not-answered"
      ? "not answered"
      : "not counted";
  });
  return (
    <div class="question-tabs">
      <TabList
        label="Questions"
        titles={paper.briefs.map((brief) => `${labelOf(brief)} ${brief.title}`)}
        {...{ details, chosen, onChoose }}
      />
    </div>
  );
}

/** The first that needs a decision, or else the first that lost marks, or else the first that counts. */
export function firstToSee({ parts }: Marks): number {
  const counted = parts.filter(({ isSpare, question }) =>
    !isSpare && question >= 0
  );
  const part = counted.find(({ undecided }) => undecided > 0) ??
    counted.find(({ earned, outOf }) => earned < outOf) ?? counted[0];
  return part?.question ?? 0;
}
