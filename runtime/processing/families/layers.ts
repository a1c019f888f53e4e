// `PGraphics`: a picture with all the drawing functions of the window.
import type { Box } from "../../../engine/shapes.ts";
import { each, harmless, type Members } from "../../binder/library.ts";
import type { Color } from "../../color.ts";
import type { Ink } from "../../drawing/picture.ts";
import { Transform } from "../../drawing/transform.ts";
import type { Native } from "../../evaluator/code.ts";
import { fault, machine } from "../../evaluator/machine.ts";
import { library } from "../../java/objects.ts";
import { Canvas } from "../canvas.ts";
import { DRAWING } from "../dialect.ts";
import { Image } from "../images.ts";
import { THREE_D } from "../signatures.ts";
import { sketch } from "../sketch.ts";
import { addFamily } from "./family.ts";
import { KEPT_SHAPES } from "./kept_shapes.ts";
import { paste } from "./paste.ts";

/** The functions that fail before the first `beginDraw()`. */
const PAINTS =
  /^void (rect|square|ellipse|circle|arc|line|triangle|quad|image|text|shape)\(/;

/** A picture that is known by its shapes, as it has no file. */
class Drawing extends Image {
  constructor(
    readonly canvas: Canvas,
    width = canvas.width,
    height = canvas.height,
  ) {
    super("", width, height);
  }

  override copy(): Image {
    return new Drawing(this.canvas.snapshot(), this.width, this.height);
  }

  override draw({ picture }: Canvas, ink: Ink, box: Box, tint?: Color): void {
    paste(this.canvas, picture, ink, box, tint);
  }
}

class Layer extends Drawing {
  hasBegun = false;
}

function defineLayers(): void {
  library.define("class processing.core.PGraphics : PImage", {
    ...Object.fromEntries(
      Object.entries({ ...DRAWING, ...KEPT_SHAPES }).map((
        [signature, run],
      ) => [signature, onLayer(run as Native, PAINTS.test(signature))]),
    ),
    "void beginDraw()": (layer: Layer) => {
      layer.hasBegun = true;
      layer.canvas.transform = Transform.NONE;
    },
    "void endDraw()": ({ canvas }: Layer) => void canvas.picture.endFrame(),
    ...each(
      "void smooth() | void smooth(int) | void noSmooth() | void strokeCap(int) | void strokeJoin(int)",
      harmless,
    ),
  }, { instances: Layer });
}

function onLayer(run: Native, needsSurface: boolean): Native {
  return (layer: Layer, ...args: never[]) => {
    const current = sketch();
    if (!layer.hasBegun && needsSurface) {
      current.causeOfNull = "Call beginDraw() before drawing on a PGraphics.";
      throw fault("null");
    }
    current.canvas = layer.canvas;
    try {
      return run(...args);
    } finally {
      current.canvas = current.window;
    }
  };
}

const LAYERS: Members = each(
  "PGraphics createGraphics(int, int) | PGraphics createGraphics(int, int, String)",
  (width: number, height: number, renderer?: string) => {
    if (renderer === "P3D" || renderer === "OPENGL") THREE_D();
    machine.spend(50);
    return new Layer(new Canvas(width, height));
  },
);

addFamily(defineLayers, LAYERS);
