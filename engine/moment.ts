// The fragment of a link to a moment. docs/formats.md describes the format.
import {
  type Game,
  type Input,
  type InputField,
  type Recording,
  type Setup,
  TICKS_PER_SECOND,
} from "./game.ts";
import { changedSettings, type Fields } from "./settings.ts";
import { readNumbers, writeNumbers } from "./varint.ts";

const VERSION = 1;
/** An input's kind shares one number with the ticks before it. Most games need no more kinds. */
const USUAL_KINDS = 8;
const MAX_MOMENT_CHARACTERS = 100_000;
const MAX_MOMENT_HOURS = 24;

const PROBLEMS = {
  tooLong: "This moment is too long for a link.",
  newer: "This link is in a newer format than this site can read.",
  cutShort: "This link has been cut short. Ask for the whole of it.",
  altered: "The end of this link has been altered, or isn't a moment at all.",
  otherVariant:
    "This link's seed or settings have been altered since its moment was recorded.",
};

export class MomentError extends Error {
  constructor(readonly problem: keyof typeof PROBLEMS, detail = "") {
    super(PROBLEMS[problem] + detail);
  }
}

interface Subject {
  slug: string;
  fields: Fields;
  game: Game;
}

/** The fragment, without its "#". Throws a MomentError if the run is past the limits. */
export function writeMoment(subject: Subject, recording: Recording): string {
  const types = Object.keys(subject.game.inputs);
  const kinds = Math.max(USUAL_KINDS, types.length);
  // A run of no steps can't stand at step 9 or later, so that pair is free to state more kinds.
  const numbers = kinds > USUAL_KINDS ? [0, kinds] : [];
  numbers.push(recording.length, recording.position);
  let nextStep = 0;
  for (const { step, input } of recording.inputs) {
    numbers.push((step - nextStep) * kinds + types.indexOf(input.type));
    for (
      const [name, field] of Object.entries(subject.game.inputs[input.type])
    ) {
      const value = Reflect.get(input, name);
      numbers.push(
        "oneOf" in field ? field.oneOf.indexOf(value) : value - field.min,
      );
    }
    nextStep = step + 1;
  }
  const body = writeNumbers(numbers);
  const checked = `${variantCheck(subject, recording)}.${body}`;
  const fragment = `m${VERSION}.${body.length}.${checked}.${checksum(checked)}`;
  if (
    fragment.length > MAX_MOMENT_CHARACTERS ||
    recording.length > mostSteps(subject.game)
  ) throw tooLong(subject.game);
  return fragment;
}

/** The run that a fragment holds for this setup. Throws a MomentError that says why not. */
export function readMoment(
  subject: Subject,
  setup: Setup,
  fragment: string,
): Recording {
  if (fragment.length > MAX_MOMENT_CHARACTERS) throw tooLong(subject.game);
  const { variant, body } = unwrap(fragment);
  if (variant !== variantCheck(subject, setup)) {
    throw new MomentError("otherVariant");
  }
  const numbers = readNumbers(body) ?? [];
  const statesKinds = numbers[0] === 0 && numbers[1] > USUAL_KINDS;
  const kinds = statesKinds ? numbers.splice(0, 2)[1] : USUAL_KINDS;
  const [length, position] = numbers;
  if (!(position <= length)) throw new MomentError("altered");
  if (length > mostSteps(subject.game)) throw tooLong(subject.game);
  const inputs = readInputs(subject.game, numbers.slice(2), kinds);
  const overruns = inputs.some(({ step }) => step >= length);
  const ticksWithoutClock = !subject.game.tick && inputs.length !== length;
  if (overruns || ticksWithoutClock) throw new MomentError("altered");
  return {
    seed: setup.seed,
    settings: setup.settings,
    inputs,
    length,
    position,
  };
}

function mostSteps({ momentHours = MAX_MOMENT_HOURS }: Game): number {
  return momentHours * 60 * 60 * TICKS_PER_SECOND;
}

function tooLong({ momentHours = MAX_MOMENT_HOURS }: Game): MomentError {
  const time = momentHours === 1 ? "one hour" : `${momentHours} hours`;
  return new MomentError(
    "tooLong",
    ` The limit is 100,000 characters and ${time} of play.`,
  );
}

/** Drops what a sentence or a tracker has added after a whole fragment. */
export function trimMoment(fragment: string): string {
  return fragment.match(/^m\d+\.\d+\.\w{7}\.[\w-]*\.\w{7}(?![\w-])/)?.[0] ??
    fragment;
}

function unwrap(fragment: string): { variant: string; body: string } {
  const [tag, size, variant, body = "", check = "", ...extra] = fragment.split(
    ".",
  );
  if (/^m\d+$/.test(tag) && Number(tag.slice(1)) > VERSION) {
    throw new MomentError("newer");
  }
  const expected = checksum(`${variant}.${body}`);
  const intact = tag === `m${VERSION}` && size === String(body.length) &&
    extra.length === 0;
  if (intact && check === expected) return { variant, body };
  const endsEarly = `m${VERSION}`.startsWith(tag) && extra.length === 0 &&
    check !== expected && expected.startsWith(check);
  throw new MomentError(endsEarly ? "cutShort" : "altered");
}

function readInputs(
  game: Game,
  numbers: number[],
  kinds: number,
): Recording["inputs"] {
  const definitions = Object.entries(game.inputs);
  const inputs: Recording["inputs"] = [];
  for (let index = 0, step = 0; index < numbers.length; step++) {
    const head = numbers[index++];
    const kind = definitions.at(head % kinds);
    if (!kind) throw new MomentError("altered");
    const input: Input = { type: kind[0] };
    for (const [name, field] of Object.entries(kind[1])) {
      Reflect.set(input, name, readField(field, numbers[index++]));
    }
    step += Math.floor(head / kinds);
    inputs.push({ step, input });
  }
  return inputs;
}

function readField(field: InputField, number: number): number | string {
  const highest = "oneOf" in field
    ? field.oneOf.length - 1
    : field.max - field.min;
  if (!(number <= highest)) throw new MomentError("altered");
  return "oneOf" in field ? field.oneOf[number] : field.min + number;
}

/** Leaves defaults out, so that a setting added later doesn't break old links. */
function variantCheck(
  { slug, fields }: Subject,
  { seed, settings }: Setup,
): string {
  const pairs = Object.entries(changedSettings(fields, settings)).map((pair) =>
    pair.join("=")
  );
  return checksum([slug, seed, ...pairs.sort()].join("&"));
}

/** 32-bit FNV-1a, as seven characters. It catches accidental damage, not forgery. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36).padStart(7, "0");
}
