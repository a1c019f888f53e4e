// What lies at a point of a window. It goes by the painter's own list, so what is on top is what is hit.
import type { Box } from "../../engine/shapes.ts";
import type { ControlView, DrawnShape, Point } from "../screen.ts";

/** How near a point must be to a thin line. */
const REACH = 3;

export function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y &&
    point.y < y + height;
}

/** A disabled control lets the mouse through, unless it is in a menu. */
export function takesMouse({ enabled, kind }: ControlView): boolean {
  return enabled || kind === "menu-item";
}

export function controlAt(
  controls: ControlView[],
  point: Point,
  counts: (control: ControlView) => boolean = takesMouse,
): ControlView | undefined {
  return controls.findLast((control) =>
    control.visible && holds(control.clip, point) && counts(control)
  );
}

export function shapeAt(
  shapes: DrawnShape[],
  point: Point,
): DrawnShape | undefined {
  return shapes.findLast((shape) => covers(shape, point));
}

function covers(shape: DrawnShape, point: Point): boolean {
  if (shape.kind === "text" || shape.kind === "image") {
    return holds(shape, point);
  }
  const corners = outlineOf(shape);
  const sides = corners.map((to, i) => [corners.at(i - 1)!, to]);
  const crossings = sides.filter(([from, to]) =>
    from.y > point.y !== to.y > point.y &&
    point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
  );
  if (shape.fill !== undefined && crossings.length % 2 === 1) return true;
  const isOpen = shape.kind === "polygon" && !shape.closed;
  const reach = Math.max(REACH, shape.strokeWidth / 2);
  return shape.stroke !== undefined &&
    sides.slice(Number(isOpen)).some(([from, to]) =>
      isNear(point, from, to, reach)
    );
}

function outlineOf(shape: DrawnShape): Point[] {
  if (shape.kind === "polygon") return shape.points;
  if (shape.kind === "line") {
    return [{ x: shape.x1, y: shape.y1 }, { x: shape.x2, y: shape.y2 }];
  }
  const { x, y, width, height } = shape;
  const unit = shape.kind === "ellipse" ? CIRCLE : SQUARE;
  return unit.map(([across, down]) => ({
    x: x + width * (1 + across) / 2,
    y: y + height * (1 + down) / 2,
  }));
}

const SQUARE = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
/** By the tangent of the half angle, as the runtime has no `Math.sin`. */
const CIRCLE = [1, -1].flatMap((side) =>
  Array.from({ length: 16 }, (_, i) => {
    const t = i / 8 - 1;
    return [1 - t * t, 2 * t].map((part) => side * part / (1 + t * t));
  })
);

function isNear(point: Point, from: Point, to: Point, reach: number): boolean {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [x, y] = [point.x - from.x, point.y - from.y];
  const along = (x * across + y * down) / (across * across + down * down || 1);
  const share = Math.max(0, Math.min(along, 1));
  const [offX, offY] = [x - share * across, y - share * down];
  return offX * offX + offY * offY <= reach * reach;
}
