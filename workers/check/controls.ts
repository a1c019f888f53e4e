// Paints a form's controls in the manner of Windows 10, with the program's colours and text.
import { boxAround } from "../../checker/sight/boxes.ts";
import type { Box, Size } from "../../engine/shapes.ts";
import {
  rowHeight,
  scrollBarOf,
  THUMB_LENGTH,
} from "../../runtime/metrics/contents.ts";
import { cropOf } from "../../runtime/metrics/crops.ts";
import type { ControlKind, ControlView } from "../../runtime/mod.ts";
import { type Graphics, paintShape } from "../painter.ts";
import {
  ACCENT,
  isCell,
  paintCaption,
  paintCells,
  paintRows,
  paintTyped,
  setFont,
} from "./control_text.ts";
import type { Pictures } from "./pictures.ts";
import { cssColor, paintDrawn, paintPicture } from "./shapes.ts";

/** What a control has unless the program colours it. */
const PLAIN = { control: 0xfff0f0f0, window: 0xffffffff };
const EDGE = { field: "#7a7a7a", button: "#adadad", faint: "#d0d0d0" };
const FACE = { button: "#e1e1e1", menu: "#fafafa", idle: "#f0f0f0" };
const HIGHLIGHT = "#cce4f7";
const INK = "#333333";
const ERROR = "#e81123";
const TRACK = "#e6e6e6";
const PROGRESS = "#06b025";
const TICK_BOX = 13;
/** The room for a tick before a menu's item, and for an arrow after it or a combo box's text. */
const GUTTER = 20;
const TICK = [[-3.5, 0], [-1, 2.5], [3.5, -3]];
const CHEVRON = {
  down: [[-4, -2], [0, 2], [4, -2]],
  right: [[-2, -4], [2, 0], [-2, 4]],
};

interface Context {
  graphics: Graphics;
  /** Only the front window shows its focus. */
  hasFocus: boolean;
  parent?: ControlView;
}

type Face = (control: ControlView, context: Context) => void;

export function paintControls(
  graphics: Graphics,
  controls: ControlView[],
  isInFront: boolean,
  pictures: Pictures,
): void {
  const shown = controls.filter(({ visible }) => visible);
  const byId = new Map(shown.map((control) => [control.id, control]));
  shown.forEach((control, index) => {
    const { clip, error, focused } = control;
    const parent = byId.get(control.parent);
    if (shown[index - 1] === parent && isDropped(control, parent)) {
      paintMenu(graphics, shown.filter((item) => item.parent === parent!.id));
    }
    if (shown[index - 1]?.parent !== control.parent && isTab(control, parent)) {
      paintPageEdge(graphics, control, parent!);
    }
    graphics.save();
    graphics.beginPath();
    graphics.rect(clip.x, clip.y, clip.width, clip.height);
    graphics.clip();
    paintBackground(graphics, control, pictures);
    const hasFocus = isInFront && focused;
    FACES[control.kind](control, { graphics, hasFocus, parent });
    graphics.restore();
    if (error) paintError(graphics, control);
  });
}

const FACES: Record<ControlKind, Face> = {
  "label": paintPlain,
  "panel": paintPlain,
  "picture-box": paintPlain,
  "menu-bar": paintPlain,
  "button": paintButton,
  "group-box": paintGroupBox,
  "check-box": paintTickBox,
  "radio-button": paintTickBox,
  "text-box": paintField,
  "list-box": paintField,
  "combo-box": paintComboBox,
  "progress-bar": paintProgressBar,
  "track-bar": paintTrackBar,
  "menu-item": paintMenuItem,
};

function paintBackground(
  graphics: Graphics,
  control: ControlView,
  pictures: Pictures,
): void {
  const { image, shapes } = control;
  fill(graphics, control, backgroundOf(control));
  // A background picture is among the shapes already.
  if (image && !shapes.some((one) => "image" in one && one.image === image)) {
    const { file, part } = cropOf(image);
    const picture = pictures(file);
    const box = picture
      ? fit({
        width: part.width * picture.width,
        height: part.height * picture.height,
      }, control)
      : control;
    paintPicture(graphics, box, image, picture);
  }
  for (const shape of shapes) paintDrawn(graphics, shape, pictures);
}

function backgroundOf(control: ControlView): string {
  const { kind, background, enabled, isReadOnly } = control;
  if (background === PLAIN.control && kind === "button") return FACE.button;
  if (background === PLAIN.control && kind.startsWith("menu")) return FACE.menu;
  const isIdle = (kind === "text-box" || kind === "combo-box") &&
    (isReadOnly || !enabled);
  return background === PLAIN.window && isIdle
    ? FACE.idle
    : cssColor(background);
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

function paintPlain(control: ControlView, { graphics }: Context): void {
  if (control.table) return paintHeadings(graphics, control);
  if (control.hasBorder) frame(graphics, control, EDGE.field);
  paintCaption(graphics, control, control);
}

function paintHeadings(graphics: Graphics, headings: ControlView): void {
  const { y, height, table } = headings;
  let { x } = headings;
  for (const width of table!.widths) {
    fill(graphics, { x: x += width, y, width: 1, height }, EDGE.faint);
  }
  setFont(graphics, headings);
  paintCells(graphics, headings, 0, y + (height - rowHeight(headings)) / 2);
  frame(graphics, { ...headings, height: height + 1 }, EDGE.field);
}

function paintButton(button: ControlView, context: Context): void {
  const { graphics, hasFocus, parent } = context;
  frame(graphics, button, button.enabled ? EDGE.button : EDGE.faint);
  const isCurrentTab = isTab(button, parent) && parent!.focused &&
    button.background === PLAIN.window;
  if (hasFocus || isCurrentTab) frame(graphics, button, ACCENT, 2);
  paintCaption(graphics, button, inset(button, 2));
}

function isTab(control: ControlView, parent?: ControlView): boolean {
  return control.kind === "button" && control.isPart === true &&
    !isCell(control) && parent?.kind === "panel";
}

function paintPageEdge(graphics: Graphics, tab: Box, tabs: ControlView): void {
  const { x, y, width, height } = tabs.clip;
  const top = tab.y + tab.height - 1;
  const page = { x: x + 2, y: top, width: width - 4, height: y + height - top };
  if (page.height > 0) frame(graphics, page, EDGE.button);
}

function paintGroupBox(box: ControlView, { graphics }: Context): void {
  const { x, y, width, height, text, textSize } = box;
  const drop = Math.round(0.6 * textSize);
  frame(graphics, { x, y: y + drop, width, height: height - drop }, EDGE.faint);
  if (!text) return;
  setFont(graphics, box);
  const wanted = graphics.measureText(text).width + 4;
  const title = {
    x: x + 6,
    y,
    width: Math.min(wanted, width - 12),
    height: 2 * drop,
  };
  fill(graphics, title, cssColor(box.background));
  paintCaption(graphics, box, title);
}

function paintTickBox(box: ControlView, { graphics, hasFocus }: Context): void {
  const { x, y, width, height, kind, checked, enabled } = box;
  if (isCell(box)) frame(graphics, box, EDGE.field);
  const top = y + (height - TICK_BOX >> 1);
  const square = { x, y: top, width: TICK_BOX, height: TICK_BOX };
  const ink = hasFocus ? ACCENT : enabled ? INK : EDGE.button;
  if (kind === "check-box") {
    fill(graphics, square, "#ffffff");
    frame(graphics, square, ink);
    if (checked) paintSign(graphics, square, TICK, ink);
  } else {
    const disc = (radius: number, fill: string, stroke?: string): void =>
      paintShape(graphics, {
        kind: "circle",
        x: x + TICK_BOX / 2,
        y: top + TICK_BOX / 2,
        radius,
        fill,
        stroke,
      });
    disc(TICK_BOX / 2 - 0.5, "#ffffff", ink);
    if (checked) disc(TICK_BOX / 4, ink);
  }
  const indent = TICK_BOX + 2;
  const words = { x: x + indent, y, width: width - indent, height };
  paintCaption(graphics, box, words);
  if (!hasFocus) return;
  graphics.setLineDash([1, 1]);
  frame(graphics, words, INK);
}

/** A text box or a list box. */
function paintField(field: ControlView, context: Context): void {
  const { graphics, hasFocus, parent } = context;
  if (field.selection) paintTyped(graphics, field, hasFocus);
  else paintRows(graphics, field);
  const bar = scrollBarOf(field);
  if (bar) {
    fill(graphics, bar.track, FACE.idle);
    fill(graphics, inset(bar.thumb, 2), EDGE.button);
  }
  const isInUse = hasFocus || field.isPart && (parent?.focused ?? true);
  frame(graphics, field, isInUse ? ACCENT : EDGE.field);
}

function paintComboBox(box: ControlView, context: Context): void {
  const { graphics, hasFocus } = context;
  setFont(graphics, box);
  graphics.fillText(box.text, box.x + 4, box.y + 0.54 * box.height);
  fill(graphics, endOf(box), backgroundOf(box));
  paintSign(graphics, endOf(box), CHEVRON.down, INK);
  frame(graphics, box, hasFocus ? ACCENT : EDGE.field);
}

function paintProgressBar(bar: ControlView, { graphics }: Context): void {
  fill(graphics, bar, TRACK);
  fill(graphics, { ...bar, width: bar.width * bar.fraction! }, PROGRESS);
  frame(graphics, bar, EDGE.button);
}

function paintTrackBar(bar: ControlView, context: Context): void {
  const { graphics, hasFocus } = context;
  const { x, y, width, height, isVertical, fraction } = bar;
  // Lengths run along the bar, which is upwards on an upright one.
  function part(start: number, length: number, breadth: number): Box {
    const middle = Math.min(
      THUMB_LENGTH + 2,
      (isVertical ? width : height) / 2,
    );
    const side = middle - breadth / 2;
    return isVertical
      ? {
        x: x + side,
        y: y + height - start - length,
        width: breadth,
        height: length,
      }
      : { x: x + start, y: y + side, width: length, height: breadth };
  }
  const length = isVertical ? height : width;
  fill(graphics, part(0, length, 4), EDGE.faint);
  fill(
    graphics,
    part(fraction! * (length - THUMB_LENGTH), THUMB_LENGTH, 2 * THUMB_LENGTH),
    bar.enabled ? ACCENT : EDGE.button,
  );
  if (!hasFocus) return;
  graphics.setLineDash([1, 1]);
  frame(graphics, bar, INK);
}

/** An item of a menu that has dropped from another item, or of a context menu. */
function isDropped({ kind }: ControlView, parent?: ControlView): boolean {
  return kind === "menu-item" &&
    (parent?.kind === "menu-item" || parent?.isPart === true);
}

function paintMenu(graphics: Graphics, items: Box[]): void {
  const around = boxAround(items.flatMap(({ x, y, width, height }) => [
    { x: x - 1, y: y - 1 },
    { x: x + width + 1, y: y + height + 1 },
  ]));
  fill(graphics, { ...around, x: around.x + 2, y: around.y + 2 }, "#00000030");
  fill(graphics, around, EDGE.button);
}

function paintMenuItem(item: ControlView, context: Context): void {
  const { graphics, hasFocus, parent } = context;
  const { x, y, width, height, text, checked, isOpen, enabled } = item;
  const isInMenu = isDropped(item, parent);
  if (enabled && (hasFocus || isOpen || checked && !isInMenu)) {
    fill(graphics, inset(item, 1), HIGHLIGHT);
    if (hasFocus) frame(graphics, inset(item, 1), ACCENT);
  }
  if (!isInMenu) {
    return paintCaption(graphics, { ...item, textAlign: "center" }, item);
  }
  const words = { x: x + GUTTER, y, width: width - 1.5 * GUTTER, height };
  if (text === "-" || !text && !enabled) {
    const line = { ...words, y: y + (height >> 1), height: 1 };
    return fill(graphics, line, EDGE.faint);
  }
  if (checked) paintSign(graphics, { ...item, width: GUTTER }, TICK, INK);
  if (isOpen !== undefined) {
    paintSign(graphics, endOf(item), CHEVRON.right, INK);
  }
  const { shortcut = "" } = item;
  setFont(graphics, item);
  const taken = graphics.measureText(shortcut).width + GUTTER / 2;
  paintCaption(graphics, item, { ...words, width: words.width - taken });
  paintCaption(
    graphics,
    { ...item, text: shortcut, textAlign: "right" },
    words,
  );
}

function paintError(graphics: Graphics, { x, y, width, height }: Box): void {
  const radius = TICK_BOX / 2;
  const middle = { x: x + width + radius + 3, y: y + height / 2 };
  paintShape(graphics, { kind: "circle", ...middle, radius, fill: ERROR });
}

/** A line through `points`, which are measured from the middle of the box. */
function paintSign(
  graphics: Graphics,
  { x, y, width, height }: Box,
  points: number[][],
  color: string,
): void {
  graphics.beginPath();
  for (const [across, down] of points) {
    graphics.lineTo(x + width / 2 + across, y + height / 2 + down);
  }
  graphics.lineWidth = 1.3;
  graphics.strokeStyle = color;
  graphics.stroke();
}

function fill(graphics: Graphics, box: Box, color: string): void {
  graphics.fillStyle = color;
  graphics.fillRect(box.x, box.y, box.width, box.height);
}

function frame(graphics: Graphics, box: Box, color: string, line = 1): void {
  const { x, y, width, height } = inset(box, line / 2);
  graphics.lineWidth = line;
  graphics.strokeStyle = color;
  graphics.strokeRect(x, y, width, height);
}

function inset({ x, y, width, height }: Box, by: number): Box {
  return {
    x: x + by,
    y: y + by,
    width: width - 2 * by,
    height: height - 2 * by,
  };
}

function endOf({ x, y, width, height }: Box): Box {
  return { x: x + width - GUTTER, y, width: GUTTER, height };
}
