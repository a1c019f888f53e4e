// The rarer tools for drawing: matrices, patterned brushes and borders.
import { addFamily, FORMS } from "./family.ts";
import type { Box } from "../../../engine/shapes.ts";
import {
  each,
  forNames,
  harmless,
  type Members,
} from "../../binder/library.ts";
import { channels } from "../../color.ts";
import { library } from "../../csharp/objects.ts";
import { gradientColor } from "../../drawing/gradients.ts";
import { Transform } from "../../drawing/transform.ts";
import { Instance, type Value } from "../../evaluator/values.ts";
import type { Point } from "../../screen.ts";
import { KNOWN_COLORS } from "../color_names.ts";
import { Brush, ColorValue, namedColor } from "../colors.ts";
import type { Graphics } from "../graphics.ts";

const DRAWING = "System.Drawing.Drawing2D";

class Matrix extends Instance {
  constructor(public transform = Transform.NONE) {
    super();
  }
}

function rotateAt(
  matrix: Matrix,
  degrees: number,
  { x, y }: Point = { x: 0, y: 0 },
): void {
  matrix.transform = matrix.transform.translated(x, y)
    .rotated(degrees * Math.PI / 180).translated(-x, -y);
}

const MATRIX: Members = {
  "new()": () => new Matrix(),
  ...each("void Rotate(float) | void RotateAt(float, PointF)", rotateAt),
  ...forNames("Translate Scale", (name, i) => ({
    [`void ${name}(float, float)`]: (matrix: Matrix, x: number, y: number) =>
      matrix.transform = matrix.transform[i === 0 ? "translated" : "scaled"](
        x,
        y,
      ),
  })),
  "void Reset()": (matrix: Matrix) => matrix.transform = Transform.NONE,
  "void Dispose()": harmless,
};

function drawBorder(
  g: Graphics,
  { x, y, width, height }: Box,
  { argb }: ColorValue,
  style: number,
): void {
  if (style === 0) return;
  g.picture.rect(g.ink(undefined, argb, 1), {
    x,
    y,
    width: width - 1,
    height: height - 1,
  });
}

function brightness({ argb }: ColorValue): number {
  const { red, green, blue } = channels(argb);
  return Math.fround(
    (Math.max(red, green, blue) + Math.min(red, green, blue)) / 510,
  );
}

function knownColor({ name = "" }: ColorValue): number {
  return KNOWN_COLORS.indexOf(name) + 1;
}

addFamily(() => {
  library.define(`class ${DRAWING}.Matrix`, MATRIX, { instances: Matrix });
  library.extend(library.type("Graphics"), {
    "Matrix Transform": {
      get: ({ transform }: Graphics) => new Matrix(transform),
      set: (g: Graphics, { transform }: Matrix) => g.transform = transform,
    },
  });
  library.defineEnum(
    `${DRAWING}.HatchStyle`,
    `Horizontal Vertical ForwardDiagonal BackwardDiagonal Cross DiagonalCross
    Percent05 Percent10 Percent20 Percent25 Percent30 Percent40 Percent50 Percent60 Percent70 Percent75 Percent80
    Percent90 LightDownwardDiagonal LightUpwardDiagonal DarkDownwardDiagonal DarkUpwardDiagonal WideDownwardDiagonal
    WideUpwardDiagonal LightVertical LightHorizontal NarrowVertical NarrowHorizontal DarkVertical DarkHorizontal
    DashedDownwardDiagonal DashedUpwardDiagonal DashedHorizontal DashedVertical SmallConfetti LargeConfetti ZigZag Wave DiagonalBrick
    HorizontalBrick Weave Plaid Divot DottedGrid DottedDiamond Shingle Trellis Sphere SmallGrid SmallCheckerBoard
    LargeCheckerBoard OutlinedDiamond SolidDiamond LargeGrid=4`,
  );
  // Its two colours are treated as a gradient's are.
  library.define(
    `class ${DRAWING}.HatchBrush : Brush`,
    each(
      "new(HatchStyle, Color) | new(HatchStyle, Color, Color)",
      (_: Value, fore: ColorValue, back = namedColor("Black")) =>
        new Brush(new ColorValue(gradientColor(fore.argb, back.argb))),
    ),
  );
  library.defineEnum(`${DRAWING}.LineJoin`, "Miter Bevel Round MiterClipped");
  library.defineEnum(
    `${DRAWING}.PenAlignment`,
    "Center Inset Outset Left Right",
  );
  library.extend(
    library.type("Pen"),
    each("LineJoin LineJoin | PenAlignment Alignment | float[] DashPattern", {
      set: harmless,
    }),
  );
  library.defineEnum(
    `${FORMS}.ButtonBorderStyle`,
    "None Dotted Dashed Solid Inset Outset",
  );
  library.define(`class ${FORMS}.ControlPaint`, {
    "static void DrawBorder(Graphics, Rectangle, Color, ButtonBorderStyle)":
      drawBorder,
  });
  library.extend(library.type("Color"), {
    "float GetBrightness()": brightness,
    "bool IsKnownColor": (color: ColorValue) => knownColor(color) > 0,
    "bool IsNamedColor": ({ name }: ColorValue) => name !== undefined,
    "KnownColor ToKnownColor()": knownColor,
  });
});
