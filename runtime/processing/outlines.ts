// Shapes that are built from vertices, between `beginShape()` and `endShape()`.
import { each, type Members } from "../binder/library.ts";
import type { Color } from "../color.ts";
import { bezierPoints, splinePoints } from "../drawing/curves.ts";
import { gradientColor } from "../drawing/gradients.ts";
import { machine } from "../evaluator/machine.ts";
import { thrown } from "../java/objects.ts";
import type { Point } from "../screen.ts";
import { canvas } from "./canvas.ts";
import { C } from "./constants.ts";
import { line, point, pointsOf, polygon } from "./shapes.ts";
import { takingFloats, THREE_D } from "./signatures.ts";
import { sketch } from "./sketch.ts";

type Fill = Color | undefined;

export interface Outline {
  kind: number;
  points: Point[];
  /** The fill at the moment when each point was added. */
  fills: Fill[];
  /** The last few points given to `curveVertex()`. */
  guides: Point[];
}

/** For each kind: which vertices make one piece, counted from its first, and how far on the next begins. */
const PIECES = new Map([
  [C.POINTS, { corners: [0], step: 1 }],
  [C.LINES, { corners: [0, 1], step: 2 }],
  [C.TRIANGLES, { corners: [0, 1, 2], step: 3 }],
  [C.TRIANGLE_STRIP, { corners: [0, 1, 2], step: 1 }],
  [C.TRIANGLE_FAN, { corners: [0, 1, 2], step: 1 }],
  [C.QUADS, { corners: [0, 1, 2, 3], step: 4 }],
  [C.QUAD_STRIP, { corners: [0, 1, 3, 2], step: 2 }],
]);

function add(points: Point[]): void {
  machine.spend(4 * points.length);
  const { outline, style } = canvas();
  outline?.points.push(...points);
  outline?.fills.push(...points.map(() => style.fill));
}

function lastPoint(): Point {
  const last = canvas().outline?.points.at(-1);
  if (!last) {
    throw thrown(
      "RuntimeException",
      "vertex() must be used at least once before a curved vertex",
    );
  }
  return last;
}

function curveVertex(x: number, y: number): void {
  const { outline } = canvas();
  if (!outline) return;
  const isFirstCurve = outline.guides.length === 3;
  outline.guides = [...outline.guides.slice(-3), { x, y }];
  add(splinePoints(outline.guides).slice(isFirstCurve ? 0 : 1));
}

function endShape(mode = C.OPEN): void {
  const { outline, style } = canvas();
  canvas().outline = undefined;
  if (!outline) return;
  const { kind, points, fills } = outline;
  const { fill } = style;
  drawVertices(kind, points, mode === C.CLOSE, (corners) => {
    const own = corners.map((corner) => fills[corner]);
    // P2D shades between the vertices. The usual renderer draws a piece as soon as it has its last one.
    if (sketch().renderer === "P2D") style.fill = shaded(own);
    else if (PIECES.has(kind)) style.fill = fills[Math.max(...corners)];
  });
  style.fill = fill;
}

function shaded([first, ...rest]: Fill[]): Fill {
  const last = rest.findLast((fill) => fill !== first) ?? first;
  return first === undefined ? last : gradientColor(first, last!);
}

/** `prepare` is told which points make each piece, before it is drawn. */
export function drawVertices(
  kind: number,
  points: Point[],
  isClosed: boolean,
  prepare?: (corners: number[]) => void,
): void {
  const pieces = PIECES.get(kind);
  if (!pieces) {
    prepare?.([...points.keys()]);
    return polygon(points, isClosed);
  }
  for (
    let first = 0;
    first + pieces.corners.length <= points.length;
    first += pieces.step
  ) {
    const corners = pieces.corners.map((corner) => first + corner);
    if (kind === C.TRIANGLE_FAN) corners[0] = 0;
    prepare?.(corners);
    const piece = corners.map((corner) => points[corner]);
    if (piece.length === 1) point(piece[0]);
    else if (piece.length === 2) line(piece[0], piece[1]);
    else polygon(piece);
  }
}

export const OUTLINES: Members = {
  ...each(
    "void beginShape() | void beginShape(int)",
    (kind = C.POLYGON) =>
      canvas().outline = { kind, points: [], fills: [], guides: [] },
  ),
  ...each("void endShape() | void endShape(int)", endShape),
  "void vertex(float, float)": (x: number, y: number) => add([{ x, y }]),
  "void curveVertex(float, float)": curveVertex,
  ...takingFloats("void bezierVertex", [6], (...coordinates: number[]) => {
    const [b, c, d] = pointsOf(coordinates);
    add(bezierPoints(lastPoint(), b, c, d));
  }),
  ...takingFloats("void quadraticVertex", [4], (...coordinates: number[]) => {
    const [start, control, end] = [lastPoint(), ...pointsOf(coordinates)];
    const toward = ({ x, y }: Point) => ({
      x: (x + 2 * control.x) / 3,
      y: (y + 2 * control.y) / 3,
    });
    add(bezierPoints(start, toward(start), toward(end), end));
  }),
  ...takingFloats("void vertex", [3, 4, 5], THREE_D),
  ...takingFloats("void curveVertex", [3], THREE_D),
  ...takingFloats("void bezierVertex", [9], THREE_D),
  ...takingFloats("void quadraticVertex", [6], THREE_D),
};
