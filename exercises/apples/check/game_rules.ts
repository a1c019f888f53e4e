// When and where the apples start, and when the game ends.
import {
  best,
  centre,
  type Evidence,
  isBeyondLuck,
  isHabit,
  largest,
  mean,
  onFigure,
  type Place,
  px,
  right,
  type RuleCheck,
  seconds,
  type Sighting,
  smallest,
  spoken,
  spread,
  type Track,
  type Writes,
} from "../../../checker/kit.ts";
import { count } from "../../wording.ts";
import { type Game, speedOf } from "./game.ts";
import { FRAME_WIDTH } from "./scene_rules.ts";
import { onceFalling, type Seen } from "./seen.ts";

/** Even a poor random choice of a wait or a place comes out the same again no more often than this. */
const CHANCE_OF_SAME = 1 / 4;

/** It takes games with catches and games with misses to tell a fixed beat from a fixed pause. */
function gamesOf({ missed, clicking }: Seen): Game[] {
  return [missed().game, ...clicking().picker.games];
}

export const A3: RuleCheck<Seen> = {
  expected: "Apples start at random times.",
  byHand: "Check that the wait for each apple is random.",
  cases: onceFalling(function* (seen) {
    const pairs = gamesOf(seen).flatMap(({ apples, fallers }) =>
      apples.slice(1).map((next, i) => ({ last: apples[i], next })).filter((
        { last, next },
      ) =>
        // Something else may have fallen in an apple's place.
        fallers.length > 3 * apples.length ||
        fallers.indexOf(next) === fallers.indexOf(last) + 1
      )
    );
    if (!isBeyondLuck(pairs.length, CHANCE_OF_SAME)) {
      return yield { unless: "We saw too few apples follow one another." };
    }
    const startOf = ({ entry }: Track): number => entry!.frame.tick;
    const beats = pairs.map(({ last, next }) => startOf(next) - startOf(last));
    const pauses = pairs.map(({ last, next }) =>
      startOf(next) - last.last.frame.tick
    );
    // A picture shows a start or an end up to one frame late, and a click takes a frame or two.
    const blur = 2 +
      2 * largest(pairs.map(({ next }) => next.stride / speedOf(next)));
    const isFixedPause = spread(pauses) <= blur;
    const unseenWait = mean(
      pairs.map(({ last, next }) =>
        next.first.frame.tick - last.last.frame.tick
      ),
    );
    const isAtOnce = isFixedPause && unseenWait <= Math.max(blur, seconds(0.2));
    const when = `${
      spoken(mean(isFixedPause ? pauses : beats) / seconds(1))
    } s after the last one ${isFixedPause ? "ended" : "started"}`;
    const { last, next } = pairs[1];
    yield {
      ...onFigure(next.entry!),
      remark: isAtOnce &&
        "Each of your apples starts as soon as the last one ends, and ours wait a random time.",
      fault: (isFixedPause || spread(beats) <= blur) && !isAtOnce && {
        message: `Each of your apples starts ${when}, never sooner or later.`,
        happened: `All ${
          count(pairs.length, "apple")
        } that we timed started ${when}.`,
        hint:
          "Where is the wait chosen, and is it chosen afresh for each apple?",
        cause: (writes) =>
          writes.changing(
            last.previous!.frame,
            last.gone ?? next.first.frame,
            (was, now) => now > was + 10,
          ).slice(-1),
      },
    };
  }),
};

export const A4: RuleCheck<Seen> = {
  expected: "Each apple starts at a random x, wholly in view.",
  byHand: "Check that each starts at a random x.",
  claims: {
    varies: "enough apples in one game",
    spreads: "enough apples",
    shows: "an apple start",
  },
  cases: onceFalling(function* (seen) {
    const games = gamesOf(seen);
    const xOf = ({ entry }: Track): string => spoken(centre(entry!.figure).x);
    const onStart = ({ entry }: Track): Evidence => ({
      ...onFigure(entry!),
      cause: (writes) => whereChosen(entry!, writes),
    });
    const followers = games.flatMap(({ apples }) =>
      apples.slice(1).map((apple, i) => ({
        apple,
        isSame: xOf(apple) === xOf(apples[i]),
      }))
    );
    for (const { apple, isSame } of followers) {
      yield {
        ...onStart(apple),
        claim: "varies",
        // Two apples may share a place by chance.
        fault: isSame && {
          standard: "rate",
          message: "Your apples start at the same x as the one before.",
          happened: `This one and the last both started at x = ${xOf(apple)}.`,
          hint:
            "Where is x chosen, and does that line run again for each apple?",
        },
        unless: isSame && !isHabit(followers, () => "", (one) => one.isSame) &&
          "Some apples started at the same x.",
      };
    }
    const apples = [
      ...games.flatMap(({ apples }) => apples),
      ...seen.firstApples(),
    ];
    const xs = apples.map(({ entry }) => centre(entry!.figure).x);
    const { width } = seen.orchard.frame.window;
    const span = `All ${apples.length} apples started between x = ${
      spoken(smallest(xs))
    } and ${spoken(largest(xs))}, in a field ${px(width)} wide.`;
    yield {
      ...onStart(apples[0]),
      claim: "spreads",
      unless: !isBeyondLuck(apples.length, 4 / 5) && "We saw too few apples.",
      remark: spread(xs) < 4 / 5 * width && span,
      fault: spread(xs) < 2 / 3 * width &&
        {
          message: span,
          hint:
            "Work out the smallest and largest x that your random choice can give.",
        },
    };
    const overhang = ({ entry }: Track, allowance = 0): number =>
      Math.max(
        -entry!.figure.x,
        right(entry!.figure) - entry!.frame.window.width - allowance,
      );
    const allowance = seen.orchard.frame.window.kind === "form"
      ? FRAME_WIDTH
      : 0;
    // A breeze may have carried an apple over the edge before it came into view.
    const straight = apples.filter(({ first, last }) =>
      first.figure.x === last.figure.x
    );
    const worst = best(straight, (apple) => overhang(apple, allowance)) ??
      apples[0];
    const clipped = overhang(worst, allowance) > 1
      ? worst
      : apples.find((apple) => overhang(apple) > 1) ?? worst;
    const hidden = overhang(clipped) >= clipped.last.figure.width
      ? "all"
      : px(overhang(clipped));
    const message = `An apple can start at x = ${
      xOf(clipped)
    }, where ${hidden} of it is out of view.`;
    yield {
      ...onStart(clipped),
      claim: "shows",
      remark: overhang(clipped) > 1 && message,
      fault: straight.includes(clipped) && overhang(clipped, allowance) > 1 && {
        message,
        hint:
          "Work out the smallest and largest x that your random choice can give. Where is the rim then?",
      },
    };
  }),
};

/** A program may keep an apple's centre or its corner. */
function whereChosen({ frame, figure }: Sighting, writes: Writes): Place[] {
  return [
    ...writes.setting(frame, centre(figure).x),
    ...writes.setting(frame, figure.x),
  ].slice(0, 1);
}

export const A8: RuleCheck<Seen> = {
  expected: "The game ends after a set number of apples have fallen.",
  byHand: "Miss every apple, and check that the game stops, or begins afresh.",
  cases: onceFalling(
    function* ({ missed, aiming, stated: { apples: wanted } }) {
      const { game: { apples }, end, fallen: { fewest, most }, frame } =
        missed();
      const fell = `We let ${count(fewest, "apple")} fall`;
      if (end === "unknown" || end === "cyclic" || apples.length === 0) {
        return yield {
          unless: `${fell}, and ${
            end === "cyclic"
              ? "more came after what looked like the end"
              : "couldn't wait for more"
          }.`,
        };
      }
      if (end === "endless") {
        // A dozen misses make the point, in a replay that is quick to load.
        const { last, previous, gone } = apples[Math.min(wanted ?? 11, 100)];
        return yield {
          ...onFigure(apples[Math.min(wanted ?? 11, 100) + 1].last),
          fault: {
            message: "Your game never ends when the apples are missed.",
            happened: `${fell}, and they kept coming.`,
            hint:
              "What does your test for the end count? A missed apple has fallen too.",
            cause: (writes) =>
              writes.changing(
                previous!.frame,
                gone ?? last.frame,
                (was, now) => now === was + 1,
              ),
          },
        };
      }
      const { caught } = aiming();
      // A game that ends by lives may end sooner when apples are missed, and a message box may be followed by a new game.
      const goesOn = caught?.isGoing && caught.robot.messagesDismissed === 0;
      const isTooShort = most < wanted! && caught?.isIdle &&
        caught.fallers.length <= most;
      const ending = `The game ended after ${
        count(most, "apple")
      } had been missed`;
      yield {
        frame,
        places: [apples[0].last.figure.place],
        cause: (writes) =>
          writes.changing(
            apples.at(-1)!.entry!.frame,
            frame,
            (_, now) => now === most,
          ),
        praise: `${ending}.`,
        remark: goesOn &&
          `${ending}, but goes on for longer while they are caught.`,
        fault: (fewest > wanted! || isTooShort) && {
          message: `Your game ends after ${
            count(fewest, "apple")
          }, not ${wanted}.`,
          expected: `Your course asks for ${count(wanted!, "apple")}.`,
          hint:
            "Check your number of apples, and whether your test needs < or <=.",
        },
      };
    },
  ),
};

export const A11: RuleCheck<Seen> = {
  expected: "Two apples can be in the air at once, and we never saw more.",
  cases: onceFalling(function* (seen) {
    const most = largest(gamesOf(seen).map(({ mostAtOnce }) => mostAtOnce));
    yield most <= 1 ? { missing: "We saw only one apple at a time." } : {
      frame: seen.orchard.frame,
      remark: most > 2 &&
        `We saw ${most} apples in the air at once, and ours has at most two.`,
    };
  }),
};

export const A12: RuleCheck<Seen> = {
  expected: "Each apple falls faster than the one before it.",
  cases: onceFalling(function* (seen) {
    const isRising = ({ apples }: Game): boolean => {
      const speeds = apples.filter(({ gone }) => gone).map(speedOf);
      return speeds[3] > 1.05 * speeds[0] &&
        [1, 2, 3].every((i) => speeds[i] > 1.01 * speeds[i - 1]);
    };
    yield gamesOf(seen).some(isRising) ? { frame: seen.orchard.frame } : {
      missing: "We didn't see each apple fall faster than the one before it.",
    };
  }),
};
