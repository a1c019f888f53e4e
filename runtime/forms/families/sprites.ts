// Parts of pictures, and pictures that are turned. Like any other, a turned one shows upright.
import { addFamily } from "./family.ts";
import type { Box } from "../../../engine/shapes.ts";
import { each, forNames } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { cropped } from "../../metrics/crops.ts";
import { unsupported } from "../../problem.ts";
import { usable } from "../disposal.ts";
import type { Graphics } from "../graphics.ts";
import { Bitmap, resized } from "../media.ts";

const ARGB_FORMAT = 2498570;

function partOf(bitmap: Bitmap, box: Box): Bitmap {
  const { file, picture, width, height } = usable(bitmap);
  if (!box.x && !box.y && box.width === width && box.height === height) {
    return resized(bitmap, bitmap);
  }
  if (file === undefined || picture.shapes.length > 0) {
    throw unsupported("a part of a bitmap that has been drawn on");
  }
  return new Bitmap(box.width, box.height, cropped(file, bitmap, box));
}

function drawPart(g: Graphics, bitmap: Bitmap, place: Box, part: Box): void {
  if (part.width > 0 && part.height > 0) {
    g.drawImage(partOf(bitmap, part), place);
  }
}

function turn(bitmap: Bitmap, way: number): void {
  const { picture, width, height } = usable(bitmap);
  if (picture.shapes.length > 0) {
    throw unsupported("turning a bitmap that has been drawn on");
  }
  if (way % 2 === 1) Object.assign(bitmap, { width: height, height: width });
}

/** Each way is so many quarter turns, and 4 more for a flip from side to side. */
function turnNames(): string {
  const flips = { None: 0, X: 4, Y: 6, XY: 2 };
  return ["None", "90", "180", "270"].flatMap((angle, quarters) =>
    Object.entries(flips).map(([axis, way]) =>
      `Rotate${angle}Flip${axis}=${way & 4 | quarters + way & 3}`
    )
  ).join(" ");
}

addFamily(() => {
  library.defineEnum("System.Drawing.RotateFlipType", turnNames());
  library.extend(library.type("Image"), {
    "void RotateFlip(RotateFlipType)": turn,
    // It is only ever handed on to `Clone`.
    "PixelFormat PixelFormat": () => ARGB_FORMAT,
  });
  library.extend(
    library.type("Bitmap"),
    each(
      "Bitmap Clone(Rectangle, PixelFormat) | Bitmap Clone(RectangleF, PixelFormat)",
      partOf,
    ),
  );
  library.extend(
    library.type("Graphics"),
    forNames("Rectangle RectangleF", (box) => ({
      [`void DrawImage(Image, ${box}, ${box}, GraphicsUnit)`]: drawPart,
      [`void DrawImage(Image, float, float, ${box}, GraphicsUnit)`]: (
        g: Graphics,
        bitmap: Bitmap,
        x: number,
        y: number,
        part: Box,
      ) =>
        drawPart(
          g,
          bitmap,
          { x, y, width: part.width, height: part.height },
          part,
        ),
      "void DrawImage(Image, Rectangle, float, float, float, float, GraphicsUnit)":
        (
          g: Graphics,
          bitmap: Bitmap,
          place: Box,
          ...[x, y, width, height]: number[]
        ) => drawPart(g, bitmap, place, { x, y, width, height }),
    })),
  );
});
