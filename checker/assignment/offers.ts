// What a teacher might expect of every student, going by what their own program did.
import { distinct, type Frame, textOf } from "../kit.ts";
import type { Attempt } from "./attempts.ts";
import type { Expectation, See } from "./file.ts";
import { captionFor, type Line, linesIn, numbersOf } from "./outputs.ts";
import { boxesIn, buttonsIn, captionedOf } from "./captioned.ts";
import { plainCaption } from "./words.ts";

export interface Offer {
  expectation: Expectation;
  /** It starts ticked. What a correct program might well do otherwise doesn't. */
  isLikely: boolean;
}

export interface Played extends
  Pick<
    Attempt,
    "frames" | "messages" | "typed" | "end" | "output" | "hasEnded"
  > {
  /** What showed just before the last action. It is absent if there was none. */
  beforeLast?: Frame;
  /** The names that the boxes were filled in under, by id. */
  boxNames: Map<number, string>;
}

const MOST_OFFERS = 24;
/** Each row that is ticked becomes an example of its own. */
const MOST_ROWS = 4;
/** Students word these as they like, where an answer's words are set for them. */
const COMPLAINT =
  /\b(please|must|invalid|valid|error|enter|select|choose|pick|required?)\b/i;

export function offersFor(played: Played): Offer[] {
  const { messages, output, hasEnded } = played;
  const printed = output.trim().split("\n").at(-1)!.trim();
  const offers: Offer[] = [
    ...valuesIn(played),
    ...messages.slice(-1).flatMap(({ window }) => wordingsOf(textOf(window))),
    // Whether a box is emptied after a complaint is the student's choice.
    ...emptied(played).map((name): Offer => ({
      expectation: { type: "empty", name },
      isLikely: messages.length === 0,
    })),
    ...printed ? [likely({ type: "prints", text: printed })] : [],
    ...hasEnded ? [likely({ type: "ends" })] : [],
    ...controlsOf(played),
  ];
  return distinct(offers, ({ expectation }) => JSON.stringify(expectation))
    .slice(0, MOST_OFFERS);
}

function likely(expectation: Expectation): Offer {
  return { expectation, isLikely: true };
}

function valuesIn(played: Played): Offer[] {
  const { typed, beforeLast } = played;
  const inputs = [...typed.values()].map(Number);
  const isInput = (line: Line): boolean => {
    const { control } = line.caption;
    const ours = control && typed.get(control.id);
    return control?.kind === "combo-box" ||
      ours !== undefined && numbersOf([line])[0]?.value === Number(ours);
  };
  // The last action may have put a value back to what it was at the start.
  const sinceLast = linesIn({ ...played, frames: [beforeLast ?? played.end] });
  const lines = linesIn(played).filter((line, index) =>
    (line.isNew || sinceLast[index].isNew) && !isInput(line)
  );
  const seen = lines.map((line) => valuesOf(line, inputs));
  const isRepeated = ({ name }: See): boolean =>
    name !== undefined &&
    seen.flat().filter((other) => other.name === name).length > 1;
  // The rows of a table all have the same words, so each is known only by its last number.
  const isRow = (own: See[], index: number): boolean =>
    lines[index].caption.control?.kind === "list-box" && own.some(isRepeated);
  const rows = lines.filter((_, index) => isRow(seen[index], index)).flatMap((
    line,
  ) => numbersOf([line]).slice(-1));
  const others = seen.filter((own, index) => !isRow(own, index)).flat();
  return [
    ...others.map((expectation) => ({
      expectation,
      isLikely:
        others.find(({ name }) => name === expectation.name) === expectation,
    })),
    ...rows.filter((_, index) =>
      index < MOST_ROWS - 1 || index === rows.length - 1
    )
      .map(({ value, decimals }) =>
        likely({ type: "see", value: value.toFixed(decimals) })
      ),
  ];
}

/** Of several numbers in a line, those that are a rate or only repeat the input are left out. */
function valuesOf(line: Line, inputs: number[]): See[] {
  const numbers = numbersOf([line]);
  const answers = numbers.length > 1
    ? numbers.filter(({ value, around: [, after] }) =>
      !after.startsWith("%") && !inputs.includes(value)
    )
    : numbers;
  if (numbers.length > 0) {
    return (answers.length > 0 ? answers : numbers.slice(-1)).map((one) => ({
      type: "see",
      name: plainCaption(captionFor(one)) || "Result",
      value: one.value.toFixed(one.decimals),
    }));
  }
  if (line.place.startsWith("message")) return [];
  const name = plainCaption(captionFor(line)) || undefined;
  return [{
    type: "see",
    name,
    value: (name ? line.text.replace(/^[^:]*:\s*(?=\S)/, "") : line.text)
      .trim(),
  }];
}

/** A message with a number in it is offered through that number. */
function wordingsOf(message: string): Offer[] {
  const text = message.replace(/\s+/g, " ").trim();
  const isFree = !text || COMPLAINT.test(text);
  const any: Offer = { expectation: { type: "message" }, isLikely: isFree };
  return text
    ? [{
      expectation: { type: "message", text },
      isLikely: !isFree && !/\d/.test(text),
    }, any]
    : [any];
}

/** The boxes and labels that held something new, and are blank again. */
function emptied(
  { frames: [start, ...later], end, typed, boxNames }: Played,
): string[] {
  const textIn = ({ window }: Frame, id: number): string =>
    window.controls.find((one) => one.id === id)?.text.trim() ?? "";
  return end.window.controls.filter(({ id, kind, text }) =>
    ["text-box", "label"].includes(kind) && !text.trim() &&
    typed.get(id) !== "" &&
    later.some((frame) =>
      textIn(frame, id) !== "" && textIn(frame, id) !== textIn(start, id)
    )
  ).flatMap((control) =>
    boxNames.get(control.id) ||
    plainCaption(captionedOf(control, end).caption) ||
    []
  );
}

/** Before anything is done, the form itself is what there is to expect. */
function controlsOf({ end, beforeLast }: Played): Offer[] {
  const isStart = beforeLast === undefined;
  const boxes = boxesIn(end).filter(({ caption }) => caption);
  const masked = boxes.filter(({ control }) => control!.masked);
  const present = isStart && end.window.kind === "form"
    ? [...boxes, ...buttonsIn(end).filter(({ caption }) => caption)]
    : [];
  return [
    ...masked.map((
      { caption },
    ) => ({ type: "masked", name: plainCaption(caption) } as const)),
    ...present.map((
      { caption },
    ) => ({ type: "has", name: plainCaption(caption) } as const)),
  ].map((expectation) => ({ expectation, isLikely: isStart }));
}
