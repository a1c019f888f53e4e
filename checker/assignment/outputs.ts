// Reads what a program shows at the end of an example, and which name each piece of it stands under.
import {
  type Caption,
  captionOf,
  captionsIn,
  controlsIn,
  type Frame,
  isButton,
  type NumberIn,
  numbersIn,
} from "../kit.ts";
import type { Attempt } from "./attempts.ts";
import type { Names } from "./names.ts";
import { labelFor } from "./captioned.ts";

/** One line of text on show. */
export interface Line {
  /** Where it shows. It is the same from one example to the next. */
  place: string;
  text: string;
  /** The line above it in the same text, and the label beside that text. */
  heading: string;
  label: string;
  /** It appeared or changed during the example. */
  isNew: boolean;
  caption: Caption;
  frame: Frame;
  window: number;
}

export interface Shown extends NumberIn {
  line: Line;
  place: string;
}

type Ending = Pick<Attempt, "frames" | "end" | "messages" | "typed">;

export function linesIn({ frames, end, messages, typed }: Ending): Line[] {
  const [start] = frames;
  const keyOf = ({ control, place }: Caption): string =>
    control ? String(control.id) : `${place.file}:${place.line}`;
  const textsAt = (frame: Frame): Set<string> =>
    new Set(
      frame.screen.windows.flatMap((window) => captionsIn(window)).map((one) =>
        `${keyOf(one)} ${one.text}`
      ),
    );
  const before = textsAt(start);
  const isNew = (one: Caption): boolean =>
    !before.has(`${keyOf(one)} ${one.text}`);
  const isOurs = ({ control, text }: Caption): boolean =>
    control !== undefined && typed.has(control.id) &&
    (control.masked || typed.get(control.id) === text);

  const inWindows = end.screen.windows.filter(({ kind }) =>
    kind !== "message-box"
  ).flatMap((window) => {
    const captions = captionsIn(window);
    // A value is no label, however near it stands.
    const labels = captions.filter((one) =>
      !isNew(one) || !/\d/.test(one.text)
    );
    return captions.filter((one) =>
      !isOurs(one) && !(isButton(one) && !isNew(one))
    ).flatMap((caption) =>
      linesOf(caption, keyOf(caption), {
        label: labelFor(caption, labels.filter((one) => one !== caption)),
        isNew: isNew(caption),
        frame: end,
        window: window.id,
      })
    );
  });
  const inMessages = messages.flatMap(({ window, frame }, index) =>
    controlsIn(window, "label").flatMap((label) =>
      linesOf(
        { ...captionOf(label), place: window.source },
        `message ${index}`,
        { label: window.title, isNew: true, frame, window: window.id },
      )
    )
  );
  return [...inWindows, ...inMessages];
}

function linesOf(
  caption: Caption,
  place: string,
  rest: Pick<Line, "label" | "isNew" | "frame" | "window">,
): Line[] {
  const texts = caption.text.split(/[\r\n]+/).filter((text) => text.trim());
  return texts.map((text, index) => ({
    place: `${place}/${index}`,
    text,
    heading: texts[index - 1] ?? "",
    caption,
    ...rest,
  }));
}

export function numbersOf(lines: Line[]): Shown[] {
  return lines.flatMap((line) =>
    numbersIn(line.text).map((number, index) => {
      // An accountant's way to write a loss, which the currency format follows.
      const isLoss = /\($/.test(number.around[0]) &&
        /^\)/.test(number.around[1]) && /\([$£€]\d/.test(line.text);
      return {
        ...number,
        value: isLoss ? -number.value : number.value,
        line,
        place: `${line.place}/${index}`,
      };
    })
  );
}

/** A number is named by the words next to it, or else by its line, or else by its label. */
export function ownersOf(
  one: Line | Shown,
  among: string[],
  names: Names,
): string[] {
  const line = "line" in one ? one.line : one;
  const [before = "", after = ""] = "line" in one ? one.around : [];
  // Words that end in a colon lead up to the next number.
  const sides = [before, /[:=]\s*$/.test(after) ? "" : after].flatMap((words) =>
    names.bearersOf(words, among)
  );
  const wider = [
    line.text,
    /\d/.test(line.heading) ? "" : line.heading,
    line.label,
  ];
  return sides.length > 0
    ? sides
    : wider.map((words) => names.bearersOf(words, among)).find(({ length }) =>
      length > 0
    ) ?? [];
}

/** What a person would call a value: the words before it, or else its label, or else the words after it. */
export function captionFor(one: Line | Shown): string {
  const line = "line" in one ? one.line : one;
  const [before = "", after = ""] = "line" in one
    ? one.around
    : [/^([^:]*):/.exec(line.text)?.[1]];
  return [before, line.label, after].find((words) => /\p{L}{2}/u.test(words)) ??
    "";
}
