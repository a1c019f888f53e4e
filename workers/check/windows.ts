// The page shows one of a program's windows at a time. The page and the painter must agree on which.
import type { Screen, WindowView } from "../../runtime/mod.ts";

/** The frontmost window that isn't a message box. */
export function mainWindow({ windows }: Screen): WindowView | undefined {
  return windows.findLast(({ kind }) => kind !== "message-box");
}

export function messageBox({ windows }: Screen): WindowView | undefined {
  return windows.findLast(({ kind }) => kind === "message-box");
}
