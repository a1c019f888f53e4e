// The members of `Chart` and its pieces, as a program sees them.
import { addFamily, FORMS } from "../family.ts";
import {
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../../../binder/library.ts";
import { readItem, spliceItems } from "../../../common/lists.ts";
import { checked, indexOf } from "../../../csharp/lists.ts";
import { convert } from "../../../csharp/numbers.ts";
import { library, thrown } from "../../../csharp/objects.ts";
import { asObjects } from "../../../csharp/queries.ts";
import { DateTime } from "../../../csharp/time.ts";
import type { Collection } from "../../../evaluator/cursor.ts";
import { machine } from "../../../evaluator/machine.ts";
import { Boxed, type Sequence, type Value } from "../../../evaluator/values.ts";
import { unsupported } from "../../../problem.ts";
import { cosmetic, repainting } from "../../properties.ts";
import { defineWidget } from "../../widgets.ts";
import { toOleDate } from "../date_texts.ts";
import { Chart, COLUMN } from "./chart.ts";
import { DataPoint, Piece, type Pieces, Series } from "./pieces.ts";

const CHARTING = `${FORMS}.DataVisualization.Charting`;

const ENUMS = {
  SeriesChartType:
    `Point FastPoint Bubble Line Spline StepLine FastLine Bar StackedBar StackedBar100 Column StackedColumn
    StackedColumn100 Area SplineArea StackedArea StackedArea100 Pie Doughnut`,
  ChartColorPalette:
    "None Bright Grayscale Excel Light Pastel EarthTones SemiTransparent Berry Chocolate Fire SeaGreen BrightPastel",
  ChartDashStyle: "NotSet Dash DashDot DashDotDot Dot Solid",
  ChartValueType:
    "Auto Double Single Int32 Int64 UInt32 UInt64 String DateTime Date Time DateTimeOffset",
  MarkerStyle:
    "None Square Circle Diamond Triangle Cross Star4 Star5 Star6 Star10",
  GradientStyle:
    "None LeftRight TopBottom Center DiagonalLeft DiagonalRight HorizontalCenter VerticalCenter",
  AxisArrowStyle: "None Triangle SharpTriangle Lines",
  Docking: "Top Right Bottom Left",
};

const NAMED = cosmetic("string?", "Name", "");
const BACKDROP = {
  ...cosmetic("Color", "BackColor BackSecondaryColor BorderColor ShadowColor"),
  ...cosmetic("GradientStyle", "BackGradientStyle"),
  ...cosmetic("ChartDashStyle", "BorderDashStyle"),
  ...cosmetic("int", "BorderWidth", 1),
  ...cosmetic("int", "ShadowOffset"),
};
const LETTERS = {
  ...cosmetic("Font?", "Font"),
  ...cosmetic("Color", "ForeColor"),
};
const ENABLED = repainting(cosmetic("bool", "Enabled", true));
const LINE = {
  ...cosmetic("Color", "LineColor"),
  ...cosmetic("int", "LineWidth", 1),
  ...cosmetic("ChartDashStyle", "LineDashStyle", 5),
  ...cosmetic("double", "Interval"),
};
/** What a series and each of its points both have. */
const MARKS = {
  ...BACKDROP,
  ...repainting({
    ...cosmetic("Color", "Color"),
    ...cosmetic("string?", "LegendText", ""),
  }),
  ...cosmetic(
    "string?",
    "AxisLabel Label LabelFormat ToolTip CustomProperties",
    "",
  ),
  ...cosmetic("bool", "IsValueShownAsLabel"),
  ...cosmetic("bool", "IsVisibleInLegend", true),
  ...cosmetic(
    "Color",
    "MarkerColor MarkerBorderColor LabelForeColor LabelBackColor",
  ),
  ...cosmetic("MarkerStyle", "MarkerStyle"),
  ...cosmetic("int", "MarkerSize", 5),
  ...cosmetic("Font?", "Font"),
};

function parts(type: string, names: string): Members {
  return forNames(
    names,
    (name) => ({ [`${type} ${name}`]: (piece: Piece) => piece.part(name) }),
  );
}

function splice(
  list: Pieces,
  index: number,
  count: number,
  added: Piece[] = [],
): void {
  for (const piece of added) piece.holder = list.holder;
  spliceItems(list, index, count, added);
  list.holder.invalidate();
}

function add<Item extends Piece>(list: Pieces, piece: Item): Item {
  if (piece.name && find(list, piece.name)) {
    throw thrown(
      "ArgumentException",
      `A chart element with the name '${piece.name}' already exists.`,
    );
  }
  splice(list, list.items.length, 0, [piece]);
  return piece;
}

function find({ items }: Pieces, wanted: string): Piece | null {
  machine.spend(items.length);
  return items.find(({ name }) => name === wanted) ?? null;
}

function defineCollection(item: string, more: Members): void {
  library.define(`class ${CHARTING}.${item}Collection : IEnumerable<${item}>`, {
    "int Count": ({ items }: Pieces) => items.length,
    [`${item} this[int]`]: (list: Pieces, index: number) =>
      readItem(list, checked(list, index)),
    [`void Add(${item})`]: add,
    [`void Remove(${item})`]: (list: Pieces, piece: Piece) => {
      const index = indexOf(list, piece);
      if (index >= 0) splice(list, index, 1);
    },
    "void RemoveAt(int)": (list: Pieces, index: number) =>
      splice(list, checked(list, index), 1),
    "void Clear()": (list: Pieces) => splice(list, 0, list.items.length),
    ...more,
  });
}

/** `create` takes what the constructor does: a name, or a title's text. */
function defineNamed(
  item: string,
  create: (words?: string) => Piece,
  members: Members,
  instances?: typeof Series,
): void {
  library.define(`class ${CHARTING}.${item}`, {
    ...each("new() | new(string)", create),
    ...NAMED,
    ...members,
  }, { instances });
  defineCollection(item, {
    [`${item} Add(string)`]: (list: Pieces, words: string) =>
      add(list, create(words)),
    [`${item} FindByName(string)`]: find,
    "int IndexOf(string)": (list: Pieces, name: string) =>
      indexOf(list, find(list, name)),
    [`${item} this[string]`]: (list: Pieces, name: string) => {
      const piece = find(list, name);
      if (piece) return piece;
      throw thrown(
        "ArgumentException",
        `A chart element with the name '${name}' could not be found.`,
      );
    },
  });
}

function numberOf(value: Value): number {
  if (value instanceof DateTime) return toOleDate(value);
  if (value instanceof Boxed || typeof value === "string") {
    return convert(value, "double") as number;
  }
  throw unsupported("this value in a chart");
}

/** A text for an X is the point's label. */
function addPoint(list: Pieces, x: Value, heights: Value[]): DataPoint {
  const isLabel = typeof x === "string" || x === null;
  const point = new DataPoint(isLabel ? 0 : numberOf(x), heights.map(numberOf));
  if (isLabel) point.settings.set("AxisLabel", x);
  return add(list, point);
}

function bind(list: Pieces, xs: Collection | null, ys: Collection): void {
  const [places, heights] = [xs && [...asObjects(xs)], [...asObjects(ys)]];
  if (places && places.length < heights.length) {
    throw unsupported("a chart with fewer X values than Y values");
  }
  splice(list, 0, list.items.length);
  heights.forEach((y, i) => addPoint(list, places?.[i] ?? null, [y]));
}

const POINTS: Members = {
  "int AddXY(object, params object[])": (
    list: Pieces,
    x: Value,
    { items }: Sequence,
  ) => (addPoint(list, x, items), list.items.length - 1),
  "int AddY(params object[])": (
    list: Pieces,
    { items }: Sequence,
  ) => (addPoint(list, null, items), list.items.length - 1),
  "DataPoint Add(params double[])": (
    list: Pieces,
    { items }: Sequence<number>,
  ) => add(list, new DataPoint(0, [...items])),
  "void DataBindXY(IEnumerable, IEnumerable)": bind,
  "void DataBindY(IEnumerable)": (list: Pieces, ys: Collection) =>
    bind(list, null, ys),
};

function defineAreas(): void {
  library.define(`class ${CHARTING}.Grid`, { ...ENABLED, ...LINE });
  library.define(`class ${CHARTING}.LabelStyle`, {
    ...ENABLED,
    ...LETTERS,
    ...cosmetic("string?", "Format", ""),
    ...cosmetic("int", "Angle"),
  });
  library.define(`class ${CHARTING}.Axis`, {
    ...LINE,
    ...repainting(cosmetic("double", "Minimum Maximum", NaN)),
    ...cosmetic("double", "Crossing", NaN),
    ...cosmetic("string?", "Title", ""),
    ...cosmetic("Font?", "TitleFont"),
    ...cosmetic("Color", "TitleForeColor"),
    ...cosmetic(
      "bool",
      "IsStartedFromZero IsMarginVisible IsLabelAutoFit",
      true,
    ),
    ...cosmetic("AxisArrowStyle", "ArrowStyle"),
    ...parts("Grid", "MajorGrid MinorGrid"),
    ...parts("LabelStyle", "LabelStyle"),
  });
  defineNamed("ChartArea", (name) => new Piece(name), {
    ...BACKDROP,
    ...parts("Axis", "AxisX AxisY"),
    "void RecalculateAxesScale()": harmless,
  });
}

function titled(text?: string): Piece {
  const title = new Piece();
  title.settings.set("Text", text);
  return title;
}

addFamily(() => {
  for (const [name, values] of Object.entries(ENUMS)) {
    library.defineEnum(`${CHARTING}.${name}`, values);
  }
  defineAreas();
  const docked = {
    ...BACKDROP,
    ...LETTERS,
    ...cosmetic("Docking", "Docking"),
    ...cosmetic("StringAlignment", "Alignment"),
  };
  defineNamed("Legend", (name) => new Piece(name), {
    ...docked,
    ...ENABLED,
    ...cosmetic("string?", "Title", ""),
    ...cosmetic("bool", "IsTextAutoFit", true),
  });
  defineNamed("Title", titled, {
    ...docked,
    ...repainting(cosmetic("string?", "Text", "")),
  });
  library.define(`class ${CHARTING}.DataPoint`, {
    "new()": () => new DataPoint(),
    "new(double, double)": (x: number, y: number) => new DataPoint(x, [y]),
    ...MARKS,
    ...repainting({
      "double XValue": stored<DataPoint>("x"),
      "double[] YValues": stored<DataPoint>("values"),
    }),
  }, { instances: DataPoint });
  defineCollection("DataPoint", POINTS);
  defineNamed("Series", (name) => new Series(name), {
    ...MARKS,
    ...ENABLED,
    "DataPointCollection Points": ({ points }: Series) => points,
    ...repainting(cosmetic("SeriesChartType", "ChartType", COLUMN)),
    ...cosmetic("string?", "ChartArea Legend", ""),
    ...cosmetic("ChartColorPalette", "Palette"),
    ...cosmetic("ChartValueType", "XValueType YValueType"),
    ...cosmetic("int", "YValuesPerPoint", 1),
  }, Series);
  defineWidget(
    "DataVisualization.Charting.Chart : Control, ISupportInitialize",
    {
      "SeriesCollection Series": ({ series }: Chart) => series,
      "ChartAreaCollection ChartAreas": ({ areas }: Chart) => areas,
      "LegendCollection Legends": ({ legends }: Chart) => legends,
      "TitleCollection Titles": ({ titles }: Chart) => titles,
      ...cosmetic("ChartColorPalette", "Palette", 12),
      ...cosmetic("Color", "BorderlineColor BackSecondaryColor"),
      ...cosmetic("ChartDashStyle", "BorderlineDashStyle"),
      ...cosmetic("GradientStyle", "BackGradientStyle"),
      ...cosmetic("int", "BorderlineWidth", 1),
    },
    () => new Chart(300, 300),
  );
});
