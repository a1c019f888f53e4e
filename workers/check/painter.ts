// Paints a student's window. Controls get a plain look of our own, with the program's colours and text.
import type { ProgramState } from "../../checker/mod.ts";
import {
  type Box,
  marker,
  outlined,
  rect,
  type Size,
} from "../../engine/shapes.ts";
import type { ControlView } from "../../runtime/mod.ts";
import {
  beginPicture,
  type Graphics,
  graphicsOf,
  type Paint,
  paintShape,
} from "../painter.ts";
import { cssColor, paintDrawn, paintPlaceholder } from "./shapes.ts";
import { frontWindow } from "../../checker/sight/front_window.ts";

const EDGE = "#7a7a7a";
const FOCUS = "#0078d7";
const DISABLED = "#a0a0a0";
const FRAMED = ["button", "text-box", "combo-box", "list-box", "group-box"];
const TICK_BOX = 13;
const PADDING = 3;
/** The most that is shown beyond each edge, as a share of the window. */
const WIDEST_MARGIN = 1;

export function createProgramPainter(
  canvas: OffscreenCanvas,
  onRestored: () => void,
): Paint {
  const graphics = graphicsOf(canvas, onRestored);
  return (state, { pixels, marked }) => {
    const window = frontWindow((state as ProgramState).screen);
    beginPicture(canvas, graphics, pixels, window ?? pixels);
    if (!window) return;
    const view = viewOf(window, marked);
    graphics.scale(window.width / view.width, window.height / view.height);
    graphics.translate(-view.x, -view.y);
    graphics.fillStyle = cssColor(window.background);
    graphics.fillRect(0, 0, window.width, window.height);
    for (const shape of window.shapes) paintDrawn(graphics, shape);
    for (const control of window.controls) {
      if (control.visible) paintControl(graphics, control);
    }
    if (view.width > window.width) veilOutside(graphics, window, view);
    for (const shape of marked ? marker(marked) : []) {
      paintShape(graphics, shape);
    }
  };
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
function veilOutside(
  graphics: Graphics,
  { width, height }: Size,
  view: Box,
): void {
  graphics.beginPath();
  graphics.rect(view.x, view.y, view.width, view.height);
  graphics.rect(0, 0, width, height);
  graphics.fillStyle = "#80808080";
  graphics.fill("evenodd");
  paintShape(graphics, outlined(rect(0, 0, width, height), "#000000"));
}

function paintControl(graphics: Graphics, control: ControlView): void {
  const { x, y, width, height, clip, kind } = control;
  graphics.save();
  graphics.beginPath();
  graphics.rect(clip.x, clip.y, clip.width, clip.height);
  graphics.clip();
  graphics.fillStyle = cssColor(control.background);
  graphics.fillRect(x, y, width, height);
  if (control.image) paintPlaceholder(graphics, control, control.image);
  for (const shape of control.shapes) paintDrawn(graphics, shape);

  graphics.lineWidth = 1;
  graphics.strokeStyle = control.focused ? FOCUS : EDGE;
  if (FRAMED.includes(kind)) {
    graphics.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
  }
  const isTicked = kind === "check-box" || kind === "radio-button";
  if (isTicked) paintTickBox(graphics, control);
  const indent = isTicked ? TICK_BOX + PADDING : 0;
  paintText(graphics, control, {
    x: x + indent,
    y,
    width: width - indent,
    height,
  });
  graphics.restore();
}

function paintTickBox(
  graphics: Graphics,
  { x, y, height, kind, checked }: ControlView,
): void {
  const middle = { x: x + TICK_BOX / 2 + 0.5, y: y + height / 2 };
  const symbol = (radius: number, fill: string, stroke?: string): void =>
    paintShape(graphics, {
      fill,
      stroke,
      ...kind === "radio-button" ? { kind: "circle", ...middle, radius } : {
        kind: "rect",
        x: middle.x - radius,
        y: middle.y - radius,
        width: 2 * radius,
        height: 2 * radius,
      },
    });
  symbol(TICK_BOX / 2, "#ffffff", EDGE);
  if (checked) symbol(TICK_BOX / 4, FOCUS);
}

function paintText(graphics: Graphics, control: ControlView, box: Box): void {
  const { kind, textSize, textAlign, items, text } = control;
  const lines = kind === "list-box" ? items ?? [] : text.split(/\r?\n/);
  const lineHeight = 1.2 * textSize;
  const spare = box.height - lines.length * lineHeight;
  const startsAtTop = kind === "list-box" || kind === "group-box" ||
    kind === "label" && textAlign === "left";
  const top = box.y + (startsAtTop ? 0 : spare / 2);
  const left = {
    left: PADDING,
    center: box.width / 2,
    right: box.width - PADDING,
  }[textAlign];

  graphics.font = `${textSize}px sans-serif`;
  graphics.textAlign = textAlign;
  graphics.textBaseline = "middle";
  graphics.fillStyle = control.enabled
    ? cssColor(control.foreground)
    : DISABLED;
  lines.forEach((line, index) =>
    graphics.fillText(
      line,
      box.x + left,
      top + (index + 0.5) * lineHeight,
      Math.max(1, box.width - PADDING),
    )
  );
}
