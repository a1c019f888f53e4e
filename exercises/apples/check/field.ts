// Finds the sky, the ground and the panel, even if their colours are wrong.
import { areaOf, bottom, containsPoint } from "../../../checker/sight/boxes.ts";
import { isBlue, isBrown } from "../../../checker/sight/colours.ts";
import { figuresIn } from "../../../checker/sight/figures.ts";
import type { Box } from "../../../engine/shapes.ts";
import type { Color, Place, WindowView } from "../../../runtime/mod.ts";

/** A strip of one colour across the window. A picture has no colour. */
export interface Band extends Box {
  colour?: Color;
  place: Place;
}

export interface Field {
  sky: Band;
  ground?: Band;
  panel?: Band;
  /** Some of it is a picture or an outline of the student's own, which we can't read. */
  isObscure: boolean;
}

/** Anything thinner is a line or a strip of grass. */
const THINNEST_BAND = 20;

export function fieldIn(window: WindowView): Field {
  const wide = figuresIn(window).filter(({ width, fill, kind }) =>
    width >= window.width / 2 && kind !== "text" &&
    (kind === "image" || kind === "line" || (fill ?? 0) >>> 24 >= 128)
  );
  const layers: Band[] = [
    { ...areaOf(window), colour: window.background, place: window.source },
    ...wide.filter(({ kind }) => kind === "rect" || kind === "image")
      .map(({ fill, ...figure }) => ({ ...figure, colour: fill })),
  ];
  const bands = bandsOf(layers, window);
  const blue = bands.findIndex(({ colour }) => isBlue(colour));
  // A bar with the title may be above the sky, and it may be blue too.
  const isTitle = (band: Band, i: number): boolean =>
    i < bands.length - 3 && band.height < window.height / 6;
  const top = bands.findIndex((band, i) => !isTitle(band, i));
  const skyAt = blue > top && blue < bands.length - 2 ? blue : top;
  const below = bands.slice(skyAt + 1);
  const brown = below.slice(0, -1).findIndex(({ colour }) => isBrown(colour));
  const [ground, panel] = below.slice(Math.max(0, brown));
  const isObscure = bands.some(({ colour }) => colour === undefined) ||
    wide.filter(({ kind }) => kind === "line").length > 20 ||
    wide.some(({ kind }) => kind === "polygon" || kind === "ellipse");
  return { sky: bands[skyAt] ?? layers[0], ground, panel, isObscure };
}

/** From top to bottom, as they show down the middle of the window. */
function bandsOf(layers: Band[], window: WindowView): Band[] {
  const x = Math.min(
    window.width / 2,
    ...layers.map(({ x, width }) => x + width - 1),
  );
  const edges = [...new Set(layers.flatMap((one) => [one.y, bottom(one)]))]
    .filter((y) => y >= 0 && y <= window.height).sort((a, b) => a - b);
  const bands: Band[] = [];
  edges.slice(1).forEach((end, i) => {
    const y = edges[i];
    const layer = layers.findLast((one) =>
      containsPoint(one, { x, y: (y + end) / 2 })
    )!;
    const last = bands.at(-1);
    if (last && isOneBand(last, layer, end - y)) last.height = end - last.y;
    else bands.push({ ...layer, y, height: end - y });
  });
  return bands.filter(({ height }) => height >= THINNEST_BAND);
}

/** A sky may be shaded in strips, and so may the ground, if they are thin. */
function isOneBand(above: Band, below: Band, height: number): boolean {
  return above.colour === below.colour ||
    isBlue(above.colour) && isBlue(below.colour) ||
    isBrown(above.colour) && isBrown(below.colour) && height < THINNEST_BAND;
}
