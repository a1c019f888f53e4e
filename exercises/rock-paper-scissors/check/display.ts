// What one frame of the game shows, in all of its windows: its words, its numbers and its pictures.
import {
  areaOf,
  type Box,
  captionsIn,
  contains,
  type Evidence,
  type Figure,
  figuresIn,
  type Frame,
  groupsOf,
  labelOf,
  numbersIn,
  overlaps,
  type Place,
  widen,
  type WindowView,
} from "../../../checker/kit.ts";
import type { Pick, Winner } from "../rules.ts";
import {
  clausesOf,
  isBare,
  onlyPickIn,
  pickInFile,
  tallyNamed,
  withoutOrdinals,
} from "./wording.ts";

/** Something that shows. Its `key` is the same in each round and each run. */
type Shown = { key: string; evidence: Evidence };

export interface Text extends Shown {
  text: string;
  /** The label that stands before it, such as "Winner:". */
  heading: string;
  isMessage: boolean;
}

export interface Picture extends Shown {
  /** Its file, or what it is drawn of. */
  look: string;
  /** What the name of its file says that it is. */
  pick?: Pick;
}

export interface Counter extends Text {
  value: number;
  /** Whose wins its caption says that it counts. */
  named?: Winner;
}

export interface Display {
  frame: Frame;
  texts: Text[];
  pictures: Picture[];
  counters: Counter[];
}

const SYMBOL = /\p{Extended_Pictographic}/gu;

export function displayOf(frame: Frame, main: WindowView): Display {
  const [texts, pictures]: [Text[], Picture[]] = [[], []];
  for (const window of frame.screen.windows) {
    const isMessage = window.kind === "message-box";
    const shown = (slot: string, place: Place, mark?: Box): Shown => {
      const places = [isMessage ? window.source : place];
      const key = `${window.id === main.id ? "main" : window.kind} ${slot}`;
      return { key, evidence: { frame, window: window.id, mark, places } };
    };
    const figures = figuresIn(window);
    // A form or controls that are made anew have new ids, but in the same order.
    const ids = window.controls.map(({ id }) => id).sort((a, b) => a - b);
    const unread = isMessage ? /button/ : /check|radio|combo|menu/;
    const captions = captionsIn(window, figures)
      .filter(({ control }) => !unread.test(control?.kind ?? ""))
      .map((caption) => ({ ...caption, text: withoutOrdinals(caption.text) }));
    for (const caption of captions) {
      const { text, control, x, y, place } = caption;
      const slot = control ? `${ids.indexOf(control.id)}` : `${x},${y}`;
      const label = !isMessage && isBare(text) && labelOf(caption, captions);
      const heading = label ? label.text : "";
      texts.push({ ...shown(slot, place, caption), text, heading, isMessage });
      for (const [look] of text.matchAll(SYMBOL)) {
        const where = shown(`${slot} ${look}`, place, caption);
        pictures.push({ ...where, look, pick: onlyPickIn(look) });
      }
    }
    if (isMessage) continue;
    const text = withoutOrdinals(window.title);
    const title = shown("title", window.source);
    texts.push({ ...title, text, heading: "", isMessage });
    for (const figure of picturesAmong(figures, window)) {
      const { x, y, kind, width, height, control, shape } = figure;
      const file = shape
        ? shape.kind === "image" && shape.image
        : control!.image;
      const look = file || String([kind, width, height]);
      const place = shape ? figure.place : control!.source;
      const where = shown(`${x} ${y} ${look}`, place, figure);
      pictures.push({ ...where, look, pick: pickInFile(file || "") });
    }
  }
  return { frame, texts, pictures, counters: countersIn(texts) };
}

/** Picture boxes are often stacked, with only the top one in view. */
function picturesAmong(figures: Figure[], window: WindowView): Figure[] {
  const hides = (later: Figure, picture: Figure): boolean =>
    later.kind === "image" && contains(widen(later, 8), picture);
  return figures
    .filter(({ kind, shape }) => kind === "image" || shape && kind !== "text")
    .filter((picture, i, all) =>
      overlaps(picture, areaOf(window)) &&
      !all.slice(i + 1).some((later) => hides(later, picture))
    );
}

function countersIn(texts: Text[]): Counter[] {
  const onForm = texts.filter(({ key }) => key.startsWith("main"));
  const counters = onForm.flatMap((one) =>
    numbersIn(one.text).map(({ value, words }, i): Counter => {
      const named = tallyNamed(one.heading || (clausesOf(words).at(-1) ?? ""));
      return { ...one, key: `${one.key} ${i}`, value: Math.abs(value), named };
    })
  );
  // Where two numbers seem to count the same thing, we may have matched either wrongly.
  for (const alike of groupsOf(counters, ({ named }) => named)) {
    if (alike.length > 1) alike.forEach((one) => delete one.named);
  }
  return counters;
}

export function withKey<T extends Shown>(
  all: T[],
  key?: string,
): T | undefined {
  return all.find((one) => one.key === key);
}

/** Whether these very words stand in the same place among the others. */
export function isIn(others: Text[], { key, text }: Text): boolean {
  return others.some((one) => one.key === key && one.text === text);
}

/** A label may start with any text, such as "label3", so until that changes it counts as 0. */
export function countOf(counter: Counter | undefined, start: Display): number {
  return !counter || isIn(start.counters, counter) ? 0 : counter.value;
}
