// What a teacher might expect of every student, going by what their own program did.
import {
  captionOf,
  type ControlView,
  distinct,
  type Frame,
  textOf,
} from "../kit.ts";
import { groupBy } from "../statistics.ts";
import type { Attempt } from "./attempts.ts";
import type { Expectation, See } from "./file.ts";
import {
  captionFor,
  type Line,
  linesIn,
  numbersOf,
  type Shown,
} from "./outputs.ts";
import { boxesIn, buttonsIn, captionedOf } from "./captioned.ts";
import type { Variations } from "./variations.ts";
import { plainCaption } from "./words.ts";

export interface Offer {
  expectation: Expectation;
  /** It starts ticked. What a correct program might well do otherwise doesn't. */
  isLikely: boolean;
  /** What the teacher should know before ticking it. Several offers may share one. */
  note?: string;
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

/** Something to see, and the number on show that it stands for, if it is one. */
interface Value {
  see: See;
  number?: Shown;
}

const MOST_OFFERS = 24;
/** Each row that is ticked becomes an example of its own. */
const MOST_ROWS = 4;
/** Students word these as they like, where an answer's words are set for them. */
const COMPLAINT =
  /\b(please|must|should|invalid|valid|error|warning|sorry|enter|select|choose|pick|required?|missing|blank|empty|numeric|between|cannot|can['’]t|try again|at (least|most)|out of range|too (big|large|small|many|few|long|short)|not (an?|allowed)|(numbers?|digits) only|only (\w+ )?(numbers|digits))\b/i;
/** The controls of which `empty` can be asked. */
const CLEARABLE = ["text-box", "label", "list-box"];

const NOTES = {
  inMessage:
    "This looks like a complaint, which students word as they like, so its words and numbers aren't ticked.",
  inWindow:
    "This looks like a complaint, which students word as they like. Only a message box can be expected to say just anything, so nothing is ticked. Tick its words if you set them, or else mark this rule by hand.",
  fixed:
    "What stays the same when the typed numbers change a little isn't ticked, as it may be a complaint, which students word as they like. Tick it if every correct program must show it.",
  rows:
    "A ticked row must show, but extra rows, leftover rows and their order aren't checked. Mark those by hand.",
  namesakes:
    "Where a box and a result have one name, both must be blank or as they began.",
};

export function offersFor(played: Played, variations: Variations): Offer[] {
  const { messages, output, hasEnded } = played;
  const printed = output.trim().split("\n").at(-1)!.trim();
  const lines = changedLines(played);
  // A result that is left over from an earlier step says nothing of what the last one did.
  const latest = lines.filter(changedByLast(played));
  const telling = latest.length > 0 ? latest : lines;
  const results = numbersOf(telling.filter(({ isNew }) => isNew))
    .filter((one) => variations.changesNumber(one));
  const [box] = messages.slice(-1).map(({ window }) => window);
  const isMessageFixed = box !== undefined &&
    !results.some(({ line }) => line.window === box.id) &&
    !variations.changesMessage(textOf(box));
  // A polite complaint has no telling word, but it comes in place of any result.
  const hasComplained = lines.some(isComplaint) ||
    results.length === 0 &&
      (box ? isMessageFixed : telling.some(isSentenceWithNumber));
  const isPrintFixed = /\d/.test(printed) && !variations.changesOutput(output);
  const offers: Offer[] = [
    // What else shows after a complaint, and whether a box is emptied, is the student's choice.
    ...valuesIn(lines, played, variations).map((offer) => ({
      ...offer,
      isLikely: offer.isLikely && !hasComplained,
    })),
    ...box ? wordingsOf(textOf(box), box.title, isMessageFixed) : [],
    ...emptied(played, lines).map((offer) => ({
      ...offer,
      isLikely: messages.length === 0 && !hasComplained,
    })),
    ...printed
      ? [{
        expectation: { type: "prints", text: printed } as const,
        isLikely: !COMPLAINT.test(printed) && !isPrintFixed,
        note: isPrintFixed ? NOTES.fixed : undefined,
      }]
      : [],
    ...hasEnded ? [likely({ type: "ends" })] : [],
    ...controlsOf(played),
  ];
  return distinct(offers, ({ expectation }) => JSON.stringify(expectation))
    .slice(0, MOST_OFFERS);
}

function likely(expectation: Expectation): Offer {
  return { expectation, isLikely: true };
}

/** What the program changed, apart from tidying the input. */
function changedLines(played: Played): Line[] {
  const { typed } = played;
  const isInput = (line: Line): boolean => {
    const { control } = line.caption;
    const ours = control && typed.get(control.id);
    return control?.kind === "combo-box" ||
      ours !== undefined && numbersOf([line])[0]?.value === Number(ours);
  };
  // The last action may have put a value back to what it was at the start.
  const hasJustChanged = changedByLast(played);
  return linesIn(played).filter((line) =>
    (line.isNew || hasJustChanged(line)) && !isInput(line)
  );
}

function changedByLast(played: Played): (line: Line) => boolean {
  const sinceLast = linesIn({
    ...played,
    frames: [played.beforeLast ?? played.end],
  })
    .filter(({ isNew }) => isNew);
  return ({ place, text }) =>
    sinceLast.some((one) => one.place === place && one.text === text);
}

function isInMessage({ place }: Line): boolean {
  return place.startsWith("message");
}

function isInList({ caption }: Line): boolean {
  return caption.control?.kind === "list-box";
}

/** A complaint may run over several lines, and a message's title is part of it. */
function isComplaint(line: Line): boolean {
  const whole = isInList(line) ? line.text : line.caption.text;
  return line.isNew &&
    COMPLAINT.test(isInMessage(line) ? `${line.label} ${whole}` : whole);
}

function isSentenceWithNumber({ isNew, text }: Line): boolean {
  return isNew && /\d/.test(text) && /\p{L}/u.test(text);
}

/** Its control reads as it began. Another program may begin otherwise, so that is expected as `empty`. */
function isCleared({ isNew, caption: { control } }: Line): boolean {
  return !isNew && control !== undefined && CLEARABLE.includes(control.kind);
}

function valuesIn(
  lines: Line[],
  { typed }: Played,
  variations: Variations,
): Offer[] {
  const inputs = [...typed.values()].map(Number);
  const all = lines.flatMap((line) =>
    valuesOf(line, inputs).map((value) => ({ line, ...value }))
  );
  const isTypedIn = ({ caption: { control } }: Line): boolean =>
    control !== undefined && typed.has(control.id);
  // Where a result has the name of a box, that name means the result.
  const values = all.filter(({ line, see }) =>
    !isTypedIn(line) ||
    !all.some((other) => other.see.name === see.name && !isTypedIn(other.line))
  );
  const isRepeated = ({ name }: See): boolean =>
    name !== undefined &&
    values.filter(({ see }) => see.name === name).length > 1;
  // The rows of a table all have the same words, so each is known only by its last number.
  const rows = lines.filter((row) =>
    isInList(row) &&
    values.some(({ line, see }) => line === row && isRepeated(see))
  );
  const others = values.filter(({ line }) => !rows.includes(line));
  function offerOf(line: Line, { see, number }: Value, isFirst = true): Offer {
    const isFixed = number !== undefined && !variations.changesNumber(number);
    return {
      expectation: see,
      isLikely: isFirst && !isCleared(line) && !isFixed,
      note: noteFor(line, isFixed),
    };
  }
  return [
    ...others.map(({ line, see, number }) =>
      offerOf(
        line,
        { see, number },
        others.find((other) => other.see.name === see.name)!.see === see,
      )
    ),
    ...rows.flatMap((line) => numbersOf([line]).slice(-1))
      .filter((_, index, { length }) =>
        index < MOST_ROWS - 1 || index === length - 1
      )
      .map((number) =>
        offerOf(number.line, {
          see: { type: "see", value: number.value.toFixed(number.decimals) },
          number,
        })
      ),
  ];
}

function noteFor(line: Line, isFixed: boolean): string | undefined {
  if (isComplaint(line)) {
    return isInMessage(line) ? NOTES.inMessage : NOTES.inWindow;
  }
  if (isFixed && !isCleared(line)) return NOTES.fixed;
  return isInList(line) ? NOTES.rows : undefined;
}

/** Of several numbers in a line, those that are a rate or only repeat the input are left out. */
function valuesOf(line: Line, inputs: number[]): Value[] {
  const numbers = numbersOf([line]);
  const answers = numbers.length > 1
    ? numbers.filter(({ value, around: [, after] }) =>
      !after.startsWith("%") && !inputs.includes(value)
    )
    : numbers;
  if (numbers.length > 0) {
    return (answers.length > 0 ? answers : numbers.slice(-1)).map((one) => ({
      see: {
        type: "see",
        name: plainCaption(captionFor(one)) || "Result",
        value: one.value.toFixed(one.decimals),
      },
      number: one,
    }));
  }
  if (isInMessage(line)) return [];
  // A complaint isn't the value of whatever label it happens to stand near.
  const name = !isComplaint(line) && plainCaption(captionFor(line)) ||
    undefined;
  const value = name ? line.text.replace(/^[^:]*:\s*(?=\S)/, "") : line.text;
  return [{ see: { type: "see", name, value: value.trim() } }];
}

/** A message with a number in it is offered through that number. */
function wordingsOf(message: string, title: string, isFixed: boolean): Offer[] {
  const text = message.replace(/\s+/g, " ").trim();
  const soundsLikeComplaint = COMPLAINT.test(`${title} ${text}`);
  const isFree = !text || soundsLikeComplaint || isFixed;
  const any: Offer = { expectation: { type: "message" }, isLikely: isFree };
  return text
    ? [{
      expectation: { type: "message", text },
      isLikely: !isFree && !/\d/.test(text),
      note: isFixed && !soundsLikeComplaint ? NOTES.fixed : undefined,
    }, any]
    : [any];
}

/** The boxes, labels and lists that held something new, and are blank again or as they began. */
function emptied(
  { frames: [start, ...later], end, typed, boxNames }: Played,
  lines: Line[],
): Offer[] {
  const textIn = ({ window }: Frame, { id }: ControlView): string => {
    const control = window.controls.find((one) => one.id === id);
    return control ? captionOf(control).text.trim() : "";
  };
  const isFull = (frame: Frame, control: ControlView): boolean =>
    !["", textIn(start, control)].includes(textIn(frame, control));
  const nameOf = (control: ControlView): string => {
    const line = lines.find(({ caption }) =>
      caption.control?.id === control.id
    );
    // A label such as "Total: 0" names itself.
    const own = line && /^(\D+)[:=]/.exec(line.text)?.[1];
    return boxNames.get(control.id) ??
      plainCaption(own ?? captionedOf(control, end).caption);
  };
  const used = end.window.controls.filter((control) =>
    CLEARABLE.includes(control.kind) &&
    [...later, end].some((frame) => isFull(frame, control))
  );
  return [...groupBy(used, nameOf)].filter(([name, controls]) =>
    name &&
    controls.every((control) =>
      !isFull(end, control) && typed.get(control.id) !== textIn(end, control)
    )
  ).map(([name, { length }]) => ({
    ...likely({ type: "empty", name }),
    note: length > 1 ? NOTES.namesakes : undefined,
  }));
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
