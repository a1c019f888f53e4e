// Finds the way into a game, and which figures are the file's things.
import {
  areaOf,
  best,
  bodyOf,
  canSteer,
  findGame,
  type Found,
  type Frame,
  HEADINGS,
  holdFor,
  isOnShow,
  isSameSize,
  lengthOn,
  otherAxis,
  seconds,
  type Sign,
  sizeOf,
  type Steering,
  type Step,
  stepsFrom,
  type Trial,
  type Way,
} from "../../kit.ts";
import {
  type Cast,
  figuresOf,
  hasColour,
  isInPlace,
  membersOf,
  type Steered,
} from "./cast.ts";
import {
  ANY_KEY,
  type Direction,
  ITSELF,
  MOUSE,
  type Moves,
  roleOf,
  type Thing,
} from "./file.ts";
import {
  axisOf,
  Bench,
  buttonPointsIn,
  OTHER_KEYS,
  USUAL_KEYS,
} from "./inputs.ts";
import { showsNumberOf } from "./number_names.ts";
import { findStill, hasFlown, rangeOf, type Survey, survey } from "./survey.ts";

export interface Casting extends Sign {
  cast: Cast;
  seen: Survey;
  /** Two things were found, and one answers input, so this is the game and it is under way. */
  isRecognised: boolean;
}

export interface Recognition extends Found<Casting> {
  /** It seems to offer other ways to play, which may have other controls. */
  hasModes: boolean;
}

/** Keys that start a game without its saying so. */
const START_KEYS = ["ArrowRight", "p", "1", "2", "r", "g", "b", "n"];
const MODES = {
  inMenu:
    /\b([12]|one|two|single|multi|double)\W?p(layers?)?\b|\b(modes?|vs|pvp|cpu|ai)\b|toggle|option|setting|computer|human|keyboard/i,
  inPlay: /\b(modes?|toggle|players)\b/i,
};
const FEWEST_IN_MENU = 6;
const ALLOWANCE = { search: 50_000, keys: 30_000 };

export function answersInput({ less, more, mouse }: Steering): boolean {
  return Boolean(less ?? more ?? mouse);
}

/** With a `sign` of −1, the key for the other way. */
export function keyFor(
  { steering }: Steered,
  direction: Direction,
  sign = 1,
): string | undefined {
  return HEADINGS[direction].sign * sign < 0 ? steering.less : steering.more;
}

function obeys(steered: Steered, rules: Moves[]): boolean {
  return rules.filter(({ things }) => things.includes(steered.thing.name))
    .flatMap(({ controls }) => controls).every(([direction, controls]) => {
      const key = keyFor(steered, direction);
      const own = key
        ? [key, ANY_KEY]
        : [steered.steering.mouse ? MOUSE : ITSELF];
      return own.some((one) => controls.includes(one));
    });
}

/** Of several ways to play, it prefers one whose controls are as `rules` say. */
export function findCast(
  trial: Trial,
  things: Thing[],
  rules: Moves[],
): Recognition | undefined {
  const stated = rules.flatMap(({ controls }) =>
    controls.flatMap(([, all]) => all)
  )
    .filter((control) => ![MOUSE, ITSELF, ANY_KEY].includes(control));
  const steered = things.filter((thing) => roleOf(thing) === "steered");
  const usual = [
    ...new Set([
      ...stated,
      ...steered.flatMap((one) => USUAL_KEYS[axisOf(one)]),
    ]),
  ];
  const wantsFree = things.some((thing) => roleOf(thing) === "free");

  function castOf(seen: Survey, keys?: string[]): Casting {
    const bench = new Bench(trial, seen.opening, seen.free, usual);
    const learnt = steered.map((thing) => keys && learn(bench, thing, keys));
    const paddles = steered.flatMap((thing, i) =>
      learnt[i] ?? unsteered(thing, seen, learnt) ?? []
    );
    const cast: Cast = {
      free: seen.free,
      steered: paddles,
      still: things.filter((thing) => roleOf(thing) === "still")
        .flatMap((thing) => findStill(seen, thing, paddles) ?? []),
    };
    const found = membersOf(cast).length;
    const wanted = things.filter((thing) => roleOf(thing) !== "number").length;
    // An odd key that nudges it one way may only be a setting that resizes it.
    const answering = learnt.filter((one) =>
      one &&
      (canSteer(one.steering) ||
        usual.includes((one.steering.less ?? one.steering.more)!))
    ).length;
    const isDemo = mayBeMenu(seen.last);
    const obeying = cast.steered.filter((one) => obeys(one, rules)).length;
    const isRecognised = !isDemo && found >= Math.min(2, wanted) &&
      answering >= Math.min(1, steered.length);
    // A game that starts by itself has offered no other way in.
    const isOnlyWay = seen.opening.run.inputs.length === 0;
    return {
      cast,
      seen,
      isRecognised,
      isPlain: isRecognised && found === wanted &&
        (isOnlyWay ||
          obeying === steered.length && answering === steered.length),
      rank: isDemo
        ? 1
        : 30 * seen.free.length + 10 * answering + 3 * obeying + found,
    };
  }

  function probe(way: Way): Casting | undefined {
    const seen = survey(trial.start(way), things);
    if (!seen.opening.isWhole) return undefined;
    // Trying keys costs much, and most screens on which nothing moves are menus.
    const isLive = !wantsFree || seen.free.length > 0;
    const casting = castOf(seen, isLive ? usual : undefined);
    return casting.rank || showsNumberOf(things, seen.last)
      ? casting
      : undefined;
  }

  const found = trial.stage(
    "Finding the way in",
    ALLOWANCE.search,
    () => findGame(trial, probe, (frame) => guessesFor(frame, usual)),
  )();
  if (!found) return undefined;
  const keys = [...new Set([...usual, ...OTHER_KEYS])];
  const casting = found.isPlain && found.cast.steered.every(isWhollySteered)
    ? found
    : trial.stage(
      "Trying every key",
      ALLOWANCE.keys,
      () => castOf(found.seen, keys),
    )();
  // What crashed on the way was a wrong guess of ours. Play will meet any crash of the game's own.
  if (casting.isRecognised) {
    for (const robot of trial.stops) robot.isOnOddPath = true;
  }
  const hasModes = offersModes(trial, casting);
  return {
    ...found,
    ...casting,
    isPlain: casting.isRecognised,
    isThorough: found.isThorough && !hasModes,
    hasModes,
  };
}

/** A game may play by itself behind its menu. */
export function mayBeMenu(frame: Frame): boolean {
  const wordy = frame.captions.filter(({ text, control }) =>
    !control && /\p{L}{3}/u.test(text)
  );
  return wordy.length >= FEWEST_IN_MENU &&
    stepsFrom(frame).some(({ kind }) => kind === "start");
}

/** A menu in another language says so only by its choices, and by a thing that nothing moves. */
function offersModes(
  trial: Trial,
  { seen: { opening, last }, cast }: Casting,
): boolean {
  const robot = trial.start();
  robot.wait(seconds(0.5));
  const menu = opening.run.inputs.length === 0 ? [] : robot.look().captions
    .filter(({ text }) => /\p{L}/u.test(text) && !last.caption(text));
  return menu.some(({ text }) => MODES.inMenu.test(text)) ||
    last.captions.some(({ text }) => MODES.inPlay.test(text)) ||
    menu.length > 2 &&
      !cast.steered.every(({ steering }) => answersInput(steering));
}

/** For one thing, in a game that is already under way. */
export function learnSteered(
  trial: Trial,
  seen: Survey,
  thing: Thing,
): Steered | undefined {
  const bench = new Bench(trial, seen.opening, seen.free);
  const keys = [...new Set([...USUAL_KEYS[axisOf(thing)], ...OTHER_KEYS])];
  return learn(bench, thing, keys) ?? unsteered(thing, seen, []);
}

function isWhollySteered({ steering }: Steered): boolean {
  return canSteer(steering);
}

function learn(
  bench: Bench,
  thing: Thing,
  keys: string[],
): Steered | undefined {
  const steered = bench.learn(thing, keys);
  const { less, more } = steered?.steering ?? {};
  return steered && !isWhollySteered(steered)
    ? bench.after((less ?? more)!).learn(thing, keys, steered)
    : steered;
}

/** What no input moves is known by moving along its line, or else by its long shape. */
function unsteered(
  thing: Thing,
  seen: Survey,
  others: (Steered | undefined)[],
): Steered | undefined {
  const { last: frame, tracks, free } = seen;
  const axis = axisOf(thing);
  const area = areaOf(frame.window);
  const flying = free.flatMap((one) => figuresOf(one, frame));
  const model = best(frame.fresh, (figure) => {
    const body = bodyOf(figure);
    const length = lengthOn(body, axis);
    const share = length / lengthOn(area, axis);
    if (
      figure.kind === "text" || share < 0.03 || share > 0.5 ||
      flying.includes(figure) || !hasColour(figure, thing) ||
      !isInPlace(body, thing, frame) || !isOnShow(figure, frame) ||
      hasFlown(figure, seen, axis)
    ) return -Infinity;
    const moves = tracks.some((track) =>
      isSameSize(track.figure, figure) &&
      isInPlace(track.figure, thing, frame) &&
      lengthOn(rangeOf(track), otherAxis(axis)) < 1
    );
    const isTwin = others.some((one) => one && isSameSize(one.model, figure));
    const isLong = length >= 2 * lengthOn(body, otherAxis(axis));
    const isOneOfMany = frame.fresh.filter((one) =>
      isSameSize(one, figure)
    ).length > 3;
    return (moves || isTwin || isLong) && !isOneOfMany
      ? 4 * Number(moves) + 2 * Number(isTwin) + sizeOf(figure) / 1e6
      : -Infinity;
  });
  return model && { thing, model, whole: bodyOf(model), steering: { axis } };
}

/** A ball may wait for the paddle to move, and a button may be a picture, whose words we can't read. */
function guessesFor(frame: Frame, keys: string[]): Step[] {
  const takes: Step["take"][] = [
    ...keys.slice(0, 2).map((key): Step["take"] => (robot) =>
      holdFor(robot, key, 2)
    ),
    ...[...buttonPointsIn(frame), ...START_KEYS].map(
      (control): Step["take"] => (robot) => robot.tap(control),
    ),
  ];
  return takes.map((take) => ({ take, kind: "guess" }));
}
