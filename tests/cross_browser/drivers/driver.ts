/** In CSS pixels from the top-left corner of the viewport. */
export interface Point {
  x: number;
  y: number;
}

/** All that the scenarios need from a browser: one tab, a mouse and a keyboard. */
export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  /** Runs an expression in the page, and gives its value. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse button at one point and lets go at another, or at the same. */
  drag(from: Point, to: Point): Promise<void>;
  /** A character, "Enter", "Escape", "Tab" or an arrow such as "ArrowUp", perhaps after modifiers: "Control+a". */
  press(key: string): Promise<void>;
  /** Ends every process that the driver started. */
  close(): Promise<void>;
}

/** The keys to hold down, in order. */
export function keysIn(chord: string): string[] {
  return chord.split(/\+(?=.)/);
}

export const VIEWPORT = { width: 1366, height: 768 };

/** The browser's own process has died, and the driver is of no more use. */
export class BrowserCrash extends Error {}
