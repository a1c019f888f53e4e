// A chart paints its series as columns, lines, dots or a pie, under its titles and beside its legend.
import type { Box } from "../../../../engine/shapes.ts";
import type { Color } from "../../../color.ts";
import { formatNumber } from "../../../csharp/format.ts";
import { centreOf } from "../../../drawing/curves.ts";
import { machine } from "../../../evaluator/machine.ts";
import type { Point } from "../../../screen.ts";
import { Brush, type ColorValue, namedColor } from "../../colors.ts";
import { Control } from "../../control.ts";
import type { PaintEventArgs } from "../../events.ts";
import { drawString, type Graphics, rim } from "../../graphics.ts";
import { Padding } from "../../padding.ts";
import { type DataPoint, type Piece, Pieces, type Series } from "./pieces.ts";

/** The values of `SeriesChartType` that aren't painted as a line. */
const KINDS = {
  dots: [0, 1, 2],
  columns: [7, 8, 9, 10, 11, 12],
  pies: [17, 18],
};
export const COLUMN = 10;
/** The start of `ChartColorPalette.BrightPastel`. */
const PALETTE = [
  0xff418cf0,
  0xfffcb441,
  0xffe0400a,
  0xff056492,
  0xffbfbfbf,
  0xff1a3b69,
];
const LINE_HEIGHT = 16;
const LEGEND_WIDTH = 80;
const AXIS_ROOM = 40;
const DOT = 5;

interface Range {
  least: number;
  most: number;
}

function isOfKind({ settings }: Series, kinds: number[]): boolean {
  return kinds.includes(settings.get("ChartType") as number ?? COLUMN);
}

function isEnabled({ settings }: Piece): boolean {
  return settings.get("Enabled") !== false;
}

function colorOf(place: number, ...pieces: Piece[]): Color {
  const own = pieces.map(({ settings }) => settings.get("Color") as ColorValue)
    .find((color) => color?.argb);
  return own?.argb ?? PALETTE[place % PALETTE.length];
}

function heightOf({ values }: DataPoint): number {
  return Number.isFinite(values.items[0]) ? values.items[0] : 0;
}

/** Points that all lack an X stand side by side. */
function pointsOf({ points: { items } }: Series): Point[] {
  const isIndexed = items.every(({ x }) => x === 0);
  return items.map((point, i) => ({
    x: isIndexed ? i + 1 : point.x,
    y: heightOf(point),
  }));
}

/** An axis fits its numbers, unless the program has set its ends. */
function rangeOf(
  { settings }: Piece,
  numbers: number[],
  margin: number,
): Range {
  const end = (name: string, pick: typeof Math.min, extra: number) => {
    const own = settings.get(name) as number;
    return Number.isFinite(own)
      ? own
      : numbers.reduce((a, b) => pick(a, b), numbers[0]) + extra;
  };
  return {
    least: end("Minimum", Math.min, -margin),
    most: end("Maximum", Math.max, margin),
  };
}

function shareOf(value: number, { least, most }: Range): number {
  return Math.min(Math.max((value - least) / (most - least) || 0, 0), 1);
}

export class Chart extends Control {
  override ownBackColor = namedColor("White");
  readonly series: Pieces<Series> = new Pieces(this);
  readonly areas: Pieces = new Pieces(this);
  readonly legends: Pieces = new Pieces(this);
  readonly titles: Pieces = new Pieces(this);

  override paintBackground(args: PaintEventArgs): void {
    super.paintBackground(args);
    const { graphics: g } = args;
    const shown = this.series.items.filter(isEnabled);
    const hasLegend = this.legends.items.some(isEnabled);
    const top = (this.titles.items.length + 1) * LINE_HEIGHT;
    const plot = new Padding(
      AXIS_ROOM,
      top,
      hasLegend ? LEGEND_WIDTH : LINE_HEIGHT,
      2 * LINE_HEIGHT,
    ).inside(this.clientArea());
    this.titles.items.forEach(({ settings }, i) =>
      this.#write(
        g,
        String(settings.get("Text") ?? ""),
        plot.x,
        i * LINE_HEIGHT,
      )
    );
    if (hasLegend) {
      shown.forEach(({ name, settings }, i) =>
        this.#write(
          g,
          String(settings.get("LegendText") || name),
          plot.x + plot.width,
          top + i * LINE_HEIGHT,
        )
      );
    }
    const filled = shown.filter(({ points }) => points.items.length > 0);
    const [area] = this.areas.items;
    if (!area || filled.length === 0) return;
    machine.spend(
      filled.reduce((sum, { points }) => sum + points.items.length, 0),
    );
    if (isOfKind(filled[0], KINDS.pies)) paintPie(g, plot, filled[0]);
    else this.#paintOnAxes(g, plot, area, filled);
  }

  #paintOnAxes(g: Graphics, plot: Box, area: Piece, all: Series[]): void {
    const points = all.flatMap(pointsOf);
    const hasColumns = all.some((series) => isOfKind(series, KINDS.columns));
    const across = rangeOf(
      area.part("AxisX"),
      points.map(({ x }) => x),
      Number(hasColumns),
    );
    const up = rangeOf(area.part("AxisY"), [0, ...points.map(({ y }) => y)], 0);
    const place = ({ x, y }: Point) => ({
      x: plot.x + plot.width * shareOf(x, across),
      y: plot.y + plot.height * (1 - shareOf(y, up)),
    });
    const bottom = plot.y + plot.height;
    g.picture.rect(g.ink(undefined, this.foreColor.argb, 1), plot);
    const marks = [[up.most, 0, plot.y], [up.least, 0, bottom - LINE_HEIGHT], [
      across.least,
      plot.x,
      bottom,
    ], [across.most, plot.x + plot.width, bottom]];
    for (const [value, x, y] of marks) {
      this.#write(g, formatNumber(value, "double", "0.##"), x, y);
    }
    const width = 0.8 * plot.width / Math.max(across.most - across.least, 1) /
      all.length;
    const floor = place({ x: 0, y: 0 }).y;
    all.forEach((series, i) => {
      const placed = pointsOf(series).map(place);
      const fillOf = (at: number) =>
        g.ink(colorOf(i, series.points.items[at], series));
      if (isOfKind(series, KINDS.columns)) {
        placed.forEach(({ x, y }, at) =>
          g.picture.rect(fillOf(at), {
            x: x + (i - all.length / 2) * width,
            y: Math.min(y, floor),
            width,
            height: Math.abs(floor - y),
          })
        );
      } else if (isOfKind(series, KINDS.dots)) {
        placed.forEach(({ x, y }, at) =>
          g.picture.ellipse(fillOf(at), {
            x: x - DOT / 2,
            y: y - DOT / 2,
            width: DOT,
            height: DOT,
          })
        );
      } else {g.picture.polygon(
          g.ink(undefined, colorOf(i, series), 1),
          placed,
          false,
        );}
    });
  }

  #write(g: Graphics, text: string, x: number, y: number): void {
    drawString(g, text, this.font, new Brush(this.foreColor), {
      x,
      y,
      width: 0,
      height: 0,
    });
  }
}

function paintPie(g: Graphics, plot: Box, { points: { items } }: Series): void {
  const side = Math.min(plot.width, plot.height);
  const box = { ...plot, width: side, height: side };
  const total = items.reduce(
    (sum, point) => sum + Math.abs(heightOf(point)),
    0,
  );
  let start = 0;
  items.forEach((point, i) => {
    const sweep = 360 * Math.abs(heightOf(point)) / total || 0;
    g.picture.polygon(g.ink(colorOf(i, point)), [
      ...rim(box, start, sweep),
      centreOf(box),
    ], true);
    start += sweep;
  });
}
