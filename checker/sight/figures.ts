// Lists what shows in a window in one form, whether the program drew it or made it of controls.
import type { Box } from "../../engine/shapes.ts";
import type {
  Color,
  ControlView,
  DrawnShape,
  Place,
  Point,
  Screen,
  WindowView,
} from "../../runtime/mod.ts";
import {
  areaOf,
  boxAround,
  contains,
  isSameBox,
  isSamePoint,
} from "./boxes.ts";
import { isOpaque, isVisible } from "./colours.ts";
import { frontWindow } from "./front_window.ts";

/** Its box is the one around it. */
export interface Figure extends Box {
  kind: DrawnShape["kind"];
  fill?: Color;
  stroke?: Color;
  place: Place;
  /** Absent if the figure is a control itself. */
  shape?: DrawnShape;
  /** The control that it is, or that it is drawn on. */
  control?: ControlView;
}

/** The grey of the line round a control. */
const BORDER = 0xff646464;

const NO_WINDOW: WindowView = {
  ...areaOf({ width: 0, height: 0 }),
  id: -1,
  kind: "form",
  title: "",
  background: 0,
  modal: false,
  enabled: false,
  shapes: [],
  controls: [],
  source: { file: "", line: 1 },
};

/** The front window, or an empty one if there is none. */
export function mainWindow(screen: Screen): WindowView {
  return frontWindow(screen) ?? NO_WINDOW;
}

/** Back to front. A control's own text isn't a figure: see captions.ts. */
export function figuresIn(window: WindowView): Figure[] {
  const figures: Figure[] = [];
  addShapes(figures, window.shapes, areaOf(window));
  for (const control of window.controls) {
    if (!control.visible) continue;
    if (control.image || isVisible(control.background)) {
      figures.push(controlFigure(control));
    }
    if (control.shapes.length === 0) continue;
    addShapes(figures, control.shapes, control.clip, control);
  }
  return figures;
}

/** Words might be painted in a picture, where we can't read them. */
export function hasPictures(window: WindowView): boolean {
  return figuresIn(window).some(({ kind }) => kind === "image");
}

/** Leaves out the earlier drawing that a program has failed to clear away. Each control is painted in its own time. */
export function freshest(figures: Figure[]): Figure[] {
  if (figures.length < 2) return [...figures];
  const newest = new Map<Figure["control"], number>();
  for (const { shape, control } of figures) {
    const frame = shape?.origin.frame ?? 0;
    if (frame >= (newest.get(control) ?? 0)) newest.set(control, frame);
  }
  return figures.filter(({ shape, control }) =>
    !shape || shape.origin.frame === newest.get(control)
  );
}

function addShapes(
  figures: Figure[],
  shapes: DrawnShape[],
  area: Box,
  control?: ControlView,
): void {
  // Many programs rub out the old picture by painting over it, all at once or a broad band at a time.
  const [{ x, width }, height] = [area, area.height / 3];
  const rubbers: { shape: Box; i: number }[] = [];
  shapes.forEach((shape, i) => {
    const isRubber = shape.kind === "rect" && isOpaque(shape.fill) &&
      contains(shape, { x, y: shape.y, width, height });
    if (isRubber) rubbers.push({ shape, i });
  });
  const first = rubbers.findLast(({ shape }) => contains(shape, area))?.i ?? 0;
  // A picture may have clear parts, so it hides only what earlier frames left behind.
  const backdrop = shapes.findLast((shape) =>
    shape.kind === "image" && contains(shape, area)
  );
  for (let i = first; i < shapes.length; i++) {
    if (backdrop && shapes[i].origin.frame < backdrop.origin.frame) continue;
    const figure = shapeFigure(shapes[i], control);
    if (rubbers.some((by) => by.i > i && contains(by.shape, figure))) continue;
    const last = figures.at(-1);
    if (last && isOutlineOf(figure, last)) last.stroke = figure.stroke;
    else if (figure.fill || figure.stroke || figure.kind === "image") {
      figures.push(figure);
    }
  }
}

/** Windows Forms fills a shape and outlines it in two calls. */
function isOutlineOf(outline: Figure, filled: Figure): boolean {
  return !outline.fill && !!outline.stroke && !!filled.fill &&
    outline.kind === filled.kind && isSameBox(outline, filled);
}

function shapeFigure(shape: DrawnShape, control?: ControlView): Figure {
  const box = "width" in shape ? shape : boxAround(cornersOf(shape));
  const { x, y, width, height } = box;
  const kind = isRectangle(shape, box) ? "rect" : shape.kind;
  const { origin: place, strokeWidth } = shape;
  const fill = kind === "line" ? undefined : ifVisible(shape.fill);
  const stroke = strokeWidth > 0 ? ifVisible(shape.stroke) : undefined;
  return { kind, x, y, width, height, fill, stroke, place, shape, control };
}

function controlFigure(control: ControlView): Figure {
  const { x, y, width, height, image, boundsSource: place } = control;
  const kind = image ? "image" : "rect";
  const fill = image ? undefined : control.background;
  const stroke = control.hasBorder ? BORDER : undefined;
  return { kind, x, y, width, height, fill, stroke, place, control };
}

function ifVisible(colour?: Color): Color | undefined {
  return isVisible(colour) ? colour : undefined;
}

/** The ends of a line, or the corners of a polygon. Other shapes have none. */
export function cornersOf(shape?: DrawnShape): Point[] {
  if (shape?.kind === "polygon") return shape.points;
  if (shape?.kind !== "line") return [];
  return [{ x: shape.x1, y: shape.y1 }, { x: shape.x2, y: shape.y2 }];
}

/** A polygon with a point at each corner of its box, and no others, looks like any rectangle. */
function isRectangle(shape: DrawnShape, box: Box): boolean {
  if (shape.kind !== "polygon" || shape.points.length > 5) return false;
  return [box.x, box.x + box.width].every((x) =>
    [box.y, box.y + box.height].every((y) =>
      shape.points.some((point) => isSamePoint(point, { x, y }))
    )
  );
}

const SHAPE_NAMES: Record<Figure["kind"], string> = {
  rect: "a rectangle",
  ellipse: "an ellipse",
  line: "a line",
  polygon: "a polygon",
  text: "a piece of text",
  image: "a picture",
};

export function shapeName({ kind }: Figure): string {
  return SHAPE_NAMES[kind];
}
