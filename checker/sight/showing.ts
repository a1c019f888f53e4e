// Seen means seen: what is covered, outside the window or the colour of its background isn't on show.
import type { Box } from "../../engine/shapes.ts";
import type {
  ControlKind,
  ControlView,
  WindowView,
} from "../../runtime/mod.ts";
import { areaOf, bottom, contains, isLevel, overlaps, right } from "./boxes.ts";
import { isOpaque, isSameColour } from "./colours.ts";
import type { Figure } from "./figures.ts";

/** A text is at least this share of the width that we estimate for it. */
const SURE_WIDTH = 0.8;

/** A window, and all the figures in it. */
export interface Picture {
  window: WindowView;
  figures: Figure[];
}

export function isOnShow(figure: Figure, picture: Picture): boolean {
  return overlaps(figure, areaOf(picture.window)) &&
    !coverOf(figure, picture) && !blendsIn(figure, picture);
}

/** The later figure that hides all of this one that is in the window. */
export function coverOf(figure: Figure, picture: Picture): Figure | undefined {
  const { figures, window } = picture;
  const [x, y] = [Math.max(0, figure.x), Math.max(0, figure.y)];
  const width = Math.min(window.width, right(figure)) - x;
  const height = Math.min(window.height, bottom(figure)) - y;
  return figures.slice(figures.indexOf(figure) + 1)
    .find((later) => hides(later, { x, y, width, height }));
}

function hides(later: Figure, box: Box): boolean {
  return later.kind === "rect" && isOpaque(later.fill) &&
    contains(later, box) &&
    (!later.control || contains(later.control.clip, box));
}

/** Anything of another colour behind it, such as a bar or a shadow, may make it show. */
export function blendsIn(figure: Figure, picture: Picture): boolean {
  const { figures, window } = picture;
  const colour = figure.fill ?? figure.stroke;
  if (!isSameColour(colour, figure.stroke ?? colour)) return false;
  for (let i = figures.indexOf(figure) - 1; i >= 0; i--) {
    const behind = figures[i];
    if (!overlaps(behind, figure)) continue;
    if (!isSameColour(colour, behind.fill)) return false;
    if (hides(behind, figure)) return true;
  }
  return isSameColour(colour, window.background);
}

/** A later control, such as the panel of a start screen, hides all of this one. */
function isCovered(control: ControlView, { controls }: WindowView): boolean {
  return controls.slice(controls.indexOf(control) + 1).some((later) =>
    later.visible && isOpaque(later.background) &&
    contains(later.clip, control.clip) &&
    !(later.isWidthEstimated && control.x > later.x + SURE_WIDTH * later.width)
  );
}

/** Whether a control's own words can be read. */
export function isLegible(control: ControlView, window: WindowView): boolean {
  return control.visible && !isCovered(control, window) &&
    !isSameColour(control.foreground, control.background);
}

/** The controls of these kinds that are on show, in reading order. */
export function controlsIn(
  window: WindowView,
  ...kinds: ControlKind[]
): ControlView[] {
  return window.controls
    .filter(({ kind, visible, clip }) =>
      visible && kinds.includes(kind) && clip.width > 0 && clip.height > 0
    )
    .filter((control) => !isCovered(control, window))
    .sort((a, b) => isLevel(a, b) ? a.x - b.x : a.y - b.y);
}
