// `java.awt.Polygon`, which sketches borrow to ask whether a point is inside an outline.
import { addItem } from "../../common/lists.ts";
import { boxAround } from "../../drawing/curves.ts";
import { machine } from "../../evaluator/machine.ts";
import { Instance, Sequence } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import type { Point } from "../../screen.ts";
import { addFamily } from "./family.ts";
import { Rectangle } from "./rectangle.ts";

class Polygon extends Instance {
  readonly corners = new Sequence<Point>();

  get points(): Point[] {
    machine.spend(this.corners.items.length);
    return this.corners.items;
  }
}

function polygonOf(
  xs: Sequence<number>,
  ys: Sequence<number>,
  count: number,
): Polygon {
  if (count < 0 || count > Math.min(xs.items.length, ys.items.length)) {
    throw unsupported("a Polygon with more corners than its arrays have");
  }
  const polygon = new Polygon();
  for (let i = 0; i < count; i++) {
    addItem(polygon.corners, { x: xs.items[i], y: ys.items[i] });
  }
  return polygon;
}

/** A ray from an inner point crosses an odd number of edges. The left and top edges are inside. */
function contains({ points }: Polygon, x: number, y: number): boolean {
  const crossed = points.filter((a, i) => {
    const b = points.at(i - 1)!;
    return a.y > y !== b.y > y &&
      x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}

addFamily(() => {
  library.define("class java.awt.Polygon", {
    "new()": () => new Polygon(),
    "new(int[], int[], int)": polygonOf,
    "int npoints": ({ corners }: Polygon) => corners.items.length,
    "void addPoint(int, int)": ({ corners }: Polygon, x: number, y: number) =>
      addItem(corners, { x, y }),
    "void reset()": ({ corners }: Polygon) => corners.items = [],
    "void translate(int, int)": (polygon: Polygon, dx: number, dy: number) =>
      polygon.corners.items = polygon.points.map(({ x, y }) => ({
        x: x + dx | 0,
        y: y + dy | 0,
      })),
    "boolean contains(double, double)": contains,
    "Rectangle getBounds()": ({ points }: Polygon) =>
      Object.assign(new Rectangle(), points.length > 0 && boxAround(points)),
  }, { instances: Polygon });
});
