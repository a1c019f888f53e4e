// Pictures, each of which is known only by its name and size.
import { each, type Members, stored } from "../binder/library.ts";
import { Transform } from "../drawing/transform.ts";
import { Instance } from "../evaluator/values.ts";
import { library, thrown } from "../java/objects.ts";
import { C } from "./constants.ts";
import { failToLoad, findFile } from "./files.ts";
import { boxOf } from "./shapes.ts";
import { takingFloats } from "./signatures.ts";
import { sketch } from "./sketch.ts";

const PICTURES = /\.(png|jpe?g|gif|bmp|tga|tiff?|webp|avif|svg)$/i;
const UNREADABLE = /\.(webp|avif|svg)$/i;
const GUESSED_SIZE = 100;

class Image extends Instance {
  constructor(
    readonly path: string,
    public width: number,
    public height: number,
    public isSizeKnown: boolean,
  ) {
    super();
  }

  resize(width: number, height: number): void {
    this.isSizeKnown ||= width > 0 && height > 0;
    [this.width, this.height] = [
      width || this.width * height / this.height | 0,
      height || this.height * width / this.width | 0,
    ];
  }
}

export function defineImages(): void {
  library.define("class processing.core.PImage", {
    "int width": stored<Image>("width"),
    "int height": stored<Image>("height"),
    "void resize(int, int)": (image: Image, width: number, height: number) =>
      image.resize(width, height),
    ...each(
      "PImage copy() | PImage get()",
      ({ path, width, height, isSizeKnown }: Image) =>
        new Image(path, width, height, isSizeKnown),
    ),
  }, { instances: Image });
}

function loadImage(name: string): Image | null {
  const file = UNREADABLE.test(name)
    ? failToLoad(name, "is of a kind that loadImage() can't read")
    : findFile(name, PICTURES);
  if (!file) return null;
  const { path, width = GUESSED_SIZE, height = GUESSED_SIZE } = file;
  return new Image(path, width, height, file.width !== undefined);
}

function image(
  { path, width, height }: Image,
  a: number,
  b: number,
  c?: number,
  d?: number,
): void {
  const current = sketch();
  const { imageMode, hidesImages } = current.style;
  if (hidesImages) return;
  const mode = c === undefined && imageMode === C.CORNERS
    ? C.CORNER
    : imageMode;
  current.picture.image(
    current.ink(),
    path,
    boxOf(mode, a, b, c ?? width, d ?? height),
  );
}

function background(image: Image): void {
  const current = sketch();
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
  picture.image(ink, image.path, { x: 0, y: 0, width, height });
}

export const IMAGES: Members = {
  ...each(
    "PImage loadImage(String) | PImage loadImage(String, String) | PImage requestImage(String)",
    loadImage,
  ),
  ...takingFloats("void image(PImage,", [2, 4], image),
  "void background(PImage)": background,
  "void imageMode(int)": (mode: number) => sketch().style.imageMode = mode,
};
