// The transform, and the stacks that save it and the style.
import type { Members } from "../binder/library.ts";
import { Transform } from "../drawing/transform.ts";
import { machine } from "../evaluator/machine.ts";
import { thrown } from "../java/objects.ts";
import { canvas } from "./canvas.ts";
import { takingFloats, THREE_D } from "./signatures.ts";

const MOST_SAVED_TRANSFORMS = 32;

function change(how: (transform: Transform) => Transform): void {
  const current = canvas();
  current.transform = how(current.transform);
}

function pushMatrix(): void {
  const { savedTransforms, transform } = canvas();
  if (savedTransforms.length === MOST_SAVED_TRANSFORMS) {
    throw thrown(
      "RuntimeException",
      "pushMatrix() cannot use push more than 32 times",
    );
  }
  savedTransforms.push(transform);
}

function popMatrix(): void {
  const saved = canvas().savedTransforms.pop();
  if (!saved) {
    throw thrown(
      "RuntimeException",
      "missing a pushMatrix() to go with that popMatrix()",
    );
  }
  canvas().transform = saved;
}

function pushStyle(): void {
  const { savedStyles, style } = canvas();
  machine.spend(10);
  savedStyles.push({ ...style });
}

function popStyle(): void {
  const saved = canvas().savedStyles.pop();
  if (!saved) {
    throw thrown(
      "RuntimeException",
      "Too many popStyle() without enough pushStyle()",
    );
  }
  canvas().style = saved;
}

export const TRANSFORMS: Members = {
  "void translate(float, float)": (x: number, y: number) =>
    change((t) => t.translated(x, y)),
  "void rotate(float)": (angle: number) => change((t) => t.rotated(angle)),
  ...takingFloats(
    "void scale",
    [1, 2],
    (x: number, y = x) => change((t) => t.scaled(x, y)),
  ),
  "void shearX(float)": (angle: number) =>
    change((t) => t.sheared(Math.tan(angle), 0)),
  "void shearY(float)": (angle: number) =>
    change((t) => t.sheared(0, Math.tan(angle))),
  "void resetMatrix()": () => change(() => Transform.NONE),
  "float screenX(float, float)": (x: number, y: number) =>
    Math.fround(canvas().transform.map(x, y).x),
  "float screenY(float, float)": (x: number, y: number) =>
    Math.fround(canvas().transform.map(x, y).y),
  "void pushMatrix()": pushMatrix,
  "void popMatrix()": popMatrix,
  "void pushStyle()": pushStyle,
  "void popStyle()": popStyle,
  "void push()": () => (pushStyle(), pushMatrix()),
  "void pop()": () => (popStyle(), popMatrix()),
  ...takingFloats("void translate", [3], THREE_D),
  ...takingFloats("void scale", [3], THREE_D),
  ...takingFloats("void rotate", [4], THREE_D),
  ...takingFloats("float screenX", [3], THREE_D),
  ...takingFloats("float screenY", [3], THREE_D),
};
