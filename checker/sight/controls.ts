import type {
  ControlKind,
  ControlView,
  WindowView,
} from "../../runtime/mod.ts";
import { isLevel } from "./boxes.ts";
import { figuresIn } from "./figures.ts";

/** Those of these kinds that are in view, in reading order. */
export function controlsIn(
  window: WindowView,
  ...kinds: ControlKind[]
): ControlView[] {
  return window.controls
    .filter(({ kind, visible, clip }) =>
      visible && kinds.includes(kind) && clip.width > 0 && clip.height > 0
    )
    .sort((a, b) => isLevel(a, b) ? a.x - b.x : a.y - b.y);
}

/** Words might be painted in a picture, where we can't read them. */
export function hasPictures(window: WindowView): boolean {
  return figuresIn(window).some(({ kind }) => kind === "image");
}
