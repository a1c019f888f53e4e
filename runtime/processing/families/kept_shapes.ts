// `PShape`, where it is made in code.
import type { Size } from "../../../engine/shapes.ts";
import { each, type Members } from "../../binder/library.ts";
import { Transform } from "../../drawing/transform.ts";
import type { Native } from "../../evaluator/code.ts";
import { machine, outOfBounds } from "../../evaluator/machine.ts";
import { Instance, type Sequence } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import type { Point } from "../../screen.ts";
import { canvas } from "../canvas.ts";
import { COLORS } from "../colors.ts";
import { C } from "../constants.ts";
import { GUESSED_SIZE, Image } from "../images.ts";
import { drawVertices } from "../outlines.ts";
import { boxOf, SHAPES } from "../shapes.ts";
import { takingFloats } from "../signatures.ts";
import { sketch } from "../sketch.ts";
import type { Style } from "../style.ts";
import { addFamily } from "./family.ts";

/** The function that draws each kind, and how many numbers it takes. */
const PRIMITIVES = new Map<number, [name: string, ...counts: number[]]>([
  [C.POINT, ["point", 2]],
  [C.LINE, ["line", 4]],
  [C.TRIANGLE, ["triangle", 6]],
  [C.QUAD, ["quad", 8]],
  [C.RECT, ["rect", 4, 5, 8]],
  [C.ELLIPSE, ["ellipse", 4]],
  [C.ARC, ["arc", 6, 7]],
]);

type Step = (transform: Transform) => Transform;

class Shape extends Instance {
  /** It starts with the style of the moment when it is made. */
  style: Style = { ...canvas().style };
  /** `setFill(false)` and `setStroke(false)` don't forget the colour. */
  readonly paint = {
    fill: {
      color: this.style.fill ?? this.style.textColor,
      isOn: this.style.fill !== undefined,
    },
    stroke: {
      color: this.style.stroke ?? 0xff000000,
      isOn: this.style.stroke !== undefined,
    },
  };
  hasOwnStyle = true;
  isVisible = true;
  /** Between its `beginShape()` and `endShape()`. */
  isOpen = false;
  isClosed = false;
  kind = C.POLYGON;
  readonly points: Point[] = [];
  readonly children: Shape[] = [];
  transform = Transform.NONE;
  /** The kinds of change in its transform. */
  readonly changes = new Set<string>();

  constructor(private readonly drawPrimitive?: () => void) {
    super();
    machine.spend(30);
  }

  draw(): void {
    if (!this.isVisible) return;
    machine.spend(10 + this.points.length);
    const current = canvas();
    const { style, transform } = current;
    const { rectMode, ellipseMode, strokeWeight } = this.style;
    const [fill, stroke] = [this.paint.fill, this.paint.stroke]
      .map(({ color, isOn }) => isOn ? color : undefined);
    current.style = {
      ...style,
      rectMode,
      ellipseMode,
      ...this.hasOwnStyle && { fill, stroke, strokeWeight },
    };
    current.transform = within(transform, this.transform);
    this.drawPrimitive?.();
    drawVertices(this.kind, this.points, this.isClosed);
    machine.nested(() => this.children.forEach((child) => child.draw()));
    Object.assign(current, { style, transform });
  }

  change(kind: string, step: Step): void {
    if (this.changes.add(kind).size > 1 && sketch().renderer === "P2D") {
      throw unsupported("a PShape with several kinds of transform in P2D");
    }
    this.transform = step(this.transform);
  }

  useOwnStyle(hasOwnStyle: boolean): void {
    this.hasOwnStyle = hasOwnStyle;
    machine.spend(1);
    machine.nested(() =>
      this.children.forEach((child) => child.useOwnStyle(hasOwnStyle))
    );
  }
}

/** A drawing from an SVG file, which like a picture is known only by its name. */
class LoadedShape extends Shape {
  constructor(readonly image: Image) {
    super();
  }

  override draw(size: Size = this.image.ownSize()): void {
    if (!this.isVisible) return;
    const current = canvas();
    const { width, height } = size;
    const ink = {
      ...current.ink(),
      transform: within(current.transform, this.transform),
    };
    this.image.draw(
      current,
      ink,
      boxOf(current.style.shapeMode, 0, 0, width, height),
    );
  }
}

function loadShape(name: string): LoadedShape {
  if (!/\.svg$/i.test(name)) {
    throw unsupported("a shape from this kind of file");
  }
  return new LoadedShape(new Image(name, GUESSED_SIZE, GUESSED_SIZE, false));
}

/** What an SVG file holds is unknown, which is not the same as nothing. */
function partsOf(shape: Shape): Pick<Shape, "points" | "children"> {
  if (shape instanceof LoadedShape) {
    throw unsupported("the parts of a shape from a file");
  }
  return shape;
}

function drawShape(
  shape: Shape,
  x = 0,
  y = 0,
  width?: number,
  height = 0,
): void {
  const current = canvas();
  const { transform, style: { shapeMode } } = current;
  const isPlain = width === undefined && shapeMode === C.CORNER;
  if (shapeMode === C.CORNERS || !isPlain && !(shape instanceof LoadedShape)) {
    throw unsupported("this shape with a size or a shapeMode()");
  }
  current.transform = transform.translated(x, y);
  if (width === undefined) shape.draw();
  else (shape as LoadedShape).draw({ width, height });
  current.transform = transform;
}

/** The transform that does `inner` first. */
function within(outer: Transform, { a, b, c, d, e, f }: Transform): Transform {
  const { x, y } = outer.map(e, f);
  return new Transform(
    outer.a * a + outer.c * b,
    outer.b * a + outer.d * b,
    outer.a * c + outer.c * d,
    outer.b * c + outer.d * d,
    x,
    y,
  );
}

function createPrimitive(kind: number, { items }: Sequence<never>): Shape {
  if (kind === C.GROUP) return new Shape();
  const [name, ...counts] = PRIMITIVES.get(kind) ?? [];
  // Processing 2 took other numbers for some kinds.
  if (!(counts as number[]).includes(items.length)) {
    throw unsupported("createShape() with these numbers");
  }
  const [, run] = Object.entries(SHAPES).find(([signature]) =>
    signature.startsWith(`void ${name}(`)
  )!;
  return new Shape(() => (run as Native)(...items));
}

/** Processing only warns of a call that is on the wrong side of `endShape()`. */
function when(isOpen: boolean, members: Members): Members {
  return Object.fromEntries(
    Object.entries(members).map(([signature, run]) => [
      signature,
      (shape: Shape, ...args: never[]) =>
        shape.isOpen === isOpen
          ? (run as Native)(shape as never, ...args)
          : null,
    ]),
  );
}

function painting(part: "fill" | "stroke", title: string): Members {
  const colors = Object.entries(COLORS)
    .filter(([signature]) => signature.startsWith("int color("))
    .map(([signature, run]) => [
      signature.replace("int color", `void ${part}`),
      ({ paint, points }: Shape, ...args: never[]) => {
        const color = (run as Native)(...args) as number >>> 0;
        const isShaded = points.length > 0 && color !== paint[part].color;
        if (isShaded && sketch().renderer === "P2D") {
          throw unsupported(
            `a PShape whose ${part} changes between its vertices in P2D`,
          );
        }
        paint[part] = { color, isOn: true };
      },
    ]);
  return {
    ...when(true, {
      ...Object.fromEntries(colors),
      [`void no${title}()`]: ({ paint }: Shape) => paint[part].isOn = false,
    }),
    ...when(false, {
      [`void set${title}(int)`]: ({ paint }: Shape, color: number) =>
        paint[part].color = color >>> 0,
      [`void set${title}(boolean)`]: ({ paint }: Shape, isOn: boolean) =>
        paint[part].isOn = isOn,
    }),
  };
}

function setWeight({ style }: Shape, weight: number): void {
  style.strokeWeight = weight;
}

function defineKeptShapes(): void {
  library.define("class processing.core.PShape", {
    ...each(
      "void beginShape() | void beginShape(int)",
      (shape: Shape, kind = C.POLYGON) =>
        Object.assign(shape, { kind, isOpen: true }),
    ),
    "void vertex(float, float)": ({ points }: Shape, x: number, y: number) =>
      points.push({ x, y }),
    ...when(true, {
      ...each(
        "void endShape() | void endShape(int)",
        (shape: Shape, mode?: number) =>
          Object.assign(shape, { isOpen: false, isClosed: mode === C.CLOSE }),
      ),
      "void strokeWeight(float)": setWeight,
    }),
    ...when(false, { "void setStrokeWeight(float)": setWeight }),
    ...painting("fill", "Fill"),
    ...painting("stroke", "Stroke"),
    "int getVertexCount()": (shape: Shape) => partsOf(shape).points.length,
    "void addChild(PShape)": (shape: Shape, child: Shape) =>
      partsOf(shape).children.push(child),
    "int getChildCount()": (shape: Shape) => partsOf(shape).children.length,
    "PShape getChild(int)": (shape: Shape, index: number) => {
      const { children } = partsOf(shape);
      if (children[index]) return children[index];
      throw outOfBounds(index, children.length);
    },
    "boolean isVisible()": ({ isVisible }: Shape) => isVisible,
    "void setVisible(boolean)": (shape: Shape, isVisible: boolean) =>
      shape.isVisible = isVisible,
    "void enableStyle()": (shape: Shape) => shape.useOwnStyle(true),
    "void disableStyle()": (shape: Shape) => shape.useOwnStyle(false),
    "void translate(float, float)": (shape: Shape, x: number, y: number) =>
      shape.change("translate", (t) => t.translated(x, y)),
    "void rotate(float)": (shape: Shape, angle: number) =>
      shape.change("rotate", (t) => t.rotated(angle)),
    ...takingFloats(
      "void scale",
      [1, 2],
      (shape: Shape, x: number, y = x) =>
        shape.change("scale", (t) => t.scaled(x, y)),
    ),
    "void resetMatrix()": (shape: Shape) => {
      shape.changes.clear();
      shape.transform = Transform.NONE;
    },
  }, { instances: Shape });
}

export const KEPT_SHAPES: Members = {
  "PShape createShape()": () => new Shape(),
  "PShape createShape(int, params float[])": createPrimitive,
  "PShape loadShape(String)": loadShape,
  "void shapeMode(int)": (mode: number) => canvas().style.shapeMode = mode,
  "void shape(PShape)": drawShape,
  ...takingFloats("void shape(PShape,", [2, 4], drawShape),
};

addFamily(defineKeptShapes, KEPT_SHAPES);
