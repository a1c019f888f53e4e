import type { Setup } from "../../engine/game.ts";
import type { Variant } from "../../engine/links.ts";
import type { Snapshot } from "../../engine/session.ts";
import type { PageData } from "../page/page_data.ts";

/** The state of a game's page. `Player` owns it. */
export interface View<State = unknown> {
  snapshot: Snapshot<State>;
  /** The loop has answered, so the game takes input. */
  ready: boolean;
  /** The student's own game, even while an example is on show. */
  setup: Setup;
  seedStated: boolean;
  exited: boolean;
  /** A moment is being loaded and replayed. */
  isOpening?: boolean;
  shown?: Shown;
  notice?: string;
  /** Why the game stopped, if it threw. */
  failure?: string;
  /** Present while the inspector has failed to load. */
  retryInspector?(): void;
  momentLink?: MomentLink;
  showsPointer?: boolean;
}

/** What "Show me" is showing. */
export interface Shown {
  rule: string;
  /** The button that asked for it, which gets the focus back. */
  origin: HTMLElement;
  /** A scenario has taken the place of the student's game. */
  isExample?: boolean;
  caption?: string;
  /** A CSS selector for the parts of the page to point at. */
  at?: string;
}

/** It shows for as long as the game stands at `position`. */
export interface MomentLink {
  url: string;
  copied: boolean;
  position: number;
}

export function currentVariant(
  { hideCode, embed }: PageData,
  { setup, seedStated }: Pick<View, "setup" | "seedStated">,
): Variant {
  return {
    settings: setup.settings,
    seed: seedStated ? setup.seed : undefined,
    hideCode,
    embed,
  };
}
