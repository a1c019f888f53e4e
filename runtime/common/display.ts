// The size of the student's display, which a hand-in doesn't tell.
import type { Size } from "../../engine/shapes.ts";
import { mayExcuse } from "../assumptions.ts";

export const USUAL_DISPLAY = { width: 1920, height: 1080 };
const LARGEST_DISPLAY = { width: 3840, height: 2160 };

/** For a program that depends on it, whose numbers may suit a larger display than ours. */
export function displaySize(): Size {
  return mayExcuse("We don't know the size of your display.")
    ? LARGEST_DISPLAY
    : USUAL_DISPLAY;
}
