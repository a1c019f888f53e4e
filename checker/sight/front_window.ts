// The robots, the page and its painter each attend to one window, and must agree on which.
import type { Screen, WindowView } from "../../runtime/mod.ts";

/** The frontmost window that isn't a message box. */
export function frontWindow({ windows }: Screen): WindowView | undefined {
  return windows.findLast(({ kind }) => kind !== "message-box");
}

export function messageBox({ windows }: Screen): WindowView | undefined {
  return windows.findLast(({ kind }) => kind === "message-box");
}
