// The rarer members of `Graphics`, pens, colours and pictures.
import { addFamily, FORMS } from "./family.ts";
import "./handles.ts";
import type { Box } from "../../../engine/shapes.ts";
import {
  each,
  forNames,
  harmless,
  type Members,
} from "../../binder/library.ts";
import { library, plainObject } from "../../csharp/objects.ts";
import { bezierPoints, splinePoints } from "../../drawing/curves.ts";
import { Instance, type Sequence } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import type { Point } from "../../screen.ts";
import { Brush, type ColorValue, type Font, Pen } from "../colors.ts";
import { usable } from "../disposal.ts";
import { FLOATS } from "../geometry.ts";
import { drawString, type Graphics, StringFormat } from "../graphics.ts";
import { type Bitmap, resized, saveBitmap } from "../media.ts";

const DRAWING = "System.Drawing.Drawing2D";
const DOTS_PER_INCH = 96;
const TEXT_FLAGS = {
  HorizontalCenter: 1,
  Right: 2,
  VerticalCenter: 4,
  Bottom: 8,
  WordBreak: 16,
};
/** The values of `GraphicsUnit` that mean a pixel on the screen. */
const PIXEL_UNITS = [1, 2];

function closedCurve(
  g: Graphics,
  tool: Brush | Pen,
  { items }: Sequence<Point>,
): void {
  const ring = [...items.slice(-1), ...items, ...items.slice(0, 2)];
  g.picture.polygon(g.inkOf(tool), splinePoints(ring), true);
}

function drawBeziers(g: Graphics, pen: Pen, points: Point[]): void {
  const line = points.slice(0, 1);
  for (let i = 0; i + 3 < points.length; i += 3) {
    line.push(
      ...bezierPoints(points[i], points[i + 1], points[i + 2], points[i + 3]),
    );
  }
  g.picture.polygon(g.inkOf(pen), line, false);
}

function drawText(
  g: Graphics,
  text: string | null,
  font: Font,
  box: Box,
  color: ColorValue,
  flags = TEXT_FLAGS.HorizontalCenter | TEXT_FLAGS.VerticalCenter,
): void {
  const format = Object.assign(new StringFormat(), {
    across: flags & 3,
    down: flags >> 2 & 3,
    wraps: (flags & TEXT_FLAGS.WordBreak) !== 0,
  });
  drawString(g, text, font, new Brush(color), box, format);
}

const CURVES: Members = {
  ...forNames("Point[] PointF[]", (points) => ({
    ...each(
      `void DrawClosedCurve(Pen, ${points}) | void FillClosedCurve(Brush, ${points})`,
      closedCurve,
    ),
    [`void DrawBeziers(Pen, ${points})`]: (
      g: Graphics,
      pen: Pen,
      { items }: Sequence<Point>,
    ) => drawBeziers(g, pen, items),
  })),
  [`void DrawBezier(Pen${", float".repeat(8)})`]: (
    g: Graphics,
    pen: Pen,
    ...numbers: number[]
  ) =>
    drawBeziers(
      g,
      pen,
      [0, 2, 4, 6].map((i) => ({ x: numbers[i], y: numbers[i + 1] })),
    ),
};

function defineSettings(): void {
  library.defineEnum(`${DRAWING}.DashCap`, "Flat Round=2 Triangle");
  library.define(`class ${DRAWING}.CustomLineCap`, {
    "void Dispose()": harmless,
  });
  library.define(
    `class ${DRAWING}.AdjustableArrowCap : CustomLineCap`,
    each("new(float, float) | new(float, float, bool)", () => new Instance()),
  );
  library.extend(library.type("Pen"), {
    "void SetLineCap(LineCap, LineCap, DashCap)": harmless,
    ...each(
      "DashCap DashCap | float DashOffset | CustomLineCap CustomStartCap | CustomLineCap CustomEndCap",
      { set: harmless },
    ),
    "object Clone()": ({ color, width }: Pen) => new Pen(color, width),
  });
  library.extend(library.type("Brush"), {
    "object Clone()": ({ color, type }: Brush) =>
      Object.assign(new Brush(color), { type }),
  });
  library.extend(library.type("Graphics"), {
    ...CURVES,
    ...each("float DpiX | float DpiY", () => DOTS_PER_INCH),
    "GraphicsUnit PageUnit": {
      set(_: Graphics, unit: number) {
        if (!PIXEL_UNITS.includes(unit)) {
          throw unsupported("drawing in other units than pixels");
        }
      },
    },
  });
}

function defineTexts(): void {
  library.defineEnum(
    `${FORMS}.TextFormatFlags`,
    `Default Left=0 Top=0 ${
      Object.entries(TEXT_FLAGS).map((flag) => flag.join("=")).join(" ")
    } SingleLine=32 NoPadding=268435456`,
  );
  library.extend(
    library.type("TextRenderer"),
    each(
      `static void DrawText(Graphics, string?, Font, Rectangle, Color) |
    static void DrawText(Graphics, string?, Font, Rectangle, Color, TextFormatFlags)`,
      drawText,
    ),
  );
  library.extend(library.type("StringFormat"), {
    ...each(
      "static StringFormat GenericDefault | static StringFormat GenericTypographic",
      () => new StringFormat(),
    ),
    "new(StringFormat)": (other: StringFormat) =>
      Object.assign(new StringFormat(), other),
  });
  library.extend(
    library.type("Font"),
    each(
      "float GetHeight() | float GetHeight(Graphics)",
      ({ lineHeight }: Font) => lineHeight,
    ),
  );
}

function definePictures(): void {
  library.define(
    "class System.Drawing.Imaging.ImageFormat",
    forNames(
      "Bmp Gif Icon Jpeg Png Tiff",
      (name) => ({
        [`static ImageFormat ${name}`]: () => plainObject("ImageFormat"),
      }),
    ),
  );
  library.extend(library.type("Image"), {
    ...each(
      "void Save(string) | void Save(string, ImageFormat)",
      saveBitmap,
    ),
    "Image GetThumbnailImage(int, int, Func<bool>?, IntPtr)": (
      bitmap: Bitmap,
      width: number,
      height: number,
    ) => resized(bitmap, { width, height }),
    "SizeF PhysicalDimension": (bitmap: Bitmap) =>
      FLOATS.size(bitmap.ownSize()),
  });
  // These handles only ever become a cursor or a window's icon, and we show neither.
  library.extend(library.type("Bitmap"), {
    "IntPtr GetHicon()": (
      bitmap: Bitmap,
    ) => (usable(bitmap), library.type("IntPtr").allocate!()),
  });
  library.extend(library.type("Cursor"), {
    "new(IntPtr)": () => new Instance(),
  });
  library.extend(library.type("Icon"), {
    "static Icon FromHandle(IntPtr)": () => plainObject("Icon"),
    "IntPtr Handle": () => library.type("IntPtr").allocate!(),
  });
}

addFamily(() => {
  defineSettings();
  defineTexts();
  definePictures();
});
