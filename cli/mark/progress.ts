import { printable } from "../command.ts";

const CLEAR_LINE = "\r\x1b[K";

/** Rewrites one line of the terminal, if there is one. With no text, it leaves the line blank. */
export function showProgress(text = ""): void {
  if (!Deno.stderr.isTerminal()) return;
  // A line that wraps couldn't be rewritten.
  const line = printable(text).slice(0, Deno.consoleSize().columns - 1);
  Deno.stderr.writeSync(new TextEncoder().encode(CLEAR_LINE + line));
}
