import type { Setup } from "../engine/game.ts";
import type { Snapshot } from "../engine/session.ts";
import type { Verdict } from "../exercises/login/rules.ts";

/** What the server tells a page's islands, as JSON in the `data-page` attribute. */
export interface PageData {
  title: string;
  setup: Setup;
  /** False if the server drew the seed, and each new game should draw another. */
  seedStated: boolean;
  /** The game before its first step. Login has none. */
  first?: Snapshot;
  embed: boolean;
  /** The link says `code=off`. */
  hideCode: boolean;
  publicUrl?: string;
  /** Hashed addresses by plain name. `code` is absent where the code is hidden. */
  files: Record<string, string>;
  /** The script that hydrates a canvas game's window, then its chunks. */
  stageScripts: string[];
  /** The answer to a login form that was sent without scripts. */
  login?: LoginAnswer;
}

export type LoginAnswer = Verdict | { error: string };

export function readPageData(): PageData {
  return JSON.parse(
    document.querySelector<HTMLElement>("[data-page]")!.dataset.page!,
  );
}

/** The element that the server rendered an island into. Embeds leave some out. */
export function islandRoot(
  name: "stage" | "playback" | "sidebar",
): HTMLElement | null {
  return document.querySelector(`[data-island=${name}]`);
}
