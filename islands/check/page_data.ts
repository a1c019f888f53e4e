import type { CheckRequest } from "../../workers/check/protocol.ts";
import type { MistakeLink } from "../mistake/MistakeLinks.tsx";

/** What the server tells the checking page, as JSON in the `data-page` attribute. */
export interface CheckPageData
  extends Pick<CheckRequest, "brief" | "wasmUrls"> {
  title: string;
  /** The ids of the rules that the judge tries. */
  judged: string[];
  /** What the link asks of a program, in a sentence or two. */
  demands: string;
  /** The address of the exercise's own page, for this variant, if it can be played here. */
  exercisePath?: string;
  workerUrl: string;
  classStyles: string;
  /** Absent where the code is hidden. */
  sampleUrl?: string;
  mistakes: MistakeLink[];
}
