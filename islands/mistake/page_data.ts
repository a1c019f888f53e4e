import type { CheckPageData } from "../check/page_data.ts";

/** What the server tells a classic mistake's page, as JSON in the `data-page` attribute. */
export interface MistakePageData extends
  Pick<
    CheckPageData,
    "brief" | "exercisePath" | "workerUrl" | "wasmUrls"
  > {
  faultyUrl: string;
  correctUrl: string;
  plainAfterTicks?: number;
  isSubtle?: boolean;
}
