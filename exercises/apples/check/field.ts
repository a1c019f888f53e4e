// Finds the sky, the ground and the panel, even if their colours are wrong.
import {
  areaOf,
  bottom,
  type Box,
  type Color,
  containsPoint,
  type Figure,
  type Frame,
  isBlue,
  isBrown,
  isGreen,
  isYellow,
  type Place,
  type WindowView,
} from "../../../checker/kit.ts";
import { channels } from "../../../runtime/mod.ts";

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
/** More lines than this across the window may be what shades the sky. */
const MOST_LINES = 20;

export function fieldIn({ window, figures }: Frame): Field {
  const wide = figures.filter(({ width, fill, kind }) =>
    width >= window.width / 2 && kind !== "text" &&
    (kind === "image" || kind === "line" || channels(fill ?? 0).alpha >= 128)
  );
  const layers: Band[] = [
    { ...areaOf(window), colour: window.background, place: window.source },
    ...wide.filter(({ kind }) => kind === "rect" || kind === "image").map(
      layerOf,
    ),
  ];
  const bands = bandsOf(layers, window);
  const isObscure = bands.some(({ colour }) => colour === undefined) ||
    wide.filter(({ kind }) => kind === "line").length > MOST_LINES ||
    wide.some(({ kind }) => kind === "polygon" || kind === "ellipse");
  // A bar with the title may be above the sky.
  const skyAt = Math.max(
    0,
    bands.findIndex((band, i) =>
      isBlue(band.colour) || bottom(band) > window.height / 5 ||
      i >= bands.length - 2
    ),
  );
  return {
    sky: bands[skyAt] ?? layers[0],
    ...partsBelow(bands.slice(skyAt + 1)),
    isObscure,
  };
}

/** The ground may come in several shades, and have grass on it. */
function partsBelow(bands: Band[]): Pick<Field, "ground" | "panel"> {
  if (bands.length <= 1) {
    return isYellow(bands[0]?.colour)
      ? { panel: bands[0] }
      : { ground: bands[0] };
  }
  const panelAt = bands.findIndex(({ colour }, i) =>
    i === bands.length - 1 ||
    i > 0 && (isYellow(colour) || !isBrown(colour) && !isGreen(colour))
  );
  const earth = bands.slice(0, panelAt);
  const ground = earth.find(({ colour }) => isBrown(colour)) ?? earth[0];
  return { ground, panel: bands[panelAt] };
}

/** What is drawn on a control shows only within it. */
function layerOf({ x, width, fill, place, control, ...figure }: Figure): Band {
  const y = Math.max(figure.y, control?.clip.y ?? -Infinity);
  const end = Math.min(
    figure.y + figure.height,
    control ? bottom(control.clip) : Infinity,
  );
  return { x, y, width, height: end - y, colour: fill, place };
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
