import type { Named } from "../checker/result.ts";
import type { Step } from "../engine/figure.ts";
import type { Recording } from "../engine/game.ts";
import type { Entry } from "../engine/run.ts";
import type { Command, Snapshot } from "../engine/session.ts";
import type { Box, Overlays, Size } from "../engine/shapes.ts";

/** What a replay points out on its last frame. */
export interface Marks {
  marked?: Box;
  named?: Named[];
}

/** How the page wants the canvas painted. */
export interface Look extends Marks {
  /** The canvas's size in device pixels. */
  pixels: Size;
  overlays: Overlays;
  /** What a teacher has pointed at. It comes and goes apart from a replay's marks. */
  pointed?: Named[];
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
  /** The page has dealt with a snapshot. It says so for each one. */
  | { type: "seen" }
  | Question;

/** Each gets one answer, in order, after any snapshot that was being held back. */
export type Question = { type: "record" } | { type: "lastStep" };

export interface Answer {
  type: "answer";
  recording?: Recording;
  step?: Step;
}

/** A log in which a number stands for the line at that index in the last snapshot's log. */
export type LogChanges = (Entry | number)[];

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
  | {
    type: "snapshot";
    snapshot: Omit<Snapshot, "log">;
    log: LogChanges;
    progress: Progress;
  }
  | Answer
  | { type: "failed"; message: string };

/** The page's first message to a worker hands over the canvas. */
export type WorkerMessage =
  | { type: "canvas"; canvas: OffscreenCanvas }
  | Request;
