// Colours, and the brushes, pens and fonts that draw.
import {
  type Accessors,
  each,
  forNames,
  harmless,
  type Members,
} from "../binder/library.ts";
import { channels, type Color, rgba } from "../color.ts";
import { perRun } from "../common/per_run.ts";
import { library, thrown } from "../csharp/objects.ts";
import { gradientColor } from "../drawing/gradients.ts";
import { Instance, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { KNOWN_COLORS, NAMED_COLORS, SYSTEM_COLORS } from "./color_names.ts";
import { DISPOSABLE, dispose, usable } from "./disposal.ts";

const PIXELS_PER_POINT = 96 / 72;
const UNIT_PIXEL = 2;

/** As in .NET, a named colour doesn't equal one that is made of the same numbers. */
export class ColorValue extends Instance {
  constructor(readonly argb: Color = 0, readonly name?: string) {
    super();
  }

  get isEmpty(): boolean {
    return this.argb === 0 && !this.name;
  }

  override contentKey(): string {
    return this.name ?? this.argb.toString(16);
  }

  override toText(): string {
    const { alpha, red, green, blue } = channels(this.argb);
    return `Color [${
      this.name ??
        (this.isEmpty ? "Empty" : `A=${alpha}, R=${red}, G=${green}, B=${blue}`)
    }]`;
  }
}

export class Brush extends Instance {
  /** It is one of the system's own. */
  isFixed = false;

  constructor(public color: ColorValue) {
    super();
  }
}

export class Pen extends Instance {
  isFixed = false;

  constructor(public color: ColorValue, public width = 1) {
    super();
  }
}

export class Font extends Instance {
  constructor(
    readonly family: FontFamily,
    readonly size: number,
    readonly style = 0,
    readonly unit = 3,
  ) {
    super();
    if (!(size > 0 && size < Infinity)) {
      throw thrown(
        "ArgumentException",
        `Value of '${size}' is not valid for 'emSize'.`,
      );
    }
  }

  get pixels(): number {
    return this.unit === UNIT_PIXEL ? this.size : this.size * PIXELS_PER_POINT;
  }

  get lineHeight(): number {
    return Math.ceil(this.pixels * 1.14) | 0;
  }
}

export class FontFamily extends Instance {
  constructor(readonly name = "Microsoft Sans Serif") {
    super();
  }

  override toText(): string {
    return `[FontFamily: Name=${this.name}]`;
  }
}

export function defaultFont(): Font {
  return new Font(new FontFamily(), 8.25);
}

export function namedColor(name: string): ColorValue {
  return new ColorValue(
    NAMED_COLORS.get(name) ?? SYSTEM_COLORS.get(name),
    name,
  );
}

function fromName(wanted: string): ColorValue {
  const names = [...NAMED_COLORS.keys(), ...SYSTEM_COLORS.keys()];
  return namedColor(
    names.find((name) => name.toLowerCase() === wanted.toLowerCase()) ?? wanted,
  );
}

function fromParts(
  alpha: number,
  red: number,
  green: number,
  blue: number,
): ColorValue {
  const wrong = [alpha, red, green, blue].find((part) =>
    part < 0 || part > 255
  );
  if (wrong === undefined) return new ColorValue(rgba(red, green, blue, alpha));
  throw thrown(
    "ArgumentException",
    `Value of '${wrong}' is not valid for a colour. It should be from 0 to 255.`,
  );
}

function palette(
  type: string,
  colors: Map<string, Color>,
  create: (color: ColorValue) => Value,
): Members {
  return forNames([...colors.keys()].join(" "), (name) => {
    const color = namedColor(name);
    return { [`static ${type} ${name}`]: () => create(color) };
  });
}

/** Each is one object for the whole run, so that disposing of it spoils it for all. */
function stock(
  type: string,
  colors: Map<string, Color>,
  create: (color: ColorValue) => Brush | Pen,
): Members {
  const made = perRun(() => new Map<ColorValue, Value>());
  return palette(
    type,
    colors,
    (color) => made().get(color) ?? made().set(color, create(color)).get(color),
  );
}

function fixed(tool: Brush | Pen): Brush | Pen {
  return Object.assign(tool, { isFixed: true });
}

function changeable<Tool extends Brush | Pen>(tool: Tool): Tool {
  if (!tool.isFixed) return tool;
  throw thrown(
    "ArgumentException",
    `Changes cannot be made to ${tool.type.name} because permissions are not valid.`,
  );
}

function setting<Tool extends Brush | Pen>(key: keyof Tool): Accessors {
  return {
    get: (tool: Tool) => tool[key],
    set: (tool: Tool, value: Tool[keyof Tool]) =>
      usable(changeable(tool))[key] = value,
  };
}

const TOOL: Members = {
  "void Dispose()": (tool: Brush | Pen) => dispose(changeable(tool)),
};

export function defineColors(): void {
  library.define("struct System.Drawing.Color", {
    ...palette("Color", NAMED_COLORS, (color) => color),
    "static Color Empty": () => new ColorValue(),
    "static Color FromArgb(int)": (argb: number) => new ColorValue(argb >>> 0),
    "static Color FromArgb(int, int, int)": (
      red: number,
      green: number,
      blue: number,
    ) => fromParts(255, red, green, blue),
    "static Color FromArgb(int, int, int, int)": fromParts,
    "static Color FromArgb(int, Color)": (
      alpha: number,
      { argb }: ColorValue,
    ) => {
      const { red, green, blue } = channels(argb);
      return fromParts(alpha, red, green, blue);
    },
    "static Color FromName(string)": fromName,
    "static Color FromKnownColor(KnownColor)": (known: number) =>
      namedColor(KNOWN_COLORS[known - 1] ?? String(known)),
    "bool IsSystemColor": ({ name = "" }: ColorValue) =>
      SYSTEM_COLORS.has(name),
    ...forNames(
      "B G R A",
      (name, i) => ({
        [`byte ${name}`]: ({ argb }: ColorValue) => argb >>> 8 * i & 255,
      }),
    ),
    "int ToArgb()": ({ argb }: ColorValue) => argb | 0,
    "string Name": (color: ColorValue) => color.contentKey(),
    "bool IsEmpty": ({ isEmpty }: ColorValue) => isEmpty,
  }, { instances: ColorValue, allocate: () => new ColorValue() });
  library.defineEnum(
    "System.Drawing.KnownColor",
    KNOWN_COLORS.join(" ").replace(" ", "=1 "),
  );
  library.define(
    "class System.Drawing.SystemColors",
    palette("Color", SYSTEM_COLORS, (color) => color),
  );
  library.define("class System.Drawing.ColorTranslator", {
    "static Color FromHtml(string)": (text: string) => {
      if (!text.startsWith("#")) return fromName(text);
      if (!/^#([\da-f]{3}){1,2}$/i.test(text)) {
        throw unsupported(`the colour "${text.slice(0, 20)}"`);
      }
      const hex = text.length === 4 ? text.replace(/\w/g, "$&$&") : text;
      return new ColorValue(parseInt(`ff${hex.slice(1)}`, 16));
    },
    "static string ToHtml(Color)": toHtml,
  });
  defineBrushes();
  defineFonts();
}

function toHtml({ argb, name, isEmpty }: ColorValue): string {
  if (isEmpty) return "";
  if (name === undefined) {
    return `#${(argb & 0xffffff).toString(16).padStart(6, "0").toUpperCase()}`;
  }
  if (SYSTEM_COLORS.has(name)) throw unsupported("a system colour's HTML name");
  return name === "LightGray" ? "LightGrey" : name;
}

function gradient(from: ColorValue, to: ColorValue): Brush {
  return new Brush(new ColorValue(gradientColor(from.argb, to.argb)));
}

function defineBrushes(): void {
  library.define("class System.Drawing.Brush", TOOL);
  library.define("class System.Drawing.SolidBrush : Brush", {
    "new(Color)": (color: ColorValue) => new Brush(color),
    "Color Color": setting<Brush>("color"),
  }, { instances: Brush });
  library.defineEnum(
    "System.Drawing.Drawing2D.LinearGradientMode",
    "Horizontal Vertical ForwardDiagonal BackwardDiagonal",
  );
  library.define("class System.Drawing.Drawing2D.LinearGradientBrush : Brush", {
    "new(PointF, PointF, Color, Color)": (
      _start: Value,
      _end: Value,
      a: ColorValue,
      b: ColorValue,
    ) => gradient(a, b),
    ...each(
      "new(RectangleF, Color, Color, LinearGradientMode) | new(RectangleF, Color, Color, float)",
      (_area: Value, a: ColorValue, b: ColorValue) => gradient(a, b),
    ),
  });
  library.defineEnum(
    "System.Drawing.Drawing2D.DashStyle",
    "Solid Dash Dot DashDot DashDotDot Custom",
  );
  library.defineEnum(
    "System.Drawing.Drawing2D.LineCap",
    "Flat Square Round Triangle NoAnchor=16 SquareAnchor RoundAnchor DiamondAnchor ArrowAnchor",
  );
  library.define("class System.Drawing.Pen", {
    ...each(
      "new(Color) | new(Color, float)",
      (color: ColorValue, width?: number) => new Pen(color, width),
    ),
    ...each(
      "new(Brush) | new(Brush, float)",
      ({ color }: Brush, width?: number) => new Pen(color, width),
    ),
    "Color Color": setting<Pen>("color"),
    "float Width": setting<Pen>("width"),
    "Brush Brush": {
      get: ({ color }: Pen) => new Brush(color),
      set: (pen: Pen, { color }: Brush) => pen.color = color,
    },
    ...each("DashStyle DashStyle | LineCap StartCap | LineCap EndCap", {
      set: harmless,
    }),
    ...TOOL,
  }, { instances: Pen });
  library.define(
    "class System.Drawing.Brushes",
    stock("Brush", NAMED_COLORS, (color) => new Brush(color)),
  );
  library.define(
    "class System.Drawing.SystemBrushes",
    stock("Brush", SYSTEM_COLORS, (color) => fixed(new Brush(color))),
  );
  library.define(
    "class System.Drawing.Pens",
    stock("Pen", NAMED_COLORS, (color) => fixed(new Pen(color))),
  );
}

function defineFonts(): void {
  const font = (
    family: FontFamily | string | null,
    size: number,
    style?: number,
    unit?: number,
  ) =>
    new Font(
      family instanceof FontFamily
        ? family
        : new FontFamily(family ?? undefined),
      size,
      style,
      unit,
    );
  library.defineEnum(
    "System.Drawing.FontStyle",
    "Regular Bold Italic Underline=4 Strikeout=8",
  );
  library.defineEnum(
    "System.Drawing.GraphicsUnit",
    "World Display Pixel Point",
  );
  library.define("class System.Drawing.FontFamily", {
    "new(string)": (name: string) => new FontFamily(name),
    "string Name": ({ name }: FontFamily) => name,
    ...forNames(
      "SansSerif Serif Monospace",
      (name) => ({
        [`static FontFamily Generic${name}`]: () => new FontFamily(),
      }),
    ),
  }, { instances: FontFamily });
  library.define("class System.Drawing.Font", {
    ...forNames("string? FontFamily", (family) => ({
      ...each(
        `new(${family}, float) | new(${family}, float, FontStyle) | new(${family}, float, FontStyle, GraphicsUnit) |
        new(${family}, float, FontStyle, GraphicsUnit, byte) | new(${family}, float, FontStyle, GraphicsUnit, byte, bool)`,
        font,
      ),
      [`new(${family}, float, GraphicsUnit)`]: (
        name: string,
        size: number,
        unit: number,
      ) => font(name, size, 0, unit),
    })),
    "new(Font, FontStyle)": ({ family, size, unit }: Font, style: number) =>
      new Font(family, size, style, unit),
    "FontFamily FontFamily": ({ family }: Font) => family,
    "string Name": ({ family }: Font) => family.name,
    "float Size": ({ size }: Font) => size,
    "FontStyle Style": ({ style }: Font) => style,
    ...forNames("Bold Italic Underline Strikeout", (name, i) => ({
      [`bool ${name}`]: ({ style }: Font) => (style >> i & 1) === 1,
    })),
    "GraphicsUnit Unit": ({ unit }: Font) => unit,
    "float SizeInPoints": ({ pixels }: Font) => Math.fround(pixels * 0.75),
    "int Height": ({ lineHeight }: Font) => lineHeight,
    ...DISPOSABLE,
  }, { instances: Font });
  library.define("class System.Drawing.SystemFonts", {
    ...forNames(
      "Default Caption Dialog Menu MessageBox",
      (name) => ({ [`static Font ${name}Font`]: defaultFont }),
    ),
  });
}
