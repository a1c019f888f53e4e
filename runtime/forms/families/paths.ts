// `GraphicsPath` and `Region`.
import { addFamily } from "./family.ts";
import type { Box } from "../../../engine/shapes.ts";
import {
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../../binder/library.ts";
import { library, thrown } from "../../csharp/objects.ts";
import {
  bezierPoints,
  boxAround,
  centreOf,
  cornersOf,
  splinePoints,
} from "../../drawing/curves.ts";
import type { Ink, Picture } from "../../drawing/picture.ts";
import { machine } from "../../evaluator/machine.ts";
import { Instance, type Sequence } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import type { Point } from "../../screen.ts";
import type { Brush, Pen } from "../colors.ts";
import type { Control } from "../control.ts";
import { DISPOSABLE, usable } from "../disposal.ts";
import { FLOATS, overlap } from "../geometry.ts";
import { type Graphics, rim } from "../graphics.ts";
import type { Outline } from "../outlines.ts";

/** A rectangle or an ellipse keeps its kind, so that it is still seen as one when it is drawn. */
interface Figure {
  kind?: "rect" | "ellipse";
  points: Point[];
  isClosed: boolean;
}

const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

class Path extends Instance {
  figures: Figure[] = [];
  /** The figure that the next line or curve goes on from. */
  #current: Figure | undefined;

  /** `fillMode` is 0 where overlaps make holes, and 1 for `Winding`. */
  constructor(public fillMode = 0) {
    super();
  }

  get bounds(): Box {
    const points = this.figures.flatMap(({ points }) => points);
    machine.spend(points.length);
    return points.length > 0 ? boxAround(points) : NOWHERE;
  }

  addClosed(points: Point[], kind?: Figure["kind"]): void {
    this.endFigure();
    this.extend(points);
    this.#current!.kind = kind;
    this.endFigure(true);
  }

  extend(points: Point[]): void {
    machine.spend(4 * points.length);
    if (!this.#current) {
      this.figures.push(this.#current = { points: [], isClosed: false });
    }
    for (const { x, y } of points) this.#current.points.push({ x, y });
  }

  endFigure(closes = false): void {
    if (this.#current) this.#current.isClosed = closes;
    this.#current = undefined;
  }

  moved(dx: number, dy: number): Path {
    const path = new Path(this.fillMode);
    path.figures = this.figures.map((figure) => {
      machine.spend(figure.points.length);
      return {
        ...figure,
        points: figure.points.map(({ x, y }) => ({ x: x + dx, y: y + dy })),
      };
    });
    return path;
  }

  contains(point: Point): boolean {
    const turns = this.figures.reduce(
      (sum, figure) => sum + turnsAround(point, figure),
      0,
    );
    return this.fillMode === 0 ? turns % 2 !== 0 : turns !== 0;
  }

  draw(picture: Picture, ink: Ink): void {
    const boxes = this.figures.map(({ points }) => boxAround(points));
    machine.spend(boxes.length ** 2);
    const mayHaveHoles = this.fillMode === 0 &&
      boxes.some((a, i) =>
        boxes.slice(i + 1).some((b) => hasArea(overlap(a, b)))
      );
    if (ink.fill !== undefined && mayHaveHoles) {
      throw unsupported("filling a path whose figures overlap");
    }
    this.figures.forEach(({ kind, points, isClosed }, i) => {
      if (kind) picture[kind](ink, boxes[i]);
      else picture.polygon(ink, points, isClosed || ink.fill !== undefined);
    });
  }
}

function hasArea({ width, height }: Box): boolean {
  return width > 0 && height > 0;
}

/** How often a figure goes clockwise round a point. */
function turnsAround({ x, y }: Point, { kind, points }: Figure): number {
  machine.spend(points.length / 4);
  if (kind === "ellipse") {
    const box = boxAround(points);
    const centre = centreOf(box);
    return Number(
      ((x - centre.x) / box.width) ** 2 + ((y - centre.y) / box.height) ** 2 <=
        0.25,
    );
  }
  return points.reduce((turns, a, i) => {
    const b = points[(i + 1) % points.length];
    const crosses = (a.y <= y) !== (b.y <= y) &&
      x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
    return crosses ? turns + Math.sign(b.y - a.y) : turns;
  }, 0);
}

type Operation = (isInFirst: boolean, isInSecond: boolean) => boolean;

const OPERATIONS: Record<string, Operation> = {
  Union: (a, b) => a || b,
  Intersect: (a, b) => a && b,
  Exclude: (a, b) => a && !b,
  Xor: (a, b) => a !== b,
};

/** A path, and the others that have been combined with it in turn. */
class Region extends Instance implements Outline {
  constructor(
    public path: Path,
    public steps: { operation: Operation; other: Region }[] = [],
  ) {
    super();
  }

  /** Nothing of it lies outside this. */
  get #reach(): Box {
    machine.spend(1);
    return this.steps.reduce((reach, { operation, other }) => {
      if (operation(false, true)) {
        return boxAround([...cornersOf(reach), ...cornersOf(other.#reach)]);
      }
      const shared = overlap(reach, other.#reach);
      return operation(true, false)
        ? reach
        : hasArea(shared)
        ? shared
        : NOWHERE;
    }, this.path.bounds);
  }

  contains(point: Point): boolean {
    machine.spend(1);
    return this.steps.reduce(
      (isIn, { operation, other }) => operation(isIn, other.contains(point)),
      this.path.contains(point),
    );
  }

  /** Whether it holds no pixel. */
  isEmpty(): boolean {
    const { x, y, width, height } = this.#reach;
    for (let row = Math.ceil(y); row < y + height; row++) {
      machine.spend(1);
      for (let column = Math.ceil(x); column < x + width; column++) {
        if (this.contains({ x: column, y: row })) return false;
      }
    }
    return true;
  }

  moved(dx: number, dy: number): Region {
    machine.spend(20);
    return new Region(
      this.path.moved(dx, dy),
      this.steps.map(({ operation, other }) => ({
        operation,
        other: other.moved(dx, dy),
      })),
    );
  }

  fill(picture: Picture, ink: Ink): void {
    if (this.steps.length > 0) {
      throw unsupported("painting a region that is made of several");
    }
    this.path.draw(picture, ink);
  }
}

/** Always a copy, which later changes to the original leave alone. */
function regionOf(source: Region | Path | Box): Region {
  if (source instanceof Region) return source.moved(0, 0);
  if (source instanceof Path) return new Region(usable(source).moved(0, 0));
  const path = new Path();
  if (hasArea(source)) path.addClosed(cornersOf(source), "rect");
  return new Region(path);
}

function takingBox(
  name: string,
  more: string,
  add: (path: Path, box: Box, ...rest: number[]) => void,
): Members {
  return {
    [`void ${name}(RectangleF${more})`]: add,
    [`void ${name}(float, float, float, float${more})`]: (
      path: Path,
      x: number,
      y: number,
      width: number,
      height: number,
      ...rest: number[]
    ) => add(path, { x, y, width, height }, ...rest),
  };
}

function takingPoints(
  name: string,
  add: (path: Path, points: Point[]) => void,
): Members {
  return each(
    `void ${name}(Point[]) | void ${name}(PointF[])`,
    (path: Path, { items }: Sequence<Point>) => {
      if (items.length < 2) {
        throw thrown(
          "ArgumentException",
          "Parameter is not valid.",
        );
      }
      add(path, items);
    },
  );
}

const VISIBILITY: Members = {
  "bool IsVisible(PointF)": (shape: Path | Region, point: Point) =>
    shape.contains(point),
  "bool IsVisible(float, float)": (
    shape: Path | Region,
    x: number,
    y: number,
  ) => shape.contains({ x, y }),
};

const PATH: Members = {
  ...each("new() | new(FillMode)", (mode?: number) => new Path(mode)),
  "FillMode FillMode": stored<Path>("fillMode"),
  "void AddRectangle(RectangleF)": (path: Path, box: Box) =>
    hasArea(box) && path.addClosed(cornersOf(box), "rect"),
  ...takingBox(
    "AddEllipse",
    "",
    (path, box) => path.addClosed(cornersOf(box), "ellipse"),
  ),
  ...takingBox(
    "AddArc",
    ", float, float",
    (path, box, start, sweep) => path.extend(rim(box, start, sweep)),
  ),
  ...takingBox(
    "AddPie",
    ", float, float",
    (path, box, start, sweep) =>
      path.addClosed([centreOf(box), ...rim(box, start, sweep)]),
  ),
  "void AddLine(PointF, PointF)": (path: Path, ...ends: Point[]) =>
    path.extend(ends),
  "void AddLine(float, float, float, float)": (
    path: Path,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
  ) => path.extend([{ x: x1, y: y1 }, { x: x2, y: y2 }]),
  "void AddBezier(PointF, PointF, PointF, PointF)": (
    path: Path,
    a: Point,
    b: Point,
    c: Point,
    d: Point,
  ) => path.extend([a, ...bezierPoints(a, b, c, d)]),
  ...takingPoints("AddLines", (path, points) => path.extend(points)),
  ...takingPoints("AddPolygon", (path, points) => path.addClosed(points)),
  ...takingPoints(
    "AddCurve",
    (path, points) =>
      path.extend(splinePoints([points[0], ...points, points.at(-1)!])),
  ),
  ...takingPoints(
    "AddClosedCurve",
    (path, points) =>
      path.addClosed(
        splinePoints([points.at(-1)!, ...points, points[0], points[1]]),
      ),
  ),
  "void StartFigure()": (path: Path) => path.endFigure(),
  "void CloseFigure()": (path: Path) => path.endFigure(true),
  "void CloseAllFigures()": (path: Path) => {
    path.endFigure();
    for (const figure of path.figures) figure.isClosed = true;
  },
  "void Reset()": (path: Path) => {
    path.endFigure();
    path.figures = [];
  },
  "RectangleF GetBounds()": ({ bounds }: Path) => FLOATS.rectangle(bounds),
  ...VISIBILITY,
  ...DISPOSABLE,
};

const REGION: Members = {
  ...forNames("GraphicsPath RectangleF Region", (source) => ({
    ...source !== "Region" && { [`new(${source})`]: regionOf },
    ...forNames(Object.keys(OPERATIONS).join(" "), (name) => ({
      [`void ${name}(${source})`]: (
        region: Region,
        other: Region | Path | Box,
      ) =>
        region.steps.push({
          operation: OPERATIONS[name],
          other: regionOf(other),
        }),
    })),
  })),
  "Region Clone()": regionOf,
  "void Translate(float, float)": (region: Region, dx: number, dy: number) =>
    Object.assign(region, region.moved(dx, dy)),
  "bool IsEmpty(Graphics)": (region: Region) => region.isEmpty(),
  ...VISIBILITY,
  "bool IsVisible(RectangleF)": (region: Region, box: Box) =>
    !new Region(regionOf(box).path, [{
      operation: OPERATIONS.Intersect,
      other: region,
    }]).isEmpty(),
  "void Dispose()": harmless,
};

export const REGION_NAME = "System.Drawing.Region";

addFamily(() => {
  library.defineEnum("System.Drawing.Drawing2D.FillMode", "Alternate Winding");
  library.define("class System.Drawing.Drawing2D.GraphicsPath", PATH, {
    instances: Path,
  });
  library.define(`class ${REGION_NAME}`, REGION, { instances: Region });
  library.extend(library.type("Graphics"), {
    ...each(
      "void FillPath(Brush, GraphicsPath) | void DrawPath(Pen, GraphicsPath)",
      (g: Graphics, tool: Brush | Pen, path: Path) =>
        usable(path).draw(g.picture, g.inkOf(tool)),
    ),
    ...each(
      "void FillPolygon(Brush, Point[], FillMode) | void FillPolygon(Brush, PointF[], FillMode)",
      (g: Graphics, brush: Brush, { items }: Sequence<Point>) =>
        g.picture.polygon(g.inkOf(brush), items, true),
    ),
    "void FillRegion(Brush, Region)": (
      g: Graphics,
      brush: Brush,
      region: Region,
    ) => region.fill(g.picture, g.inkOf(brush)),
  });
  library.extend(library.type("Control"), {
    "Region? Region": {
      get: ({ outline }: Control) => outline,
      set: (control: Control, region: Region | null) => {
        control.outline = region && regionOf(region);
        control.invalidate();
      },
    },
  });
});
