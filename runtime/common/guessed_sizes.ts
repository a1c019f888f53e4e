// The size of a picture whose file wasn't given.
import type { Size } from "../../engine/shapes.ts";
import { isOtherwise, mayExcuse } from "../assumptions.ts";

const UNKNOWN =
  "A picture's file wasn't given, or couldn't be read, so we don't know";
/** Against a guess of 100, to see whether the guess matters. */
const OTHER_GUESS = { width: 40, height: 40 };

/** For a program that depends on it. */
export function guessedSize({ width, height }: Size): Size {
  return isOtherwise(`${UNKNOWN} its size.`) ? OTHER_GUESS : { width, height };
}

/** For one that is drawn at its own size, just where a background would be. */
export function mayBeBackdrop(): boolean {
  return mayExcuse(`${UNKNOWN} whether it fills the window.`);
}
