import type { RunPageData } from "../check/page_data.ts";

export interface RunIslandData extends RunPageData {
  /** What the program can go on to be checked against. */
  assignments: { slug: string; title: string }[];
}
