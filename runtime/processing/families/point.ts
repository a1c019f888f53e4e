// `java.awt.Point`, in which sketches keep a cell of a grid.
import { each, stored } from "../../binder/library.ts";
import { Instance } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { addFamily } from "./family.ts";

class Point extends Instance {
  constructor(public x = 0, public y = 0) {
    super();
  }

  override summary(): Record<string, number> {
    return { x: this.x, y: this.y };
  }

  override contentKey(): string {
    return this.toText();
  }

  override toText(): string {
    return `java.awt.Point[x=${this.x},y=${this.y}]`;
  }
}

function distance(from: Point, x: number, y: number): number {
  return Math.sqrt((from.x - x) ** 2 + (from.y - y) ** 2);
}

addFamily(() => {
  library.define("class java.awt.Point", {
    ...each(
      "new() | new(int, int)",
      (x?: number, y?: number) => new Point(x, y),
    ),
    ...each(
      "new(Point) | Point getLocation()",
      ({ x, y }: Point) => new Point(x, y),
    ),
    "int x": stored<Point>("x"),
    "int y": stored<Point>("y"),
    "double getX()": ({ x }: Point) => x,
    "double getY()": ({ y }: Point) => y,
    ...each(
      "void setLocation(double, double) | void move(int, int)",
      (point: Point, x: number, y: number) =>
        Object.assign(point, { x: Math.round(x) | 0, y: Math.round(y) | 0 }),
    ),
    "void translate(int, int)": (point: Point, dx: number, dy: number) =>
      Object.assign(point, { x: point.x + dx | 0, y: point.y + dy | 0 }),
    "double distance(double, double)": distance,
    "double distance(Point)": (from: Point, { x, y }: Point) =>
      distance(from, x, y),
  }, { instances: Point });
});
