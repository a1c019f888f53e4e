import { each, type Members, stored } from "../binder/library.ts";
import { Instance, Sequence } from "../evaluator/values.ts";
import { library, primitiveText } from "../java/objects.ts";
import { PI } from "./constants.ts";
import { generator, lerp, magnitude, sumOfProducts } from "./maths.ts";
import { takingFloats } from "./signatures.ts";

const { fround } = Math;

class Vector extends Instance {
  constructor(public x = 0, public y = 0, public z = 0) {
    super();
  }

  get length(): number {
    return magnitude(this.x, this.y, this.z);
  }

  set(x: number, y: number, z = 0): this {
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
    return this;
  }

  add(x: number, y: number, z = 0): this {
    return this.set(this.x + x, this.y + y, this.z + z);
  }

  multiply(factor: number): this {
    return this.set(this.x * factor, this.y * factor, this.z * factor);
  }

  divide(divisor: number): this {
    return this.set(this.x / divisor, this.y / divisor, this.z / divisor);
  }

  normalize(): this {
    return this.length === 0 ? this : this.divide(this.length);
  }

  override copy(): Vector {
    return new Vector(this.x, this.y, this.z);
  }

  override toText(): string {
    return `[ ${
      [this.x, this.y, this.z].map((part) => primitiveText("float", part)).join(
        ", ",
      )
    } ]`;
  }

  override contentKey(): string {
    return this.toText();
  }

  override summary(): Record<string, number> {
    return { x: this.x, y: this.y };
  }
}

function plus(a: Vector, b: Vector): Vector {
  return a.add(b.x, b.y, b.z);
}

function minus(a: Vector, b: Vector): Vector {
  return a.add(-b.x, -b.y, -b.z);
}

function dot(a: Vector, b: Vector): number {
  return sumOfProducts(a.x, b.x, a.y, b.y, a.z, b.z);
}

function toward(a: Vector, b: Vector, amount: number): Vector {
  return a.set(
    lerp(a.x, b.x, amount),
    lerp(a.y, b.y, amount),
    lerp(a.z, b.z, amount),
  );
}

function fromAngle(angle: number): Vector {
  return new Vector().set(Math.cos(angle), Math.sin(angle));
}

function angleBetween(a: Vector, b: Vector): number {
  const lengths = Math.hypot(a.x, a.y, a.z) * Math.hypot(b.x, b.y, b.z);
  return lengths === 0
    ? 0
    : fround(Math.acos(Math.max(-1, Math.min(dot(a, b) / lengths, 1))));
}

function random3D(): Vector {
  const { x, y } = fromAngle(generator().nextFloat() * 2 * PI);
  const z = fround(generator().nextFloat() * 2 - 1);
  const radius = Math.sqrt(1 - z * z);
  return new Vector().set(radius * x, radius * y, z);
}

const VECTOR: Members = {
  "new()": () => null,
  ...takingFloats(
    "new",
    [2, 3],
    (v: Vector, x: number, y: number, z?: number) => v.set(x, y, z),
  ),
  "float x": stored<Vector>("x"),
  "float y": stored<Vector>("y"),
  "float z": stored<Vector>("z"),
  ...takingFloats(
    "PVector set",
    [2, 3],
    (v: Vector, x: number, y: number, z?: number) => v.set(x, y, z),
  ),
  "PVector set(PVector)": (v: Vector, { x, y, z }: Vector) => v.set(x, y, z),
  ...each("PVector copy() | PVector get()", (v: Vector) => v.copy()),
  "PVector add(PVector)": plus,
  ...takingFloats(
    "PVector add",
    [2, 3],
    (v: Vector, x: number, y: number, z?: number) => v.add(x, y, z),
  ),
  "static PVector add(PVector, PVector)": (a: Vector, b: Vector) =>
    plus(a.copy(), b),
  "PVector sub(PVector)": minus,
  ...takingFloats(
    "PVector sub",
    [2, 3],
    (v: Vector, x: number, y: number, z = 0) => v.add(-x, -y, -z),
  ),
  "static PVector sub(PVector, PVector)": (a: Vector, b: Vector) =>
    minus(a.copy(), b),
  "PVector mult(float)": (v: Vector, factor: number) => v.multiply(factor),
  "static PVector mult(PVector, float)": (v: Vector, factor: number) =>
    v.copy().multiply(factor),
  "PVector div(float)": (v: Vector, divisor: number) => v.divide(divisor),
  "static PVector div(PVector, float)": (v: Vector, divisor: number) =>
    v.copy().divide(divisor),
  "float mag()": (v: Vector) => v.length,
  "float magSq()": (v: Vector) => dot(v, v),
  ...each(
    "float dist(PVector) | static float dist(PVector, PVector)",
    (a: Vector, b: Vector) => minus(a.copy(), b).length,
  ),
  ...each("float dot(PVector) | static float dot(PVector, PVector)", dot),
  "PVector normalize()": (v: Vector) => v.normalize(),
  "PVector setMag(float)": (v: Vector, length: number) =>
    v.normalize().multiply(length),
  "PVector limit(float)": (v: Vector, most: number) =>
    dot(v, v) > fround(most * most) ? v.normalize().multiply(most) : v,
  ...each(
    "float heading() | float heading2D()",
    ({ x, y }: Vector) => fround(Math.atan2(y, x)),
  ),
  "PVector rotate(float)": (v: Vector, angle: number) => {
    const { x: cos, y: sin } = fromAngle(angle);
    return v.set(
      sumOfProducts(v.x, cos, -v.y, sin),
      sumOfProducts(v.x, sin, v.y, cos),
      v.z,
    );
  },
  "PVector setHeading(float)": (v: Vector, angle: number) =>
    v.set(
      v.length * fround(Math.cos(angle)),
      v.length * fround(Math.sin(angle)),
      v.z,
    ),
  "PVector cross(PVector)": (a: Vector, b: Vector) =>
    new Vector(
      sumOfProducts(a.y, b.z, -b.y, a.z),
      sumOfProducts(a.z, b.x, -b.z, a.x),
      sumOfProducts(a.x, b.y, -b.x, a.y),
    ),
  "float[] array()": ({ x, y, z }: Vector) => new Sequence([x, y, z]),
  "PVector lerp(PVector, float)": toward,
  "PVector lerp(float, float, float, float)": (
    v: Vector,
    x: number,
    y: number,
    z: number,
    amount: number,
  ) => toward(v, new Vector(x, y, z), amount),
  "float dot(float, float, float)": (
    v: Vector,
    x: number,
    y: number,
    z: number,
  ) => dot(v, new Vector(x, y, z)),
  "static PVector random3D()": random3D,
  "static PVector lerp(PVector, PVector, float)": (
    a: Vector,
    b: Vector,
    amount: number,
  ) => toward(a.copy(), b, amount),
  "static PVector fromAngle(float)": fromAngle,
  "static PVector random2D()": () =>
    fromAngle(generator().nextFloat() * 2 * PI),
  "static float angleBetween(PVector, PVector)": angleBetween,
};

export function defineVector(): void {
  library.define("class processing.core.PVector", VECTOR, {
    instances: Vector,
    allocate: () => new Vector(),
  });
}
