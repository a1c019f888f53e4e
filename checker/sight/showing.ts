// Seen means seen: what is covered, outside the window or the colour of its background isn't on show.
import type { Box } from "../../engine/shapes.ts";
import type { ControlView, WindowView } from "../../runtime/mod.ts";
import {
  areaOf,
  bottom,
  boxAround,
  contains,
  overlaps,
  right,
} from "./boxes.ts";
import { isOpaque, isSameColour } from "./colours.ts";
import type { Figure } from "./figures.ts";

/** `figures` are all that are drawn in the window, this one among them. */
export function isOnShow(
  figure: Figure,
  figures: Figure[],
  window: WindowView,
): boolean {
  return overlaps(figure, areaOf(window)) &&
    !coverOf(figure, figures, window) && !blendsIn(figure, figures, window);
}

/** The later figure that hides all of this one that is in the window. */
export function coverOf(
  figure: Figure,
  figures: Figure[],
  window: WindowView,
): Figure | undefined {
  const inWindow = boxAround([
    { x: Math.max(0, figure.x), y: Math.max(0, figure.y) },
    {
      x: Math.min(window.width, right(figure)),
      y: Math.min(window.height, bottom(figure)),
    },
  ]);
  return figures.slice(figures.indexOf(figure) + 1).find((later) =>
    hides(later, inWindow)
  );
}

function hides(later: Figure, box: Box): boolean {
  return later.kind === "rect" && isOpaque(later.fill) &&
    contains(later, box) &&
    (!later.control || contains(later.control.clip, box));
}

/** Anything of another colour behind it, such as a bar or a shadow, may make it show. */
export function blendsIn(
  figure: Figure,
  figures: Figure[],
  window: WindowView,
): boolean {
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

/** Whether a control's own words can be read. */
export function isLegible(
  control: ControlView,
  { controls }: WindowView,
): boolean {
  return control.visible &&
    !isSameColour(control.foreground, control.background) &&
    !controls.slice(controls.indexOf(control) + 1).some((
      { visible, background, clip },
    ) => visible && isOpaque(background) && contains(clip, control.clip));
}
