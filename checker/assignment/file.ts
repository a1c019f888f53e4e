// A teacher's own assignment, as plain data. docs/assignments.md describes the file that it is read from.
import type { GameRule, Thing } from "./game/file.ts";

export interface AssignmentFile {
  title: string;
  about: string;
  /** Each name with other captions that mean the same. */
  names: [name: string, captions: string[]][];
  things: Thing[];
  rules: FileRule[];
}

export interface FileRule {
  id: string;
  says: string;
  marks: number;
  hint?: string;
  needs?: string;
  isByHand: boolean;
  examples: Example[];
  /** It stands in the place of examples. */
  game?: GameRule;
  line: number;
}

export interface Example {
  actions: Action[];
  expectations: Expectation[];
}

export type Action =
  | { type: "fill"; name: string; text: string }
  | { type: "click" | "choose" | "answer"; name: string }
  | { type: "tap"; x: number; y: number }
  | { type: "press"; key: string }
  | { type: "wait"; seconds: number };

export type Expectation =
  | See
  | { type: "message"; text?: string }
  | { type: "has" | "masked" | "empty"; name: string }
  | { type: "prints"; text: string }
  | { type: "ends" };

export interface See {
  type: "see";
  /** Without it, the value may show anywhere. */
  name?: string;
  value: string;
  /** It was in quotes, so those very characters must show. */
  isExact?: boolean;
}

/** Something to say about one line of the file. */
export interface Remark {
  line: number;
  message: string;
}

/** The slug of every teacher's own assignment. */
export const OWN = "assignment";

export const FILE_LIMITS = {
  characters: 100_000,
  rules: 100,
  things: 12,
  examples: 200,
  /** In one example. */
  actions: 50,
  /** In all the examples together. */
  seconds: 300,
  aliases: 100,
};

/** Reading this much of a file is enough to know whether it is too long. */
export const FILE_BYTES = 4 * FILE_LIMITS.characters + 4;

export function isAssignmentPath(path: string): boolean {
  return /\.ya?ml(\.txt)?$/i.test(path);
}

export function describeRemark({ line, message }: Remark): string {
  return `Line ${line}: ${message}`;
}
