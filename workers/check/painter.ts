// Paints a student's windows, and marks the place and the things that a verdict is about.
import type { ProgramState } from "../../checker/mod.ts";
import {
  type Box,
  marker,
  outlined,
  rect,
  type Size,
} from "../../engine/shapes.ts";
import type { WindowView } from "../../runtime/mod.ts";
import {
  beginPicture,
  type Graphics,
  graphicsOf,
  type Paint,
  paintShape,
} from "../painter.ts";
import { paintControls } from "./controls.ts";
import {
  closeButtonOf,
  type Layout,
  layOut,
  type PlacedWindow,
} from "./layout.ts";
import { isSmall, magnify } from "./lens.ts";
import { paintOutlines } from "./outlines.ts";
import type { Pictures } from "./pictures.ts";
import { cssColor, paintDrawn } from "./shapes.ts";

const DESKTOP = "#c5d0dc";
const BLOCKED = "#6b748066";
const TITLE_BAR = { front: "#26384f", behind: "#66758a" };
/** The most that is shown beyond each edge, as a share of the window. */
const WIDEST_MARGIN = 1;

/** `repaint` is called when the browser has wiped the canvas. */
export function createProgramPainter(
  canvas: OffscreenCanvas,
  repaint: () => void,
  pictures: Pictures,
  alwaysMagnifies: boolean,
): Paint {
  const graphics = graphicsOf(canvas, repaint);
  return (state, { pixels, marked, named = [], pointed }) => {
    const layout = layOut((state as ProgramState).screen);
    beginPicture(canvas, graphics, pixels, layout);
    const view = viewOf(layout, marked);
    graphics.scale(layout.width / view.width, layout.height / view.height);
    graphics.translate(-view.x, -view.y);
    paintDesktop(graphics, layout, pictures);
    if (view.width > layout.width) veilOutside(graphics, layout);
    paintOutlines(graphics, pointed ?? named, view, marked);
    if (!marked) return;
    for (const shape of marker(marked)) paintShape(graphics, shape);
    // Among a game's things, a lens would hide some, and look like another.
    if (named.length === 0 && (alwaysMagnifies || isSmall(marked, layout))) {
      magnify(graphics, marked, layout, () => {
        paintDesktop(graphics, layout, pictures);
        veilOutside(graphics, layout);
      });
    }
  };
}

function paintDesktop(
  graphics: Graphics,
  layout: Layout,
  pictures: Pictures,
): void {
  if (layout.windows.length > 1) {
    paintShape(graphics, rect(0, 0, layout.width, layout.height, DESKTOP));
  }
  for (const placed of layout.windows) {
    const isInFront = placed === layout.windows.at(-1) && placed.window.enabled;
    paintWindow(graphics, placed, isInFront, pictures);
  }
}

function paintWindow(
  graphics: Graphics,
  { window, x, y, width, height, titleBar }: PlacedWindow,
  isInFront: boolean,
  pictures: Pictures,
): void {
  if (titleBar) {
    const frame = rect(x, titleBar.y, width, titleBar.height + height);
    const color = isInFront ? TITLE_BAR.front : TITLE_BAR.behind;
    paintShape(graphics, outlined(frame, "#ffffff", titleBar.height / 6));
    paintShape(graphics, outlined(frame, color, titleBar.height / 12));
    paintTitleBar(graphics, titleBar, window, color);
  }
  graphics.save();
  graphics.translate(x, y);
  paintShape(graphics, rect(0, 0, width, height, cssColor(window.background)));
  // What a lone window draws past its edge is kept, since a verdict may point at it.
  if (titleBar) graphics.clip();
  for (const shape of window.shapes) paintDrawn(graphics, shape, pictures);
  paintControls(graphics, window.controls, isInFront, pictures);
  if (titleBar && !window.enabled) {
    paintShape(graphics, rect(0, 0, width, height, BLOCKED));
  }
  graphics.restore();
}

function paintTitleBar(
  graphics: Graphics,
  bar: Box,
  { title, lacksCloseButton }: WindowView,
  fill: string,
): void {
  const { x, y, width, height } = bar;
  paintShape(graphics, rect(x, y, width, height, fill));
  graphics.font = `bold ${0.5 * height}px sans-serif`;
  graphics.fillStyle = "#ffffff";
  graphics.textBaseline = "middle";
  graphics.textAlign = "left";
  const room = Math.max(1, width - 1.3 * height);
  graphics.fillText(title, x + 0.3 * height, y + height / 2, room);
  if (lacksCloseButton) return;
  graphics.textAlign = "center";
  graphics.fillText("×", closeButtonOf(bar).x + height / 2, y + height / 2);
}

/** The part of the plane to show: the window, or more if the marked place lies beyond its edge. */
function viewOf({ width, height }: Size, marked?: Box): Box {
  const beyond = marked
    ? Math.max(
      -marked.x / width,
      -marked.y / height,
      (marked.x + marked.width) / width - 1,
      (marked.y + marked.height) / height - 1,
    )
    : 0;
  const margin = beyond > 0 ? Math.min(beyond + 0.04, WIDEST_MARGIN) : 0;
  return {
    x: -margin * width,
    y: -margin * height,
    width: (1 + 2 * margin) * width,
    height: (1 + 2 * margin) * height,
  };
}

/** Greys out what a person couldn't have seen, and outlines the window. */
function veilOutside(graphics: Graphics, { width, height }: Size): void {
  const reach = WIDEST_MARGIN * Math.max(width, height);
  graphics.beginPath();
  graphics.rect(-reach, -reach, width + 2 * reach, height + 2 * reach);
  graphics.rect(0, 0, width, height);
  graphics.fillStyle = "#80808080";
  graphics.fill("evenodd");
  paintShape(graphics, outlined(rect(0, 0, width, height), "#000000"));
}
