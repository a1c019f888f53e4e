// A picture that is drawn out of sight, and then copied to the screen at once.
import { addFamily } from "./family.ts";
import type { Box } from "../../../engine/shapes.ts";
import { each, harmless } from "../../binder/library.ts";
import { library, plainObject } from "../../csharp/objects.ts";
import { Transform } from "../../drawing/transform.ts";
import { Instance, type Value } from "../../evaluator/values.ts";
import { dispose } from "../disposal.ts";
import { Graphics } from "../graphics.ts";
import { Bitmap } from "../media.ts";

const BLACK = 0xff000000;

class Buffer extends Instance {
  readonly bitmap: Bitmap;
  readonly graphics: Graphics;

  constructor(readonly target: Graphics, readonly box: Box) {
    super();
    this.bitmap = new Bitmap(Math.max(box.width, 1), Math.max(box.height, 1));
    this.graphics = new Graphics(this.bitmap.picture, this.bitmap);
    this.graphics.transform = Transform.NONE.translated(-box.x, -box.y);
  }
}

/** A buffer has no clear parts, so it hides all that was there. */
function render(buffer: Buffer, target = buffer.target): void {
  const { transform } = target;
  target.transform = Transform.NONE;
  target.picture.rect(target.ink(BLACK), buffer.box);
  target.drawImage(buffer.bitmap, buffer.box);
  target.transform = transform;
}

addFamily(() => {
  const context = () => plainObject("BufferedGraphicsContext");
  library.define("class System.Drawing.BufferedGraphicsManager", {
    "static BufferedGraphicsContext Current": context,
  });
  library.define("class System.Drawing.BufferedGraphicsContext", {
    "new()": context,
    "BufferedGraphics Allocate(Graphics, Rectangle)": (
      _: Value,
      target: Graphics,
      { x, y, width, height }: Box,
    ) => new Buffer(target, { x, y, width, height }),
    "Size MaximumBuffer": { set: harmless },
    "void Dispose()": harmless,
  });
  library.define("class System.Drawing.BufferedGraphics", {
    "Graphics Graphics": ({ graphics }: Buffer) => graphics,
    ...each("void Render() | void Render(Graphics)", render),
    "void Dispose()": ({ graphics }: Buffer) => dispose(graphics),
  }, { instances: Buffer });
});
