// Paints a form's controls. They get a plain look of our own, with the program's colours and text.
import type { Box, Size } from "../../engine/shapes.ts";
import type { ControlView } from "../../runtime/mod.ts";
import { type Graphics, paintShape } from "../painter.ts";
import type { Pictures } from "./pictures.ts";
import { cssColor, paintDrawn, paintPicture } from "./shapes.ts";

const EDGE = "#7a7a7a";
const FOCUS = "#0078d7";
const SELECTED = "#cce4f7";
const DISABLED = "#a0a0a0";
const ERROR = "#e81123";
const TRACK = "#e6e6e6";
const PROGRESS = "#06b025";
const FRAMED = ["button", "text-box", "combo-box", "list-box", "group-box"];
const WRAPPING = ["label", "button", "text-box"];
const TICK_BOX = 13;
const THUMB = 10;
const PADDING = 3;
const LINE_HEIGHT = 1.2;

export function paintControl(
  graphics: Graphics,
  control: ControlView,
  pictures: Pictures,
): void {
  const { x, y, width, height, clip, kind, image, shapes } = control;
  graphics.save();
  graphics.beginPath();
  graphics.rect(clip.x, clip.y, clip.width, clip.height);
  graphics.clip();
  graphics.fillStyle = cssColor(control.background);
  graphics.fillRect(x, y, width, height);
  // A background picture is among the shapes already.
  if (image && !shapes.some((one) => "image" in one && one.image === image)) {
    const picture = pictures(image);
    paintPicture(
      graphics,
      picture ? fit(picture, control) : control,
      image,
      picture,
    );
  }
  for (const shape of shapes) paintDrawn(graphics, shape, pictures);
  if (control.fraction !== undefined) {
    paintBar(graphics, control, control.fraction);
  }
  if (kind === "list-box") paintSelection(graphics, control);

  graphics.lineWidth = 1;
  graphics.strokeStyle = control.focused ? FOCUS : EDGE;
  if (FRAMED.includes(kind) || control.hasBorder) {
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
  if (kind === "combo-box") {
    graphics.textAlign = "right";
    graphics.fillText("▾", x + width - PADDING, y + height / 2);
  }
  graphics.restore();
  if (control.error) {
    const radius = TICK_BOX / 2;
    paintShape(graphics, {
      kind: "circle",
      x: x + width + PADDING + radius,
      y: y + height / 2,
      radius,
      fill: ERROR,
    });
  }
}

/** Where a control's picture goes. A button or label has it in the middle. */
function fit(picture: Size, control: ControlView): Box {
  const { x, y, sizeMode = "center" } = control;
  if (sizeMode === "stretch") return control;
  const scale = sizeMode === "zoom"
    ? Math.min(control.width / picture.width, control.height / picture.height)
    : 1;
  const [width, height] = [scale * picture.width, scale * picture.height];
  return sizeMode === "normal" ? { x, y, width, height } : {
    x: x + (control.width - width) / 2,
    y: y + (control.height - height) / 2,
    width,
    height,
  };
}

function paintSelection(
  graphics: Graphics,
  { x, y, width, textSize, selected = -1 }: ControlView,
): void {
  const height = LINE_HEIGHT * textSize;
  graphics.fillStyle = SELECTED;
  graphics.fillRect(x, y + selected * height, width, height);
}

function paintBar(
  graphics: Graphics,
  { x, y, width, height, kind, isVertical }: ControlView,
  fraction: number,
): void {
  const fill = (color: string, box: Box): void =>
    paintShape(graphics, { kind: "rect", ...box, fill: color });
  if (kind === "progress-bar") {
    fill(TRACK, { x, y, width, height });
    return fill(PROGRESS, { x, y, width: width * fraction, height });
  }
  // Lengths run along the bar, which is upwards on an upright one.
  const part = (start: number, length: number, breadth: number): Box =>
    isVertical
      ? {
        x: x + THUMB - breadth / 2,
        y: y + height - start - length,
        width: breadth,
        height: length,
      }
      : {
        x: x + start,
        y: y + THUMB - breadth / 2,
        width: length,
        height: breadth,
      };
  const length = isVertical ? height : width;
  fill(DISABLED, part(0, length, PADDING));
  fill(FOCUS, part(fraction * (length - THUMB), THUMB, 2 * THUMB));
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

/** Breaks lines between words, and stops once `rows` are filled. */
function wrapped(
  graphics: Graphics,
  written: string[],
  width: number,
  rows: number,
): string[] {
  const lines: string[] = [];
  for (const paragraph of written) {
    let line = "";
    for (const word of paragraph.split(/(?<= )(?! )/)) {
      if (lines.length >= rows) return lines;
      if (line && graphics.measureText(line + word.trimEnd()).width > width) {
        lines.push(line.trimEnd());
        line = "";
      }
      line += word;
    }
    lines.push(line);
  }
  return lines;
}

function paintText(graphics: Graphics, control: ControlView, box: Box): void {
  const { kind, textSize, textAlign, items, text, placeholder } = control;
  const caret = kind === "text-box" && control.focused ? "|" : "";
  const lineHeight = LINE_HEIGHT * textSize;
  const rows = box.height / lineHeight;
  const wraps = rows >= 2 && WRAPPING.includes(kind) &&
    !control.isWidthEstimated;
  graphics.font = `${textSize}px sans-serif`;
  const written = kind === "list-box"
    ? items ?? []
    : (text + caret + (placeholder ?? "")).split(/\r?\n/);
  const lines = wraps
    ? wrapped(graphics, written, box.width - PADDING, rows)
    : written;
  const spare = box.height - lines.length * lineHeight;
  const startsAtTop = kind === "list-box" || kind === "group-box" ||
    kind === "label" && textAlign === "left" || kind === "text-box" && wraps;
  const top = box.y + (startsAtTop ? 0 : spare / 2);
  const left = {
    left: PADDING,
    center: box.width / 2,
    right: box.width - PADDING,
  }[textAlign];

  graphics.textAlign = textAlign;
  graphics.textBaseline = "middle";
  graphics.fillStyle = control.enabled && !placeholder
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
