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
  onlyPickIn,
  pickInFile,
  tallyNamed,
  withoutOrdinals,
} from "./wording.ts";

export interface Shown {
  /** The same in each round and each run. */
  key: string;
  evidence: Evidence;
}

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

export interface Counter extends Shown {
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
  const texts: Text[] = [];
  const pictures: Picture[] = [];
  for (const window of frame.screen.windows) {
    const isMessage = window.kind === "message-box";
    const shown = (
      key: unknown[],
      mark: Box | undefined,
      place: Place,
    ): Shown => ({
      key: [window.id === main.id ? "main" : window.kind, ...key].join(" "),
      evidence: {
        frame,
        window: window.id,
        mark,
        places: [isMessage ? window.source : place],
      },
    });
    const figures = figuresIn(window);
    // A form or controls that are made anew have new ids, but in the same order.
    const ids = window.controls.map(({ id }) => id).sort((a, b) => a - b);
    const captions = captionsIn(window, figures)
      .filter(({ control }) =>
        !/check|radio|combo|menu/.test(control?.kind ?? "") &&
        !(isMessage && control?.kind === "button")
      )
      .map((caption) => ({ ...caption, text: withoutOrdinals(caption.text) }));
    for (const caption of captions) {
      const { text, control, x, y, place } = caption;
      const slot = control ? ids.indexOf(control.id) : `${x},${y}`;
      // Only a bare value, such as "3" or "Rock", is read together with the label before it.
      const heading = !isMessage && /^\W*\w+\W*$/.test(text) &&
          labelOf(caption, captions)?.text || "";
      texts.push({
        ...shown([slot], caption, place),
        text,
        heading,
        isMessage,
      });
      for (const [look] of text.matchAll(SYMBOL)) {
        pictures.push({
          ...shown([slot, look], caption, place),
          look,
          pick: onlyPickIn(look),
        });
      }
    }
    if (!isMessage) {
      texts.push({
        ...shown(["title"], undefined, window.source),
        text: withoutOrdinals(window.title),
        heading: "",
        isMessage,
      });
    }
    for (const figure of picturesAmong(figures, window)) {
      const { x, y, control, shape } = figure;
      const file = shape?.kind === "image"
        ? shape.image
        : !shape && control?.image;
      const look = file || String([figure.kind, figure.width, figure.height]);
      pictures.push({
        ...shown([x, y, look], figure, shape ? figure.place : control!.source),
        look,
        pick: file ? pickInFile(file) : undefined,
      });
    }
  }
  return { frame, texts, pictures, counters: countersIn(texts) };
}

/** Picture boxes are often stacked, with only the top one in view. */
function picturesAmong(figures: Figure[], window: WindowView): Figure[] {
  const pictures = figures.filter(({ kind, shape }) =>
    kind === "image" || shape && kind !== "text"
  );
  return pictures.filter((picture, i) =>
    overlaps(picture, areaOf(window)) &&
    !pictures.slice(i + 1).some((later) =>
      later.kind === "image" && contains(widen(later, 8), picture)
    )
  );
}

function countersIn(texts: Text[]): Counter[] {
  const counters = texts.filter(({ key }) => key.startsWith("main")).flatMap((
    { key, text, heading, evidence },
  ) =>
    numbersIn(text).map(({ value, words }, i): Counter => ({
      key: `${key} ${i}`,
      evidence,
      value: Math.abs(value),
      named: tallyNamed(heading || (clausesOf(words).at(-1) ?? "")),
    }))
  );
  // Where two numbers seem to count the same thing, we may have matched either wrongly.
  return counters.map((counter) =>
    counters.some((other) => other !== counter && other.named === counter.named)
      ? { ...counter, named: undefined }
      : counter
  );
}
