import type { Brief } from "../../checker/brief.ts";
import type { Paper } from "../../checker/marking/paper.ts";
import type { CheckRequest } from "../../workers/check/protocol.ts";
import type { MistakeLink } from "../mistake/MistakeLinks.tsx";

/** What the server tells any page that runs a program, as JSON in the `data-page` attribute. */
export interface RunPageData extends Pick<CheckRequest, "brief" | "wasmUrls"> {
  workerUrl: string;
  /** Absent where the code is hidden. */
  sampleUrl?: string;
}

/** One question's share of a checking page. */
export interface CheckPageData extends RunPageData {
  brief: Brief;
  /** The ids of the rules that the judge tries. */
  judged: string[];
  /** The address of the exercise's own page, for this variant, if it can be played here. */
  exercisePath?: string;
  mistakes: MistakeLink[];
}

export type QuestionData = Omit<CheckPageData, "brief">;

/** What the server tells a checking page. */
export interface PaperPageData {
  paper: Paper;
  /** One for each of the paper's briefs. */
  questions: QuestionData[];
  /** What the link asks of a program, in a sentence or two. */
  demands: string;
  classStyles: string;
}

/** A saved class is marked against its own paper, and not the link's. */
export function questionPages(
  page: PaperPageData,
  { briefs }: Paper = page.paper,
): CheckPageData[] {
  return page.questions.map((question, index) => ({
    ...question,
    brief: briefs[index],
  }));
}
