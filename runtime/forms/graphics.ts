// The `Graphics` object, which draws on a control or a bitmap.
import type { Box, Size } from "../../engine/shapes.ts";
import {
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../binder/library.ts";
import type { Color } from "../color.ts";
import { mayBeBackdrop } from "../common/guessed_sizes.ts";
import { library, thrown } from "../csharp/objects.ts";
import {
  arcPoints,
  bezierPoints,
  centreOf,
  splinePoints,
} from "../drawing/curves.ts";
import type { Ink, Picture } from "../drawing/picture.ts";
import { placed } from "../drawing/placing.ts";
import { lineWidth, textLines, textWidth } from "../drawing/text.ts";
import { Transform } from "../drawing/transform.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, type Sequence, type Value } from "../evaluator/values.ts";
import type { Point } from "../screen.ts";
import { Brush, type ColorValue, type Font, Pen } from "./colors.ts";
import { desktop } from "./desktop.ts";
import { DISPOSABLE, usable } from "./disposal.ts";
import { FLOATS, INTS } from "./geometry.ts";
import type { Bitmap } from "./media.ts";

const RADIANS_PER_DEGREE = Math.PI / 180;

type Tool = Brush | Pen;

export class Graphics extends Instance {
  transform = Transform.NONE;

  /** `onDraw` tells a control that its picture has changed. */
  constructor(
    readonly picture: Picture,
    readonly area: Size,
    private readonly onDraw?: () => void,
  ) {
    super();
  }

  ink(fill?: Color, stroke?: Color, strokeWidth = 0): Ink {
    usable(this).onDraw?.();
    return {
      transform: this.transform,
      fill,
      stroke,
      strokeWidth,
      origin: desktop().originOn(this.picture),
    };
  }

  inkOf(tool: Tool): Ink {
    const { argb } = usable(tool).color;
    return tool instanceof Pen
      ? this.ink(undefined, argb, Math.max(tool.width, 1))
      : this.ink(argb);
  }

  /** A control that shows its own picture does so outside any Paint handler of the student's. */
  drawImage(
    bitmap: Bitmap,
    box: Box,
    isByControl = false,
  ): void {
    const { file, picture, width, height } = usable(bitmap);
    const ink = this.ink();
    if (file !== undefined) this.picture.image(ink, file, box);
    const { x, y } = this.transform.map(box.x, box.y);
    const { scale } = this.transform;
    for (const shape of picture.endFrame()) {
      const { frame, inPaint } = ink.origin;
      const copy = placed(
        shape,
        x,
        y,
        scale * box.width / width,
        scale * box.height / height,
      );
      copy.origin = {
        ...shape.origin,
        frame,
        inPaint: inPaint && !isByControl || shape.origin.inPaint,
      };
      this.picture.add(copy);
    }
  }
}

export class StringFormat extends Instance {
  /** 0 is the start, 1 the middle and 2 the end. */
  across = 0;
  down = 0;
  wraps = true;
}

class GraphicsState extends Instance {
  constructor(readonly transform: Transform) {
    super();
  }
}

export function defineGraphics(): void {
  library.defineEnum(
    "System.Drawing.Drawing2D.SmoothingMode",
    "Default HighSpeed HighQuality None AntiAlias",
  );
  library.defineEnum(
    "System.Drawing.Drawing2D.PixelOffsetMode",
    "Default HighSpeed HighQuality None Half",
  );
  library.defineEnum(
    "System.Drawing.Drawing2D.CompositingQuality",
    "Default HighSpeed HighQuality",
  );
  library.defineEnum(
    "System.Drawing.Drawing2D.InterpolationMode",
    "Default Low High Bilinear Bicubic NearestNeighbor HighQualityBilinear HighQualityBicubic",
  );
  library.defineEnum(
    "System.Drawing.Text.TextRenderingHint",
    "SystemDefault SingleBitPerPixelGridFit SingleBitPerPixel AntiAliasGridFit AntiAlias ClearTypeGridFit",
  );
  library.defineEnum("System.Drawing.StringAlignment", "Near Center Far");
  library.define("class System.Drawing.StringFormat", {
    "new()": () => new StringFormat(),
    "StringAlignment Alignment": stored<StringFormat>("across"),
    "StringAlignment LineAlignment": stored<StringFormat>("down"),
    "void Dispose()": harmless,
  });
  library.define("class System.Windows.Forms.TextRenderer", {
    "static Size MeasureText(string?, Font)": (text: string, font: Font) =>
      INTS.size(measure(text, font)),
    "static void DrawText(Graphics, string?, Font, Point, Color)": (
      g: Graphics,
      text: string,
      font: Font,
      at: Box,
      color: ColorValue,
    ) => drawString(g, text, font, new Brush(color), at),
  });
  library.define("class System.Drawing.Drawing2D.GraphicsState", {}, {
    instances: GraphicsState,
  });
  library.define("class System.Drawing.Graphics", {
    ...STATE,
    ...shapeMembers(),
    ...TEXT,
    ...IMAGES,
  }, { instances: Graphics });
}

const STATE: Members = {
  "static Graphics FromImage(Image)": (bitmap: Bitmap) =>
    new Graphics(usable(bitmap).picture, bitmap),
  "void Clear(Color)": (g: Graphics, { argb }: ColorValue) => {
    const { width, height } = usable(g).area;
    g.picture.clear();
    if (argb >>> 24 > 0) {
      g.picture.rect({ ...g.ink(argb), transform: Transform.NONE }, {
        x: 0,
        y: 0,
        width,
        height,
      });
    }
  },
  ...each(
    "RectangleF VisibleClipBounds | RectangleF ClipBounds",
    ({ area: { width, height } }: Graphics) =>
      FLOATS.rectangle({ x: 0, y: 0, width, height }),
  ),
  "void TranslateTransform(float, float)": (
    g: Graphics,
    x: number,
    y: number,
  ) => g.transform = g.transform.translated(x, y),
  "void ScaleTransform(float, float)": (g: Graphics, x: number, y: number) =>
    g.transform = g.transform.scaled(x, y),
  "void RotateTransform(float)": (g: Graphics, degrees: number) =>
    g.transform = g.transform.rotated(degrees * RADIANS_PER_DEGREE),
  "void ResetTransform()": (g: Graphics) => g.transform = Transform.NONE,
  "GraphicsState Save()": ({ transform }: Graphics) =>
    new GraphicsState(transform),
  "void Restore(GraphicsState)": (g: Graphics, { transform }: GraphicsState) =>
    g.transform = transform,
  ...forNames(
    "SmoothingMode PixelOffsetMode CompositingQuality InterpolationMode TextRenderingHint",
    (name) => ({
      [`${name} ${name}`]: { set: harmless },
    }),
  ),
  ...DISPOSABLE,
  "void Flush()": harmless,
};

/** A method that takes a box as a rectangle or as four numbers, with `more` parameters after it. */
function takingBox<First>(
  start: string,
  more: string,
  draw: (g: Graphics, first: First, box: Box, ...rest: number[]) => void,
): Members {
  return {
    ...each(
      `void ${start}, Rectangle${more}) | void ${start}, RectangleF${more})`,
      draw,
    ),
    [`void ${start}, float, float, float, float${more})`]: (
      g: Graphics,
      first: First,
      x: number,
      y: number,
      width: number,
      height: number,
      ...rest: number[]
    ) => draw(g, first, { x, y, width, height }, ...rest),
  };
}

function takingPoints(
  start: string,
  draw: (g: Graphics, tool: Tool, points: Point[]) => void,
): Members {
  return each(
    `void ${start}, Point[]) | void ${start}, PointF[])`,
    (g: Graphics, tool: Tool, { items }: Sequence<Point>) => {
      if (items.length < 2) {
        throw thrown(
          "ArgumentException",
          "Parameter is not valid.",
        );
      }
      draw(g, tool, items);
    },
  );
}

export function rim(box: Box, start: number, sweep: number): Point[] {
  return arcPoints(box, start * RADIANS_PER_DEGREE, sweep * RADIANS_PER_DEGREE);
}

function shapeMembers(): Members {
  const polygon = (g: Graphics, tool: Tool, points: Point[], closed = true) =>
    g.picture.polygon(g.inkOf(tool), points, closed);
  const line = (g: Graphics, pen: Tool, from: Point, to: Point) =>
    g.picture.line(g.inkOf(pen), from, to);
  const rect = (g: Graphics, tool: Tool, box: Box) => {
    // Unlike an ellipse, a rectangle with a negative size isn't drawn.
    if (box.width >= 0 && box.height >= 0) g.picture.rect(g.inkOf(tool), box);
  };
  return {
    ...forNames("Fill Draw", (verb) => {
      const tool = verb === "Fill" ? "Brush" : "Pen";
      return {
        ...takingBox<Tool>(`${verb}Rectangle(${tool}`, "", rect),
        ...takingBox<Tool>(
          `${verb}Ellipse(${tool}`,
          "",
          (g, tool, box) => g.picture.ellipse(g.inkOf(tool), box),
        ),
        ...takingBox<Tool>(
          `${verb}Pie(${tool}`,
          ", float, float",
          (g, tool, box, start, sweep) =>
            polygon(g, tool, [...rim(box, start, sweep), centreOf(box)]),
        ),
        ...takingPoints(`${verb}Polygon(${tool}`, polygon),
        ...each(
          `void ${verb}Rectangles(${tool}, Rectangle[]) | void ${verb}Rectangles(${tool}, RectangleF[])`,
          (g: Graphics, tool: Tool, { items }: Sequence<Box>) => {
            machine.itemsRead++;
            for (const box of items) rect(g, tool, box);
          },
        ),
      };
    }),
    ...takingBox<Tool>(
      "DrawArc(Pen",
      ", float, float",
      (g, pen, box, start, sweep) =>
        polygon(g, pen, rim(box, start, sweep), false),
    ),
    ...each(
      "void DrawLine(Pen, Point, Point) | void DrawLine(Pen, PointF, PointF)",
      line,
    ),
    "void DrawLine(Pen, float, float, float, float)": (
      g: Graphics,
      pen: Pen,
      x1: number,
      y1: number,
      x2: number,
      y2: number,
    ) => line(g, pen, { x: x1, y: y1 }, { x: x2, y: y2 }),
    ...takingPoints(
      "DrawLines(Pen",
      (g, pen, points) => polygon(g, pen, points, false),
    ),
    ...takingPoints(
      "DrawCurve(Pen",
      (g, pen, points) =>
        polygon(
          g,
          pen,
          splinePoints([points[0], ...points, points.at(-1)!]),
          false,
        ),
    ),
    "void DrawBezier(Pen, PointF, PointF, PointF, PointF)": (
      g: Graphics,
      pen: Pen,
      a: Point,
      b: Point,
      c: Point,
      d: Point,
    ) => polygon(g, pen, [a, ...bezierPoints(a, b, c, d)], false),
  };
}

/** A point is a box with no size, in which lines are never broken. */
export function drawString(
  g: Graphics,
  text: string | null,
  font: Font,
  brush: Brush,
  box: Box,
  format?: StringFormat | null,
): void {
  const { pixels, lineHeight } = usable(font);
  const room = format?.wraps !== false && box.width || Infinity;
  const lines = textLines(text ?? "", pixels, room);
  const top = box.y +
    (box.height - lines.length * lineHeight) * (format?.down ?? 0) / 2;
  lines.forEach((line, i) => {
    const width = lineWidth(line) * pixels;
    const x = box.x + (box.width - width) * (format?.across ?? 0) / 2;
    g.picture.text(g.inkOf(brush), line, pixels, {
      x,
      y: top + i * lineHeight,
      width,
      height: pixels,
    });
  });
}

export function measure(
  text: string | null,
  { pixels, lineHeight }: Font,
): Size {
  return {
    width: textWidth(text ?? "", pixels) + pixels / 3,
    height: textLines(text ?? "", pixels).length * lineHeight,
  };
}

const TEXT: Members = {
  ...forNames(
    "PointF RectangleF",
    (place) =>
      each(
        `void DrawString(string?, Font, Brush, ${place}) | void DrawString(string?, Font, Brush, ${place}, StringFormat?)`,
        drawString,
      ),
  ),
  ...each(
    "void DrawString(string?, Font, Brush, float, float) | void DrawString(string?, Font, Brush, float, float, StringFormat?)",
    (
      g: Graphics,
      text: string,
      font: Font,
      brush: Brush,
      x: number,
      y: number,
      format?: StringFormat,
    ) =>
      drawString(g, text, font, brush, { x, y, width: 0, height: 0 }, format),
  ),
  ...each(
    "SizeF MeasureString(string?, Font) | SizeF MeasureString(string?, Font, int)",
    (_: Value, text: string | null, font: Font, width = Infinity) =>
      FLOATS.size(
        measure(
          textLines(text ?? "", font.pixels, width || Infinity).join("\n"),
          font,
        ),
      ),
  ),
};

function drawImageAt(g: Graphics, bitmap: Bitmap, { x, y }: Point): void {
  const isBackdrop = bitmap.isUnmeasured && x === 0 && y === 0 &&
    g.transform === Transform.NONE && mayBeBackdrop();
  const { width, height } = isBackdrop ? g.area : bitmap.ownSize();
  g.drawImage(bitmap, { x, y, width, height });
}

const IMAGES: Members = {
  ...takingBox<Bitmap>(
    "DrawImage(Image",
    "",
    (g, bitmap, box) => g.drawImage(bitmap, box),
  ),
  ...each(
    "void DrawImage(Image, PointF) | void DrawImageUnscaled(Image, Point)",
    drawImageAt,
  ),
  ...each(
    "void DrawImage(Image, float, float) | void DrawImageUnscaled(Image, int, int)",
    (g: Graphics, bitmap: Bitmap, x: number, y: number) =>
      drawImageAt(g, bitmap, { x, y }),
  ),
};
