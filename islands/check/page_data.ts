import type { Assignment, CheckRequest } from "../../workers/check/protocol.ts";

/** What the server tells the checking page, as JSON in the `data-page` attribute. */
export interface CheckPageData extends Pick<CheckRequest, "wasmUrls"> {
  assignment: Assignment;
  /** The address of the exercise's own page, for this variant. */
  exercisePath: string;
  workerUrl: string;
  /** Absent where the code is hidden. */
  sampleUrl?: string;
}
