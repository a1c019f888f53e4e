// Finds the moment at which a faulty program and a correct one can be seen to part.
import { type Game, type Recording, TICKS_PER_SECOND } from "../engine/game.ts";
import { Run } from "../engine/run.ts";
import type { WindowView } from "../runtime/mod.ts";
import type { ProgramState } from "./program_game.ts";
import type { Replay } from "./result.ts";
import { overlaps } from "./sight/boxes.ts";
import { type Caption, captionsIn } from "./sight/captions.ts";
import { type Figure, figuresIn, mainWindow } from "./sight/figures.ts";

const LEAD_IN = 3 * TICKS_PER_SECOND;
const LONGEST_WAIT = 10 * TICKS_PER_SECOND;
/** These say how a picture came about, which nobody sees. */
const UNSEEN = [
  "origin",
  "place",
  "source",
  "boundsSource",
  "titleSource",
  "clickSource",
];

/**
 * A verdict's replay, made to end where the two programs of a `pairedGame` have parted. That is the
 * verdict's own moment, unless they still look alike then, or `plainAfterTicks` names a better one.
 */
export function untilTheyPart(
  pair: Game,
  { recording, mark }: Replay,
  plainAfterTicks?: number,
): Replay {
  const parted = firstDifference(pair, recording);
  const length = plainAfterTicks === undefined
    ? Math.max(parted, recording.length)
    : parted + plainAfterTicks;
  const cut = {
    ...recording,
    inputs: recording.inputs.filter(({ step }) => step < length),
    length,
    position: Math.max(0, length - LEAD_IN),
  };
  const end = new Run(pair, cut).replay(cut, length).state as ProgramState;
  return {
    recording: cut,
    mark: markOnDifference(
      end,
      plainAfterTicks === undefined ? mark : undefined,
    ),
  };
}

/** The verdict's own mark stays if it is on something that differs. Otherwise the plainest such thing is marked. */
function markOnDifference(
  { screen, beside }: ProgramState,
  own: Replay["mark"],
): Replay["mark"] {
  // Differences between whole windows are plain enough.
  if (screen.windows.length > 1 || beside!.screen.windows.length > 1) {
    return own;
  }
  const [faulty, correct] = [screen, beside!.screen].map(mainWindow);
  const differences = [...onlyIn(faulty, correct), ...onlyIn(correct, faulty)];
  if (own && differences.some((box) => overlaps(box, own.box))) return own;
  const [first] = differences.sort((a, b) => rankOf(a) - rankOf(b));
  if (!first) return undefined;
  const { x, y, width, height } = first;
  return { window: faulty.id, box: { x, y, width, height } };
}

/** A picture tells most, then drawn words, then other drawing, and a label least. */
function rankOf(thing: Figure | Caption): number {
  if (!("kind" in thing)) return 3;
  if (thing.kind === "image") return 0;
  if (!thing.shape) return 3;
  return thing.kind === "text" ? 1 : 2;
}

/** What one window shows and the other doesn't. */
function onlyIn(window: WindowView, other: WindowView): (Figure | Caption)[] {
  const [own, others] = [window, other].map((
    one,
  ) => [...figuresIn(one), ...captionsIn(one)]);
  const shown = new Set(others.map(appearance));
  return own.filter((thing) => !shown.has(appearance(thing)));
}

export function looksDifferent(state: ProgramState): boolean {
  const [faulty, correct] = [state, state.beside!].map(({ screen, sound }) =>
    appearance([screen.windows, sound])
  );
  return faulty !== correct;
}

function firstDifference(pair: Game, recording: Recording): number {
  const run = new Run(pair, recording);
  while (
    run.position < recording.length + LONGEST_WAIT &&
    !looksDifferent(run.state as ProgramState)
  ) run.step(run.nextInput(recording));
  return run.position;
}

function appearance(thing: object): string {
  return JSON.stringify(
    thing,
    (key, value) => UNSEEN.includes(key) ? undefined : value,
  );
}
