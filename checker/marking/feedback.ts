// What a student is told about their marks, for a page or as plain text.
import { hundredths } from "../../engine/numbers.ts";
import { firstSentence, withoutBackticks } from "../../engine/sentences.ts";
import { noteOn, problemOf, unopenedIn } from "../class/table.ts";
import type { CheckResult, RuleResult } from "../result.ts";
import { type CriterionMark, marksOf, type PartMark, spoken } from "./marks.ts";
import type { Paper } from "./paper.ts";
import { COMMENT, noteIn, rowOf, type Submission } from "./submission.ts";

export interface Feedback {
  name: string;
  title: string;
  mark: string;
  comment: string;
  parts: PartFeedback[];
}

export interface PartFeedback {
  title: string;
  mark: string;
  /** Its question's place on the paper. */
  question: number;
  /** About the program as a whole. Only a question's first part has any. */
  remarks: string[];
  problem?: CheckResult["problem"];
  entries: Entry[];
}

export interface Entry {
  /** Absent for a row that is no rule. */
  id?: string;
  mark: string;
  /** The checker's sentence where the teacher lets it stand, and otherwise the rule's own. */
  text: string;
  /** Why the scheme gives nothing, if the sentence doesn't say. */
  reason?: string;
  note: string;
  /** The teacher gave this rule less than its full marks. */
  isShort: boolean;
  /** Present if it cost marks. */
  fault?: RuleResult;
}

export function feedbackFor(submission: Submission, paper: Paper): Feedback {
  const marks = marksOf(submission, paper);
  const shown = marks.parts.filter(({ isSpare, question }) =>
    !isSpare || submission.answers?.[question].result.status !== "not-answered"
  );
  const parts = shown.map((mark, index): PartFeedback => {
    const { part, question, criteria, isSpare } = mark;
    const row = rowOf(submission, question);
    const { marked } = row;
    const isFirst = marked && shown[index - 1]?.question !== question;
    const entries = criteria.map((one) => entryFor(one, mark, submission));
    if (marks.counting[question] === "missing") {
      const remarks = ["The paper asks for more answers than were handed in."];
      return {
        title: "An answer is missing",
        mark: spoken(mark),
        question,
        remarks,
        entries: entries.filter(({ note }) => note),
      };
    }
    return {
      title: part.title,
      mark: isSpare
        ? "Not counted, as it is one answer more than the paper asks for"
        : spoken(mark),
      question,
      remarks: isFirst
        ? [problemOf(row), unopenedIn(marked), noteOn(row)].filter(Boolean)
        : [],
      problem: isFirst
        ? marked.result.problem ?? marked.result.oddCrash
        : undefined,
      entries: marked?.result.status === "not-answered"
        ? entries.filter((_, i) => criteria[i].decision)
        : entries,
    };
  });
  return {
    name: submission.student.name,
    title: paper.title,
    mark: marks.total === undefined
      ? `Not fully marked yet: ${spoken(marks)}`
      : `Your mark: ${spoken(marks)}`,
    comment: noteIn(submission, COMMENT),
    parts,
  };
}

function entryFor(
  { id, text, worth, rule, suggestion, decision, earned }: CriterionMark,
  { part, isSpare }: PartMark,
  submission: Submission,
): Entry {
  const isOverruled = decision?.share !== undefined &&
    decision.share !== suggestion.share;
  const fault = rule?.verdict === "broken" && earned !== worth
    ? rule
    : undefined;
  const isSuggested = !isOverruled && earned !== undefined;
  const outOf = hundredths(worth);
  return {
    id: id === part.id ? undefined : id,
    mark: isSpare
      ? ""
      : earned === undefined
      ? `? of ${outOf}`
      : `${hundredths(earned)} of ${outOf}`,
    text: rule && (fault || isSuggested || earned === undefined)
      ? rule.message
      : id === part.id
      ? ""
      : `${earned === worth ? "" : "The rule is: "}${firstSentence(text)}`,
    reason: isSuggested ? suggestion.reason : undefined,
    note: noteIn(submission, id),
    isShort: id !== part.id && isOverruled && earned !== worth,
    fault,
  };
}

/** The comment, and then the notes on what counts. */
export function teachersWords(submission: Submission, paper: Paper): string[] {
  const { comment, parts } = feedbackFor(submission, paper);
  const notes = parts.flatMap(({ title, entries }) =>
    entries.filter(({ note }) => note).map(({ id = title, note }) =>
      `${id}: ${note}`
    )
  );
  return [comment, ...notes].filter(Boolean);
}

/** For a course site's comment box. It leaves out the rules that need no word. */
export function feedbackText(
  { title, mark, comment, parts }: Feedback,
): string {
  const blocks = parts.map((part) =>
    [
      `${part.title}: ${part.mark}`,
      ...part.remarks.map(withoutBackticks),
      ...part.entries.filter(({ fault, note, reason, isShort }) =>
        fault || note || reason || isShort
      ).map(entryText),
    ].join("\n")
  );
  return [`${title}\n${mark}`, comment, ...blocks].filter(Boolean).join("\n\n");
}

function entryText({ id, mark, text, reason, note, fault }: Entry): string {
  const [place] = fault?.places ?? [];
  return [
    "-",
    id && `${id}${mark && ` (${mark})`}:`,
    withoutBackticks(text),
    place && `See ${place.file}, line ${place.line}.`,
    reason,
    note && `Your teacher says: ${note}`,
  ].filter(Boolean).join(" ");
}
