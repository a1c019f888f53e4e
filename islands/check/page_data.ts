import type { Brief } from "../../checker/brief.ts";
import type { CheckRequest } from "../../workers/check/protocol.ts";
import type { MistakeLink } from "../mistake/MistakeLinks.tsx";

/** What the server tells any page that runs a program, as JSON in the `data-page` attribute. */
export interface RunPageData extends Pick<CheckRequest, "brief" | "wasmUrls"> {
  workerUrl: string;
  /** Absent where the code is hidden. */
  sampleUrl?: string;
}

export interface CheckPageData extends RunPageData {
  brief: Brief;
  title: string;
  /** The ids of the rules that the judge tries. */
  judged: string[];
  /** What the link asks of a program, in a sentence or two. */
  demands: string;
  /** The address of the exercise's own page, for this variant, if it can be played here. */
  exercisePath?: string;
  classStyles: string;
  mistakes: MistakeLink[];
}
