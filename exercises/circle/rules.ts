import type { Report } from "../../engine/game.ts";
import { clamp } from "../../engine/numbers.ts";
import { type Random, randomInt, randomItem } from "../../engine/random.ts";
import type { CircleSettings } from "./settings.ts";

export interface Circle {
  /** The centre. */
  x: number;
  y: number;
  /** Pixels a tick. */
  dx: number;
  dy: number;
  radius: number;
  /** The window's client area. */
  width: number;
  height: number;
}

export interface Resize {
  type: "resize";
  width: number;
  height: number;
}

export type CircleEvent =
  | { rule: "C1"; x: number; y: number; dx: number; dy: number }
  | { rule: "C3" | "C4"; overshoot: number; position: number; speed: number }
  | { rule: "C5"; width: number; height: number }
  | { rule: "C5"; refused: true };

type CircleReport = Report<CircleEvent>;

export function createCircle(
  settings: CircleSettings,
  random: Random,
  report: CircleReport,
): Circle {
  const { width, height, radius } = settings;
  // One pixel clear of the edges, so that it never starts in the middle of a bounce.
  const x = randomInt(random, radius + 1, width - radius - 1);
  const y = randomInt(random, radius + 1, height - radius - 1);
  const dx = settings.dx * randomItem(random, [-1, 1]);
  const dy = settings.dy * randomItem(random, [-1, 1]);
  report({ rule: "C1", x, y, dx, dy });
  return { x, y, dx, dy, radius, width, height };
}

export function tick(circle: Circle, report: CircleReport): void {
  circle.x += circle.dx;
  circle.y += circle.dy;
  bounceOffSides(circle, report);
  bounceOffTopAndBottom(circle, report);
}

function bounceOffSides(circle: Circle, report: CircleReport): void {
  const { x, dx, radius, width } = circle;
  // How far the rim has gone past the edge that it is heading for.
  const overshoot = dx > 0 ? x + radius - width : radius - x;
  if (overshoot >= 0) {
    circle.dx = -dx;
    circle.x += 2 * overshoot * Math.sign(circle.dx);
    report({ rule: "C3", overshoot, position: circle.x, speed: circle.dx });
  }
}

function bounceOffTopAndBottom(circle: Circle, report: CircleReport): void {
  const { y, dy, radius, height } = circle;
  const overshoot = dy > 0 ? y + radius - height : radius - y;
  if (overshoot >= 0) {
    circle.dy = -dy;
    circle.y += 2 * overshoot * Math.sign(circle.dy);
    report({ rule: "C4", overshoot, position: circle.y, speed: circle.dy });
  }
}

export function resize(
  circle: Circle,
  { width, height }: Resize,
  report: CircleReport,
): void {
  circle.width = width;
  circle.height = height;
  // A shrinking window pushes the circle along with its edge.
  circle.x = clamp(circle.x, circle.radius, width - circle.radius);
  circle.y = clamp(circle.y, circle.radius, height - circle.radius);
  report({ rule: "C5", width, height });
}
