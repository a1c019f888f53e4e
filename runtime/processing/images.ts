// Pictures, of which one from a file is known only by its name and size.
import type { Box, Size } from "../../engine/shapes.ts";
import {
  type Accessors,
  each,
  type Members,
  stored,
} from "../binder/library.ts";
import type { Color } from "../color.ts";
import { PICTURE } from "../common/assets.ts";
import { guessedSize, mayBeBackdrop } from "../common/guessed_sizes.ts";
import type { Ink } from "../drawing/picture.ts";
import { Transform } from "../drawing/transform.ts";
import { Instance } from "../evaluator/values.ts";
import { library, thrown } from "../java/objects.ts";
import { cropped } from "../metrics/crops.ts";
import { unsupported } from "../problem.ts";
import { type Canvas, canvas } from "./canvas.ts";
import { C } from "./constants.ts";
import { failToLoad, findFile } from "./files.ts";
import { boxOf } from "./shapes.ts";
import { takingFloats } from "./signatures.ts";

const UNREADABLE = /\.(webp|avif|svg)$/i;
export const GUESSED_SIZE = 100;

export class Image extends Instance {
  constructor(
    private readonly path: string,
    public width: number,
    public height: number,
    public isSizeKnown = true,
  ) {
    super();
  }

  /** For a sketch that depends on it. One that has been resized no longer has the size that we guessed. */
  ownSize(): Size {
    return this.isGuessed ? guessedSize(this) : this;
  }

  get isGuessed(): boolean {
    return !this.isSizeKnown && this.width === GUESSED_SIZE &&
      this.height === GUESSED_SIZE;
  }

  resize(width: number, height: number): void {
    this.isSizeKnown ||= width > 0 && height > 0;
    [this.width, this.height] = [
      width || this.width * height / this.height | 0,
      height || this.height * width / this.width | 0,
    ];
  }

  override copy(): Image {
    return new Image(this.path, this.width, this.height, this.isSizeKnown);
  }

  /** For one from a file. */
  part(box: Box): Image {
    if (this.constructor !== Image) throw unsupported("a part of this picture");
    return new Image(cropped(this.path, this, box), box.width, box.height);
  }

  /** A file's own colours aren't known, so a tint changes nothing here. */
  draw({ picture }: Canvas, ink: Ink, box: Box, _tint?: Color): void {
    picture.image(ink, this.path, box);
  }
}

function side(key: keyof Size): Accessors {
  return { ...stored<Image>(key), get: (image: Image) => image.ownSize()[key] };
}

export function defineImages(): void {
  library.define("class processing.core.PImage", {
    "int width": side("width"),
    "int height": side("height"),
    "void resize(int, int)": (image: Image, width: number, height: number) =>
      image.resize(width, height),
    ...each(
      "PImage copy() | PImage get()",
      (image: Image) => image.copy(),
    ),
    "PImage get(int, int, int, int)": (
      image: Image,
      ...[x, y, width, height]: number[]
    ) => image.part({ x, y, width, height }),
  }, { instances: Image });
}

function loadImage(name: string): Image | null {
  const file = UNREADABLE.test(name)
    ? failToLoad(name, "is of a kind that loadImage() can't read")
    : findFile(name, PICTURE);
  if (!file) return null;
  const { path, width = GUESSED_SIZE, height = GUESSED_SIZE } = file;
  return new Image(path, width, height, file.width !== undefined);
}

function drawImage(
  image: Image,
  a: number,
  b: number,
  c?: number,
  d?: number,
): void {
  const current = canvas();
  const { imageMode, tint } = current.style;
  if (tint !== undefined && tint >>> 24 === 0) return;
  const mode = c === undefined && imageMode === C.CORNERS
    ? C.CORNER
    : imageMode;
  const { width, height } = c === undefined
    ? sizeToDraw(image, boxOf(mode, a, b, current.width, current.height))
    : { width: c, height: d! };
  image.draw(current, current.ink(), boxOf(mode, a, b, width, height), tint);
}

/** `asBackdrop` is where it would be if it had the canvas's size. */
function sizeToDraw(image: Image, asBackdrop: Box): Size {
  const isBackdrop = image.isGuessed && asBackdrop.x === 0 &&
    asBackdrop.y === 0 &&
    canvas().transform === Transform.NONE && mayBeBackdrop();
  return isBackdrop ? asBackdrop : image.ownSize();
}

function background(image: Image): void {
  const current = canvas();
  const { width, height, picture } = current;
  // A dense display has two pixels each way for each of the sketch's.
  const fits = [1, 2].some((density) =>
    image.width === density * width && image.height === density * height
  );
  if (image.isSizeKnown && !fits) {
    throw thrown(
      "RuntimeException",
      "background image must be the same size as your application",
    );
  }
  picture.clear();
  const ink = { ...current.ink(), transform: Transform.NONE };
  image.draw(current, ink, { x: 0, y: 0, width, height });
}

export const IMAGES: Members = {
  ...each(
    "PImage loadImage(String) | PImage loadImage(String, String) | PImage requestImage(String)",
    loadImage,
  ),
  ...takingFloats("void image(PImage,", [2, 4], drawImage),
  "void image(PImage, float, float, float, float, int, int, int, int)": (
    image: Image,
    ...[a, b, c, d, x, y, right, bottom]: number[]
  ) =>
    drawImage(
      image.part({ x, y, width: right - x, height: bottom - y }),
      a,
      b,
      c,
      d,
    ),
  "void background(PImage)": background,
  "void imageMode(int)": (mode: number) => canvas().style.imageMode = mode,
};
