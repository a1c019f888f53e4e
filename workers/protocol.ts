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
  /** An example has a session of its own, so it can't touch the student's game. */
  | { type: "showExample"; recording: Recording }
  | { type: "leaveExample" }
  | { type: "record" };

/** How the student's own game stands, as a change to the inputs that the page already has. */
export interface Progress {
  /** How many games the loop has opened, so that the page can ignore news of an earlier one. */
  opened: number;
  length: number;
  position: number;
  /** How many of the old inputs remain, and the new ones after them. */
  kept: number;
  added: Recording["inputs"];
}

export type Reply =
  | { type: "snapshot"; snapshot: Snapshot; progress: Progress }
  | { type: "recording"; recording?: Recording }
  | { type: "failed"; message: string };

/** The page's first message to a worker hands over the canvas. */
export type WorkerMessage =
  | { type: "canvas"; canvas: OffscreenCanvas }
  | Request;
