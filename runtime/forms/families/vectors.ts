// `Vector2`, which games borrow for their positions and speeds.
import { addFamily } from "./family.ts";
import { each, forNames, type Members, stored } from "../../binder/library.ts";
import { formatNumber } from "../../csharp/format.ts";
import { library } from "../../csharp/objects.ts";
import { Instance } from "../../evaluator/values.ts";

const { fround } = Math;

class Vector extends Instance {
  x: number;
  y: number;

  constructor(x = 0, y = x) {
    super();
    [this.x, this.y] = [fround(x), fround(y)];
  }

  override copy(): Vector {
    return new Vector(this.x, this.y);
  }

  override summary(): Record<string, number> {
    return { X: this.x, Y: this.y };
  }

  override contentKey(): string {
    return `${this.x},${this.y}`;
  }

  override toText(): string {
    return `<${
      [this.x, this.y].map((part) => formatNumber(part, "float", "G")).join(
        ", ",
      )
    }>`;
  }
}

type Operation = (a: number, b: number) => number;

/** A lone number stands for both parts. */
function partwise(
  run: Operation,
): (a: Vector | number, b: Vector | number) => Vector {
  return (...operands) => {
    const [a, b] = operands.map((operand) =>
      typeof operand === "number" ? new Vector(operand) : operand
    );
    return new Vector(run(a.x, b.x), run(a.y, b.y));
  };
}

const subtract = partwise((a, b) => a - b);
const multiply = partwise((a, b) => a * b);
const divide = partwise((a, b) => a / b);

function dot(a: Vector, b: Vector): number {
  return fround(fround(a.x * b.x) + fround(a.y * b.y));
}

function length(vector: Vector): number {
  return fround(Math.sqrt(dot(vector, vector)));
}

function operator(
  names: string,
  operands: string[],
  run: Members[string],
): Members {
  return forNames(
    names,
    (name) =>
      each(
        operands.map((list) => `static Vector2 ${name}(${list})`).join("|"),
        run,
      ),
  );
}

const [PAIR, SCALED] = ["Vector2, Vector2", "Vector2, float"];

addFamily(() => {
  library.define("struct System.Numerics.Vector2", {
    ...each(
      "new(float) | new(float, float) | static Vector2 Zero",
      (x?: number, y?: number) => new Vector(x, y),
    ),
    "static Vector2 One": () => new Vector(1),
    "static Vector2 UnitX": () => new Vector(1, 0),
    "static Vector2 UnitY": () => new Vector(0, 1),
    "float X": stored<Vector>("x"),
    "float Y": stored<Vector>("y"),
    ...operator("operator+ Add", [PAIR], partwise((a, b) => a + b)),
    ...operator("operator- Subtract", [PAIR], subtract),
    ...operator(
      "operator* Multiply",
      [PAIR, SCALED, "float, Vector2"],
      multiply,
    ),
    ...operator("operator/ Divide", [PAIR, SCALED], divide),
    ...operator(
      "operator- Negate",
      ["Vector2"],
      (vector: Vector) => subtract(0, vector),
    ),
    "float Length()": length,
    "float LengthSquared()": (vector: Vector) => dot(vector, vector),
    [`static float Dot(${PAIR})`]: dot,
    [`static float Distance(${PAIR})`]: (a: Vector, b: Vector) =>
      length(subtract(a, b)),
    "static Vector2 Normalize(Vector2)": (vector: Vector) =>
      divide(vector, length(vector)),
    [`static Vector2 Reflect(${PAIR})`]: (vector: Vector, normal: Vector) =>
      subtract(vector, multiply(normal, 2 * dot(vector, normal))),
  }, { instances: Vector, allocate: () => new Vector(), isCopied: true });
});
