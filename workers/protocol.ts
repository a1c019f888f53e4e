import type { Recording } from "../engine/game.ts";
import type { Command, Snapshot } from "../engine/session.ts";
import type { Box, Overlays, Size } from "../engine/shapes.ts";

/** How the page wants the canvas painted. */
export interface Look {
  /** The canvas's size in device pixels. */
  pixels: Size;
  overlays: Overlays;
  marked?: Box;
}

export type Request =
  | Command
  | { type: "look"; look: Partial<Look> }
  /** The logical width that a new game may take. */
  | { type: "room"; room: number }
  /** A game that nobody can see does no work. */
  | { type: "visible"; visible: boolean }
  | { type: "record" };

export type Reply =
  | { type: "snapshot"; snapshot: Snapshot }
  | { type: "recording"; recording?: Recording }
  | { type: "failed"; message: string };

/** The page's first message to a worker hands over the canvas. */
export type WorkerMessage =
  | { type: "canvas"; canvas: OffscreenCanvas }
  | Request;
