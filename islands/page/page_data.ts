import type { JSX } from "preact";
import type { Setup } from "../../engine/game.ts";
import type { Snapshot } from "../../engine/session.ts";
import type { NamedMistake } from "../mistake/MistakeLinks.tsx";

/** What the server tells a page's islands, as JSON in the `data-page` attribute. */
export interface PageData {
  slug: string;
  title: string;
  setup: Setup;
  /** False if the server drew the seed, and each new game should draw another. */
  seedStated: boolean;
  /** The game before its first step. A form has none. */
  first?: Snapshot;
  /** The game ticks, and so can be paused. */
  hasClock: boolean;
  /** The exercise has a checking page. */
  hasCheck?: boolean;
  /** The settings that a checking link can hold a program to. */
  binding?: string[];
  /** The settings that stay in every link, even at their defaults. */
  stated?: string[];
  /** The exercise's classic mistakes, for the rulebook's links. */
  mistakes?: NamedMistake[];
  embed: boolean;
  /** The link says `code=off`. */
  hideCode: boolean;
  /** The ids of the rules that the link says this course doesn't require. */
  skip?: string[];
  publicUrl?: string;
  /** Hashed addresses by plain name. `code` is absent if the whole site hides the code. */
  files: Record<string, string>;
  /** The script that hydrates a canvas game's window, then its chunks. */
  stageScripts: string[];
  /** The server's answer to a form that was sent without scripts. Its stage knows the type. */
  answer?: unknown;
}

export type Islands = Record<
  "stage" | "playback" | "intro" | "sidebar",
  JSX.Element | null
>;

export function readPageData<Data = PageData>(): Data {
  return JSON.parse(
    document.querySelector<HTMLElement>("[data-page]")!.dataset.page!,
  );
}

/** The element that the server rendered an island into. Embeds leave some out. */
export function islandRoot(name: keyof Islands): HTMLElement | null {
  return document.querySelector(`[data-island=${name}]`);
}

/** Where the links that we hand out begin. */
export function linkOrigin(page: PageData): string {
  return page.publicUrl ?? location.origin;
}
