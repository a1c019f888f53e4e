// A blank picture that is filled from a part of another, which is how a sprite sheet is often cut up.
import type { Box } from "../../../engine/shapes.ts";
import type { Ink } from "../../drawing/picture.ts";
import { library } from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import type { Canvas } from "../canvas.ts";
import { C } from "../constants.ts";
import { Image } from "../images.ts";
import { addFamily } from "./family.ts";

class Tile extends Image {
  content: Image | undefined;

  constructor(
    width: number,
    height: number,
    private readonly isClear: boolean,
  ) {
    super("", width, height);
  }

  override copy(): Tile {
    return Object.assign(new Tile(this.width, this.height, this.isClear), {
      content: this.content,
    });
  }

  override draw(canvas: Canvas, ink: Ink, box: Box): void {
    if (!this.content && !this.isClear) {
      throw unsupported("drawing a blank picture");
    }
    this.content?.draw(canvas, ink, box);
  }
}

function copy(
  tile: Image,
  sheet: Image,
  ...[x, y, width, height, ...place]: number[]
): void {
  if (
    !(tile instanceof Tile) ||
    String(place) !== String([0, 0, tile.width, tile.height])
  ) {
    throw unsupported("copying onto a part of a picture");
  }
  tile.content = sheet.part({ x, y, width, height });
}

addFamily(() => {
  library.extend(library.type("PImage"), {
    "void copy(PImage, int, int, int, int, int, int, int, int)": copy,
  });
}, {
  "PImage createImage(int, int, int)": (
    width: number,
    height: number,
    format: number,
  ) => new Tile(width, height, format === C.ARGB),
});
