// Where the teacher is within a class. Each history entry holds one, so Back and a reload both work.
import { type Paper, paperPath } from "../../checker/marking/paper.ts";
import { readAnchor } from "../page/anchor.ts";

export const VIEWS = ["Students", "By rule", "Scheme", "Hand back"] as const;

export interface Place {
  view?: typeof VIEWS[number];
  /** The student who is open. */
  stop?: Stop;
}

export interface Stop {
  name: string;
  /** The id of the row to go to. */
  id?: string;
  /** The question to show, if it isn't that row's. */
  question?: number;
}

/** What a class's address is made of. */
interface Addressed {
  id: string;
  paper: Paper;
}

const KEY = "windfall.place";

/** The id of the class that the address names. It is empty for the list of classes, and absent for anything else. */
export function classInAddress(): string | undefined {
  const [name, id = ""] = readAnchor().split("=");
  return name === "class" ? id : undefined;
}

export function classPath({ id, paper }: Addressed): string {
  return paperPath(paper, `class=${id}`);
}

export function readPlace(): Place {
  return history.state?.[KEY] ?? {};
}

export function writePlace(
  place: Place,
  how: "pushState" | "replaceState",
  marking: Addressed,
): void {
  // An open student keeps the address of the class behind. If Back changed the assignment in the
  // fragment, the page would load again, and cut short the checking.
  const path = place.stop ? undefined : classPath(marking);
  try {
    history[how]({ ...history.state, [KEY]: place }, "", path);
  } catch {
    // Safari limits how often the history may change, and the page works without it.
  }
}
