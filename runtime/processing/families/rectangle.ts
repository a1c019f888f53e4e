// `java.awt.Rectangle`, which sketches borrow for its tests of overlap.
import { each, forNames, stored } from "../../binder/library.ts";
import { Instance } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { addFamily } from "./family.ts";

export class Rectangle extends Instance {
  constructor(public x = 0, public y = 0, public width = 0, public height = 0) {
    super();
  }

  get right(): number {
    return this.x + this.width;
  }

  get bottom(): number {
    return this.y + this.height;
  }

  get isEmpty(): boolean {
    return this.width <= 0 || this.height <= 0;
  }

  override summary(): Record<string, number> {
    const { x, y, width, height } = this;
    return { x, y, width, height };
  }

  override contentKey(): string {
    return Object.entries(this.summary()).map((part) => part.join("=")).join();
  }

  override toText(): string {
    return `java.awt.Rectangle[${this.contentKey()}]`;
  }
}

function intersection(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return new Rectangle(
    x,
    y,
    Math.min(a.right, b.right) - x,
    Math.min(a.bottom, b.bottom) - y,
  );
}

function intersects(a: Rectangle, b: Rectangle): boolean {
  return !intersection(a, b).isEmpty;
}

function contains(a: Rectangle, b: Rectangle): boolean {
  return !b.isEmpty && b.x >= a.x && b.y >= a.y && b.right <= a.right &&
    b.bottom <= a.bottom;
}

function defineRectangle(): void {
  library.define("class java.awt.Rectangle", {
    ...each(
      "new() | new(int, int, int, int)",
      (...parts: number[]) => new Rectangle(...parts),
    ),
    "new(int, int)": (width: number, height: number) =>
      new Rectangle(0, 0, width, height),
    "new(Rectangle)": ({ x, y, width, height }: Rectangle) =>
      new Rectangle(x, y, width, height),
    ...forNames("X Y Width Height", (name) => {
      const field = stored<Rectangle>(name.toLowerCase() as "x");
      return {
        [`int ${name.toLowerCase()}`]: field,
        [`double get${name}()`]: field.get!,
      };
    }),
    "double getCenterX()": ({ x, width }: Rectangle) => x + width / 2,
    "double getCenterY()": ({ y, height }: Rectangle) => y + height / 2,
    "boolean isEmpty()": ({ isEmpty }: Rectangle) => isEmpty,
    "void setLocation(int, int)": (box: Rectangle, x: number, y: number) =>
      Object.assign(box, { x, y }),
    "void setSize(int, int)": (box: Rectangle, width: number, height: number) =>
      Object.assign(box, { width, height }),
    "void setBounds(int, int, int, int)": (
      box: Rectangle,
      ...parts: number[]
    ) => Object.assign(box, new Rectangle(...parts)),
    "void translate(int, int)": (box: Rectangle, dx: number, dy: number) =>
      Object.assign(box, { x: box.x + dx | 0, y: box.y + dy | 0 }),
    "boolean contains(double, double)": (
      box: Rectangle,
      x: number,
      y: number,
    ) => x >= box.x && y >= box.y && x < box.right && y < box.bottom,
    "Rectangle intersection(Rectangle)": intersection,
    ...forNames("contains intersects", (name, i) => {
      const test = [contains, intersects][i];
      return {
        [`boolean ${name}(Rectangle)`]: test,
        [`boolean ${name}(double, double, double, double)`]: (
          box: Rectangle,
          ...parts: number[]
        ) => test(box, new Rectangle(...parts)),
      };
    }),
  }, { instances: Rectangle });
}

addFamily(defineRectangle);
