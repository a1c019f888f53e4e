import type { Box } from "../../engine/shapes.ts";
import { forNames } from "../binder/library.ts";
import { library } from "../csharp/objects.ts";
import { Instance } from "../evaluator/values.ts";

/** The room inside a control's edges, or around them. */
export class Padding extends Instance {
  constructor(
    readonly left = 0,
    readonly top = left,
    readonly right = left,
    readonly bottom = top,
  ) {
    super();
  }

  get horizontal(): number {
    return this.left + this.right;
  }

  get vertical(): number {
    return this.top + this.bottom;
  }

  inside({ x, y, width, height }: Box): Box {
    return {
      x: x + this.left,
      y: y + this.top,
      width: Math.max(width - this.horizontal, 0),
      height: Math.max(height - this.vertical, 0),
    };
  }

  override contentKey(): string {
    return [this.left, this.top, this.right, this.bottom].join();
  }
}

export function definePadding(): void {
  library.define("struct System.Windows.Forms.Padding", {
    "new(int)": (all: number) => new Padding(all),
    "new(int, int, int, int)": (...sides: number[]) => new Padding(...sides),
    "static Padding Empty": () => new Padding(),
    ...forNames("Left Top Right Bottom Horizontal Vertical", (name) => ({
      [`int ${name}`]: (padding: Padding) =>
        padding[name.toLowerCase() as "left"],
    })),
  }, { instances: Padding, allocate: () => new Padding() });
}
