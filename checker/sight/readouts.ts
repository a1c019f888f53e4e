// Reads the words and numbers in a window, whether they are in controls or drawn as text.
import type { Box } from "../../engine/shapes.ts";
import type { Color, Place, Screen, WindowView } from "../../runtime/mod.ts";
import { areaOf, centre, containsPoint, isAbout, right } from "./boxes.ts";
import { figuresIn, freshest, mainWindow } from "./figures.ts";

export interface Caption extends Box {
  text: string;
  /** Of text that is drawn. */
  colour?: Color;
  place: Place;
  /** The id of the button that it is on. */
  button?: number;
}

/** A number on show, such as a score. */
export interface Readout {
  /** The words before it, in lower case. It is the same from frame to frame, and unique in each. */
  name: string;
  value: number;
  caption: Caption;
}

/** A label and a number are read together across a gap of up to this many pixels. */
const WIDEST_GAP = 150;
const NUMBER = /[-−]?\d+(?:[.,]\d+)?/g;

export function captionsIn(window: WindowView): Caption[] {
  const texts = figuresIn(window).filter(({ kind }) => kind === "text");
  const onWindow = freshest(texts.filter(({ control }) => !control));
  const drawn = [...onWindow, ...texts.filter(({ control }) => control)]
    .flatMap(({ x, y, width, height, shape, place }) =>
      shape?.kind === "text"
        ? [{ x, y, width, height, text: shape.text, colour: shape.fill, place }]
        : []
    );
  const inControls = window.controls.filter(({ visible }) => visible)
    .map(({ clip, text, source, kind, id }) => ({
      ...clip,
      text,
      place: source,
      button: kind === "button" || kind === "menu-item" ? id : undefined,
    }));
  return [...drawn, ...inControls].filter((caption) =>
    caption.text.trim() !== "" && isInView(caption, window)
  );
}

/** Its left end may be in view although its middle is not, but half of its height must show. */
function isInView(caption: Caption, window: WindowView): boolean {
  return caption.width > 0 && right(caption) > 0 && containsPoint(
    areaOf(window),
    { x: Math.max(0, caption.x), y: centre(caption).y },
  );
}

/** The title bar counts too, as if it were at the window's top-left corner. */
export function readoutsOn(screen: Screen): Readout[] {
  const window = mainWindow(screen);
  const captions = captionsIn(window).sort((a, b) => a.x - b.x);
  const title: Caption = {
    ...areaOf({ width: window.width / 4, height: 0 }),
    text: /\d/.test(window.title) && window.kind === "form" ? window.title : "",
    place: window.source,
  };
  const readouts: Readout[] = [];
  for (const caption of [...captions, title]) {
    let end = 0;
    for (const { 0: digits, index } of caption.text.matchAll(NUMBER)) {
      let name = wordsOf(caption.text.slice(end, index));
      if (end === 0) name ||= wordsOf(labelOf(caption, captions));
      while (readouts.some((other) => other.name === name)) name += "+";
      const value = Number(digits.replace("−", "-").replace(",", "."));
      readouts.push({ name, value, caption });
      end = index + digits.length;
    }
  }
  return readouts;
}

/** The text of the nearest caption to the left of a bare number, if it has no number of its own. */
function labelOf(number: Caption, leftToRight: Caption[]): string {
  const label = leftToRight.findLast((other) =>
    other.x < number.x && number.x - right(other) < WIDEST_GAP &&
    isAbout(centre(other).y, centre(number).y, number.height / 2)
  );
  return label && !/\d/.test(label.text) ? label.text : "";
}

function wordsOf(text: string): string {
  return text.toLowerCase().match(/\p{L}+/gu)?.join(" ") ?? "";
}

export function readoutNamed(
  name: string | undefined,
  readouts: Readout[],
): Readout | undefined {
  return readouts.find((readout) => readout.name === name);
}

/** By how much a readout changed, if it shows both before and after. */
export function riseOf(
  name: string | undefined,
  before: Readout[],
  after: Readout[],
): number | undefined {
  const [was, now] = [readoutNamed(name, before), readoutNamed(name, after)];
  return was && now && now.value - was.value;
}
