// Finds the sky, the ground and the panel, even if their colours are wrong.
import {
  areaOf,
  bottom,
  type Box,
  channels,
  containsPoint,
  type Figure,
  type Frame,
  isBlue,
  isBrown,
  isGreen,
  isYellow,
  pairsOf,
  right,
} from "../../../checker/kit.ts";

/** A strip of one colour across the window. A picture has no `fill`. */
export type Band = Box & Pick<Figure, "fill" | "place">;

export interface Field {
  sky: Band;
  ground?: Band;
  panel?: Band;
  /** Some of it is a picture or an outline of the student's own, which we can't read. */
  isObscure: boolean;
  /** The heights that matter to a click. With no ground to go by, the horizon is low in the sky. */
  skyEnd: number;
  groundStart: number;
  groundEnd: number;
}

/** Anything thinner is a line or a strip of grass. */
const THINNEST_BAND = 20;
/** More lines than this across the window may be what shades the sky. */
const MOST_LINES = 20;

export function fieldIn({ window, figures }: Frame): Field {
  const wide = (...kinds: Figure["kind"][]): Figure[] =>
    figures.filter(({ width, fill = 0, kind }) =>
      width >= window.width / 2 && kinds.includes(kind) &&
      (kind === "image" || kind === "line" || channels(fill).alpha >= 128)
    );
  const { background: fill, source: place } = window;
  const backdrop = { ...areaOf(window), fill, place };
  const bands = bandsOf([backdrop, ...wide("rect", "image").map(layerOf)]);
  const isObscure = bands.some(({ fill }) => fill === undefined) ||
    wide("line").length > MOST_LINES || wide("polygon", "ellipse").length > 0;
  // A bar with the title may be above the sky.
  const skyAt = bands.findIndex((band, i) =>
    isBlue(band.fill) || bottom(band) > window.height / 5 ||
    i >= bands.length - 2
  );
  const [sky = backdrop, ...below] = bands.slice(Math.max(0, skyAt));
  const { ground, panel } = partsBelow(below);
  const skyEnd = ground ? bottom(sky) : sky.y + sky.height * 0.7;
  const groundStart = ground?.y ?? skyEnd;
  const groundEnd = ground ? panel?.y ?? bottom(ground) : bottom(sky);
  return { sky, ground, panel, isObscure, skyEnd, groundStart, groundEnd };
}

/** The ground may come in several shades, and have grass on it. */
function partsBelow(bands: Band[]): Pick<Field, "ground" | "panel"> {
  const [first] = bands;
  if (bands.length <= 1) {
    return { [isYellow(first?.fill) ? "panel" : "ground"]: first };
  }
  const panelAt = bands.findIndex(({ fill }, i) =>
    i === bands.length - 1 ||
    i > 0 && (isYellow(fill) || !isBrown(fill) && !isGreen(fill))
  );
  const brown = bands.slice(0, panelAt).find(({ fill }) => isBrown(fill));
  return { ground: brown ?? first, panel: bands[panelAt] };
}

/** What is drawn on a control shows only within it. */
function layerOf(figure: Figure): Band {
  const clip = figure.control?.clip ?? figure;
  const y = Math.max(figure.y, clip.y);
  return { ...figure, y, height: Math.min(bottom(figure), bottom(clip)) - y };
}

/** From top to bottom, as they show down the middle of the window, which is the first layer. */
function bandsOf(layers: Band[]): Band[] {
  const [{ width, height }] = layers;
  const x = Math.min(width / 2, ...layers.map((layer) => right(layer) - 1));
  const edges = [...new Set(layers.flatMap((one) => [one.y, bottom(one)]))]
    .filter((y) => y >= 0 && y <= height).sort((a, b) => a - b);
  const bands: Band[] = [];
  for (const [y, end] of pairsOf(edges)) {
    const middle = { x, y: (y + end) / 2 };
    const layer = layers.findLast((one) => containsPoint(one, middle))!;
    const [above, band] = [bands.at(-1), { ...layer, y, height: end - y }];
    if (above && isOneBand(above, band)) above.height = end - above.y;
    else bands.push(band);
  }
  return bands.filter(({ height }) => height >= THINNEST_BAND);
}

/** A sky may be shaded in strips, and so may the ground, if they are thin. */
function isOneBand({ fill }: Band, below: Band): boolean {
  return fill === below.fill || isBlue(fill) && isBlue(below.fill) ||
    isBrown(fill) && isBrown(below.fill) && below.height < THINNEST_BAND;
}
