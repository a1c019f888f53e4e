// When and where the apples start, and when the game ends.
import {
  best,
  type Case,
  type Cause,
  centre,
  type Evidence,
  type Fault,
  FORM_FRAME,
  type Frame,
  isAbout,
  isBeyondLuck,
  isHabit,
  largest,
  mean,
  onFigure,
  pairsOf,
  right,
  seconds,
  smallest,
  spread,
  type Track,
  type Trial,
  wordsOnShow,
  wrong,
} from "../../../checker/kit.ts";
import { count } from "../../wording.ts";
import { fields } from "../settings.ts";
import { type Game, speedOf } from "./game.ts";
import type { Rule, Seen } from "./judge.ts";
import { onceFalling } from "./scene_rules.ts";

/** Even a poor random choice of a wait comes out the same again no more often than this. */
const CHANCE_OF_SAME = 1 / 4;
const RANGE =
  "Work out the smallest and largest x that your random choice can give.";

/** Only a few starts in a thousand may be out of view, so it can take this many games to see one. */
const MOST_STARTS = 280;
/** An outermost start that has come up this often is the end of the range. */
const STARTS_AT_END = 6;

/** It takes games with catches and games with misses to tell a fixed beat from a fixed pause. */
function gamesOf({ missed, clicking }: Seen): Game[] {
  return [missed().game, ...clicking().picker.games];
}

export const A3: Rule = {
  expected: "Apples start at random times.",
  cases: onceFalling(function* (seen) {
    const pairs = gamesOf(seen).flatMap(({ apples, fallers }) =>
      // Something else may have fallen in an apple's place.
      pairsOf(apples).filter(([one, next]) =>
        fallers.length > 3 * apples.length ||
        fallers.indexOf(next) === fallers.indexOf(one) + 1
      )
    );
    if (!isBeyondLuck(pairs.length, CHANCE_OF_SAME)) {
      return yield { unless: "We saw too few apples follow one another." };
    }
    const waits = (from: "entry" | "last", to: "entry" | "first"): number[] =>
      pairs.map(([one, next]) => next[to]!.frame.tick - one[from]!.frame.tick);
    const [beats, pauses] = [waits("entry", "entry"), waits("last", "entry")];
    // A picture shows a start or an end up to one frame late, and a click takes a frame or two.
    const frames = pairs.map(([, next]) => next.stride / speedOf(next));
    const blur = 2 + 2 * largest(frames);
    const isPause = spread(pauses) <= blur;
    const isAtOnce = isPause &&
      mean(waits("last", "first")) <= Math.max(blur, seconds(0.2));
    const wait = mean(isPause ? pauses : beats) / seconds(1);
    const since = isPause ? "ended" : "started";
    const when = `${wait} s after the last one ${since}`;
    const [{ previous, gone }, { entry, first }] = pairs[1];
    const isWait = (was: number, now: number): boolean => now > was + 10;
    const cause: Cause = (writes) =>
      writes.changing(previous!.frame, gone ?? first.frame, isWait).slice(-1);
    const happened =
      `All ${pairs.length} apples that we timed started ${when}.`;
    yield {
      ...onFigure(entry!),
      remark: isAtOnce &&
        "Each of your apples starts as soon as the last one ends, and ours wait a random time.",
      fault: (isPause || spread(beats) <= blur) && !isAtOnce && wrong(
        `Each of your apples starts ${when}, never sooner or later.`,
        "Where is the wait chosen, and is it chosen afresh for each apple?",
        { happened, cause },
      ),
    };
  }),
};

export const A4: Rule = {
  expected: "Each apple starts at a random x, wholly in view.",
  claims: { varies: "enough apples in one game", spreads: "enough apples" },
  cases: onceFalling(function* (seen) {
    const games = gamesOf(seen).map(({ apples }) => apples);
    const pairs = games.flatMap(pairsOf);
    const isSame = ([one, next]: Track[]): boolean =>
      isAbout(xOf(one), xOf(next), 0.05);
    for (const [one, next] of pairs) {
      yield {
        ...onStart(next),
        claim: "varies",
        // Two apples may share a place by chance.
        unless: isSame([one, next]) && !isHabit(pairs, isSame) &&
          "Some apples started at the same x.",
        fault: isSame([one, next]) && {
          standard: "rate",
          message: "Your apples start at the same x as the one before.",
          happened: `This one and the last both started at x = ${xOf(one)}.`,
          hint:
            "Where is x chosen, and does that line run again for each apple?",
        },
      };
    }
    const apples = [...games.flat(), ...seen.firstApples()];
    const xs = apples.map(xOf);
    const { width, kind } = seen.orchard.frame.window;
    const [least, most] = [smallest(xs), largest(xs)];
    const span =
      `All ${xs.length} apples started between x = ${least} and ${most}, in a field ${width} px wide.`;
    yield {
      ...onStart(apples[0]),
      claim: "spreads",
      unless: !isWide(apples) && !isBeyondLuck(apples.length, 4 / 5) &&
        "We saw too few apples.",
      remark: seen.missed().game.robot.program.hasUsedLuck
        ? !isWide(apples) && span
        : "Your apples vary, but start at the same places in every run.",
      fault: spread(xs) < 2 / 3 * width && wrong(span, RANGE),
    };
    yield clipping(apples, kind === "form" ? FORM_FRAME.width : 0);
  }),
};

/** The first apple of each of many games. With luck that leans, few are needed to find both ends of the range. */
export function startMany(trial: Trial, start: () => Game): Track[] {
  const apples: Track[] = [];
  const isEnd = (x: number): boolean =>
    apples.filter((one) => isAbout(xOf(one), x)).length >= STARTS_AT_END;
  for (let games = 0; games < MOST_STARTS && trial.hasTime; games++) {
    const game = start();
    if (game.until(() => game.apples.length > 0)) apples.push(...game.apples);
    // The top edge cuts any apple at first, so one that a side cuts is shown further down.
    const [apple] = game.apples;
    if (apple && overhang(apple) > 1) {
      game.until(() => isClearOfTop(apple) || !!apple.gone);
    }
    const xs = apples.map(xOf);
    if (isWide(apples) && isEnd(smallest(xs)) && isEnd(largest(xs))) break;
  }
  return apples;
}

function isWide(apples: Track[]): boolean {
  return spread(apples.map(xOf)) >= 4 / 5 * apples[0]?.first.frame.window.width;
}

/** The apple that starts furthest out of view. Up to `allowance` over the right edge only differs. */
function clipping(apples: Track[], allowance: number): Case {
  // A breeze may have carried an apple over the edge before it came into view.
  const gust = largest(
    apples.map(({ figure, previous }) =>
      Math.abs(figure.x - previous!.figure.x)
    ),
  );
  const isWrong = (apple: Track): boolean =>
    apple.first.figure.x === apple.figure.x &&
    overhang(apple, allowance) > 1 + gust;
  // Of equals, the last is from `startMany`, which leaves it clear of the top.
  const worst = best(
    apples.filter(isWrong).reverse(),
    (one) => overhang(one, allowance),
  );
  const apple = worst ?? apples.find((one) => overhang(one) > 1) ?? apples[0];
  const [x, over] = [xOf(apple), overhang(apple)];
  const hidden = over >= apple.figure.width ? "all" : `${over} px`;
  const remark = over > 1 &&
    `An apple can start at x = ${x}, where ${hidden} of it is out of view.`;
  const fault = worst && remark &&
    wrong(remark, `${RANGE} Where is the rim then?`);
  const isHigh = apple.figure.y < apple.last.frame.window.height / 3;
  const later = remark && isHigh && onFigure(apple.last);
  return { ...onStart(apple), ...later, remark, fault };
}

function overhang({ entry }: Track, allowed = 0): number {
  const { figure, frame } = entry!;
  return Math.max(-figure.x, right(figure) - frame.window.width - allowed);
}

function isClearOfTop({ figure }: Track): boolean {
  return figure.y > 2 * figure.height;
}

function xOf({ entry }: Track): number {
  return centre(entry!.figure).x;
}

/** A program may keep an apple's centre or its corner. */
function onStart(apple: Track): Evidence {
  const { frame, figure } = apple.entry!;
  const cause: Cause = (writes) =>
    [xOf(apple), figure.x].flatMap((x) => writes.setting(frame, x)).slice(0, 1);
  return { ...onFigure({ frame, figure }), cause };
}

export interface Ending {
  game: Game;
  /** It is `cyclic` if it went on, but showed signs of having ended or begun again. */
  end: "ended" | "endless" | "cyclic" | "unknown";
  /** How many apples came down, and how many things that may have counted as apples. */
  fewest: number;
  most: number;
  frame: Frame;
}

const GAME_OVER = /game\s*over|the end\b|you (lose|lost|win|won)|finished/i;
/** A game may be as long as any variant of ours, or be set by a clock of a few minutes. */
const ENDLESS = { apples: fields.apples.max + 2, ticks: seconds(200) };
/** While it has time, the robot waits for even more, to be on the safe side. */
const MOST_APPLES = 260;

export const A8: Rule = {
  expected: "The game ends after a set number of apples have fallen.",
  byHand: "Miss every apple, and check that the game stops, or begins afresh.",
  cases: onceFalling(function* ({ missed, catching, stated: { apples: due } }) {
    const { game: { apples }, end, fewest, most, frame } = missed();
    const fell = `We let ${count(fewest, "apple")} fall`;
    if (end === "cyclic") {
      const unless = `${fell}, and more came after what looked like the end.`;
      return yield { unless };
    }
    if (end === "unknown" || apples.length === 0) {
      return yield { unless: `${fell}, and couldn't wait for more.` };
    }
    if (end === "endless") {
      // A dozen misses make the point, in a replay that is quick to load.
      const [{ last, previous, gone }, next] = apples.slice(due ?? 11);
      const fault: Fault = {
        message: "Your game never ends when the apples are missed.",
        happened: `${fell}, and they kept coming.`,
        hint:
          "Stop after a set number of apples. If you have a test for that, does it count the missed ones too?",
        cause: (writes) =>
          writes.adding(1, previous!.frame, gone ?? last.frame),
      };
      return yield { ...onFigure(next.last), fault };
    }
    // A game that ends by lives may end sooner when apples are missed, and a message box may be followed by a new game.
    const caught = catching() || undefined;
    const goesOn = caught?.isGoing && caught.robot.messagesDismissed === 0;
    const isShort = most < due! && caught?.isIdle &&
      caught.fallers.length <= most;
    const lost = count(most, "apple");
    const ending = `The game ended after ${lost} had been missed`;
    const since = apples.at(-1)!.entry!.frame;
    yield {
      frame,
      places: [apples[0].figure.place],
      cause: (writes) => writes.changing(since, frame, (_, to) => to === most),
      praise: `${ending}.`,
      remark: goesOn &&
        `${ending}, but goes on for longer while they are caught.`,
      fault: (fewest > due! || isShort) && wrong(
        `Your game ends after ${count(fewest, "apple")}, not ${due}.`,
        "Check your number of apples, and whether your test needs < or <=.",
        { expected: `Your course asks for ${count(due!, "apple")}.` },
      ),
    };
  }),
};

export function letAllFall(game: Game): Ending {
  const { robot, apples } = game;
  const isEndless = (fewest: number): boolean =>
    apples.length >= fewest && robot.ticks >= ENDLESS.ticks;
  // What shows at the start or for the first misses tells of no end.
  const usual = new Set(wordsOnShow(robot.windows));
  let [saidOver, saidMore] = [false, false];
  while (game.isGoing && !saidOver && !isEndless(MOST_APPLES)) {
    game.wait(seconds(0.5));
    for (const words of wordsOnShow(robot.windows)) {
      saidOver ||= !usual.has(words) && GAME_OVER.test(words);
      saidMore ||= !usual.has(words) && apples.length > 2;
      usual.add(words);
    }
    robot.dismissMessage();
  }
  const fewest = countFallen(apples, game);
  const most = countFallen(game.fallers, game);
  const seen = { game, fewest, most, frame: robot.look() };
  if (saidOver && playsOn(game)) return { ...seen, end: "cyclic" };
  const hasEnded = saidOver || game.isIdle || robot.program.state === "ended";
  if (hasEnded) return { ...seen, end: "ended" };
  if (!isEndless(ENDLESS.apples)) return { ...seen, end: "unknown" };
  return { ...seen, end: saidMore ? "cyclic" : "endless" };
}

/** True if apples go on falling, and no counter goes back as it would for a new game. */
function playsOn(game: Game): boolean {
  const total = game.apples.length + 3;
  const before = game.apples.at(-1)?.entry?.frame;
  return !!before && game.until(() => game.apples.length >= total) &&
    smallest([...game.robot.look().risesSince(before).values()]) >= 0;
}

/** Leaves out any that were still high in the air at the end. */
function countFallen(tracks: Track[], { apples }: Game): number {
  const deepest = largest(apples.map(({ figure }) => figure.y));
  return tracks.filter(({ figure, stride }) =>
    figure.y >= deepest - 2 * stride - figure.height
  ).length;
}

export const A11: Rule = {
  expected: "Two apples can be in the air at once, and we never saw more.",
  cases: onceFalling(function* (seen) {
    const most = largest(gamesOf(seen).map(({ mostAtOnce }) => mostAtOnce));
    if (most < 2) yield { missing: "We saw only one apple at a time." };
    const remark = most > 2 &&
      `We saw ${most} apples in the air at once, and ours has at most two.`;
    yield { frame: seen.orchard.frame, remark };
  }),
};

export const A12: Rule = {
  expected: "Each apple falls faster than the one before it.",
  cases: onceFalling(function* (seen) {
    const isRising = ({ apples }: Game): boolean => {
      const speeds = apples.filter(({ gone }) => gone).map(speedOf);
      return speeds[3] > 1.05 * speeds[0] &&
        [1, 2, 3].every((i) => speeds[i] > 1.01 * speeds[i - 1]);
    };
    yield gamesOf(seen).some(isRising)
      ? { frame: seen.orchard.frame }
      : { missing: "We didn't see each apple fall faster than the last." };
  }),
};
