import { type ColumnGroup, columnGroups } from "../../../checker/columns.ts";
import { isExam, labelOf, type Paper } from "../../../checker/marking/paper.ts";
import type { SchemePart } from "../../../checker/marking/scheme.ts";
import type { PaperPageData } from "../../check/page_data.ts";

export interface Columns {
  /** The rules of each question. */
  questions: ColumnGroup[][];
  /** The parts that have no rules. */
  byHand: SchemePart[];
}

/** A whole paper has no room for the rules that earn nothing. */
export function columnsOf(paper: Paper, page: PaperPageData): Columns {
  return {
    questions: paper.briefs.map((brief, index) =>
      isExam(paper)
        ? columnGroups(brief, []).map(({ rules }) => ({
          heading: `${labelOf(brief)} ${brief.title}`,
          rules,
        }))
        : columnGroups(brief, page.questions[index].judged)
    ),
    byHand: paper.scheme.filter(({ id, criteria }) => criteria[0]?.id === id),
  };
}
