// What a click does above the horizon, on the ground and in the panel.
import {
  best,
  centre,
  type Fault,
  type Maybe,
  type Observation,
  onFigure,
  px,
  quoted,
  readoutNamed,
  type RuleCheck,
  spoken,
  spokenPoint,
} from "../../../checker/kit.ts";
import { RADIUS } from "../state.ts";
import { AIMS, type Click, NEAR_MISS } from "./clicks.ts";
import { type Harvest, isOnTarget } from "./harvest.ts";
import type { Picker } from "./picker.ts";
import { onceFalling, type Seen } from "./seen.ts";

/** Without a sure horizon, no click can be called too high or low enough. */
function ofClicks(
  cases: (
    picker: Picker,
    harvest: Harvest,
    seen: Seen,
  ) => Iterable<Observation>,
): RuleCheck<Seen>["cases"] {
  return onceFalling(function* (seen) {
    if (!seen.field.ground || seen.field.isObscure) yield { needs: "A1" };
    const { picker, harvest } = seen.clicking();
    yield* cases(picker, harvest, seen);
  });
}

export const A5: RuleCheck<Seen> = {
  expected: "An apple can't be caught until it reaches the horizon.",
  byHand:
    "Click an apple just above the horizon, and check that nothing happens.",
  cases: ofClicks(function* ({ clicks, skyEnd }, harvest) {
    // Where no click catches anything, a miss proves nothing.
    if (!clicks.some(harvest.isCaught)) yield { needs: "A6" };
    // If only clicks on an apple catch it, a catch shows that it was no lower than the click allows.
    const isAimTrue = !clicks.some((click) =>
      click.spot === "beside" && harvest.isCaught(click)
    );
    for (const click of clicks.filter(({ zone }) => zone === "sky")) {
      const lowest = Math.min(
        click.lowest,
        isAimTrue ? click.point.y + NEAR_MISS + click.figure.height : Infinity,
      );
      yield {
        ...harvest.evidence(click),
        unless: lowest + 2 * shrinkage(click) >= skyEnd &&
          "We couldn't click your apples while they were in the sky.",
        fault: harvest.isRewarded(click) && {
          message: `A click at y = ${
            spoken(click.point.y)
          } caught an apple that was still above the horizon.`,
          happened: `Its bottom was at least ${
            px(skyEnd - lowest)
          } above the horizon, at y = ${spoken(skyEnd)}, and it was caught.`,
          hint:
            "Which y does your test for a click compare with the horizon, and where is your horizon drawn?",
        },
      };
    }
  }),
};

export const A6: RuleCheck<Seen> = {
  expected:
    "A click on an apple below the horizon removes it and adds 1 to a counter, and a click beside it catches nothing.",
  byHand:
    "Click on an apple below the horizon and beside one, and watch the counter.",
  claims: {
    middle: "a click catch an apple",
    beside: "a click land beside an apple",
  },
  standard: "habit",
  cases: ofClicks(function* (picker, harvest) {
    const { clicks } = picker;
    const onGround = clicks.filter(({ zone }) => zone === "ground");
    if (
      !onGround.some((click) => isOnTarget(click) && harvest.isCaught(click))
    ) return yield* uncatchable(picker, harvest);
    for (
      const click of onGround.toSorted((a, b) =>
        Number(isOnTarget(b)) - Number(isOnTarget(a))
      )
    ) {
      const { spot, offset, figure, apple } = click;
      const away = Math.abs(offset.x + offset.y);
      // Drawing an apple too small also moves its middle, by as much as it shrinks.
      if (
        spot === "beside" && harvest.isRewarded(click) && shrinkage(click) &&
        away <= RADIUS + shrinkage(click)
      ) yield { needs: "A2" };
      // An apple may be too far from its picture for a click to be sure to hit, above all if it is fast.
      const isSideLive = onGround.some((other) =>
        other.spot === "rim" && other.offset.x * offset.x > 0 &&
        harvest.isCaught(other)
      );
      const mayMiss = spot === "middle" ||
        spot === "rim" && (isSideLive || apple.stride > figure.height / 5);
      const isWrongReach = spot === "rim"
        ? !harvest.isCaught(click)
        : spot === "beside" && harvest.isRewarded(click);
      if (mayMiss && !harvest.isCaught(click)) continue;
      yield {
        ...harvest.evidence(click),
        claim: spot,
        circumstances: [`${Math.sign(offset.x)} ${Math.sign(offset.y)}`],
        fault: spot === "middle" ? wrongCatch(click, harvest) : isWrongReach
          ? {
            message: `A click ${px(away)} from the centre of your apple ${
              spot === "rim" ? "doesn't catch" : "catches"
            } it, and its radius is ${px(figure.width / 2)}.`,
            happened: `The apple was at ${
              spokenPoint(centre(figure))
            }, and the click at ${spokenPoint(click.point)}.`,
            hint:
              "Which distance does your test measure, and is it compared with the radius or the diameter?",
          }
          : spot === "empty" && harvest.isRewarded(click) && {
            message:
              "An apple that has been caught can be caught again, by clicking where it was.",
            happened: `After a second click at ${spokenPoint(click.point)}, ${
              harvest.clause(click)
            }.`,
            hint:
              "Your drawing knows that the apple has gone. Does your test for a click?",
          },
      };
    }
  }),
};

function wrongCatch(click: Click, harvest: Harvest): Maybe<Fault> {
  if (!click.hasStopped) {
    return {
      message: "A click counts your apple as caught, but it goes on falling.",
      hint: "What should happen to the apple itself when it is caught?",
    };
  }
  // An end screen or a new game may hide the counter, or set it back.
  const isLegible = !harvest.counter ||
    readoutNamed(harvest.counter, click.later ?? click.after) &&
      harvest.gain(click) >= 0;
  return isLegible && harvest.gain(click) !== 1 && {
    message: `A click removed your apple, but ${harvest.clause(click)}.`,
    hint:
      "Follow the count from the click to the screen. Is what shows brought up to date?",
  };
}

function* uncatchable(
  { clicks, groundStart }: Picker,
  harvest: Harvest,
): Iterable<Observation> {
  const onTarget = clicks.filter(isOnTarget);
  if (
    clicks.length > 0 && harvest.landing - clicks[0].figure.height < groundStart
  ) {
    return yield {
      ...onFigure(best(clicks, ({ apple }) => apple.last.figure.y)!.apple.last),
      unless: clicks.some(harvest.isCaught) &&
        "Your apples never get wholly below the horizon.",
      fault: {
        standard: "sighting",
        message:
          "No apple can be caught, because each one ends before it is below the horizon.",
        happened: `The lowest that an apple's bottom got was y = ${
          spoken(harvest.landing)
        }, and the horizon is at ${spoken(groundStart)}.`,
        hint: "At which y does your program take an apple to be lost?",
      },
    };
  }
  const isFair =
    AIMS.every((aim) => onTarget.some((click) => click.aim === aim)) &&
    onTarget.every(({ apple, figure }) => apple.stride <= 2 * figure.height);
  for (const click of onTarget) {
    yield {
      ...harvest.evidence(click),
      unless: !isFair && "We couldn't get a click onto your apple.",
      fault: {
        message: "A click on the middle of your apple doesn't catch it.",
        happened: `We clicked ${onTarget.length} apples, this one at ${
          spokenPoint(click.point)
        }, and none was caught.`,
        hint:
          "Does your click handler run, and does it measure from the apple's centre or from its corner?",
      },
    };
  }
}

/** How much too small an apple's radius is drawn. That is A2's fault, and the program may test the right size. */
function shrinkage({ figure }: Click): number {
  const missing = RADIUS - figure.width / 2;
  return missing > 1 ? missing : 0;
}

export const A7: RuleCheck<Seen> = {
  expected:
    "An apple that has reached the panel can't be caught, and counts as missed.",
  byHand:
    "Click an apple that has reached the panel, and check that it isn't caught.",
  claims: { low: "an apple in the panel that we could click" },
  cases: ofClicks(
    function* ({ clicks, groundEnd }, harvest, { field, orchard }) {
      if (!field.panel) yield { needs: "A1" };
      if (!clicks.some(harvest.isCaught)) yield { needs: "A6" };
      for (const click of clicks.filter(({ zone }) => zone === "panel")) {
        yield {
          ...harvest.evidence(click),
          claim: "low",
          fault: harvest.isRewarded(click) && {
            message: `A click at y = ${
              spoken(click.point.y)
            } caught an apple that was already in the panel.`,
            happened: `The panel begins at y = ${
              spoken(groundEnd)
            }. After the click, ${harvest.clause(click)}.`,
            hint:
              "Your test for a click knows how high an apple may be. Does it know how low?",
          },
        };
      }
      if (harvest.landing <= groundEnd + orchard.model!.height) {
        yield { frame: orchard.frame, claim: "low" };
      }
      for (const { apple, end, rises } of harvest.misses) {
        const missed = end.readouts.find(({ name }) =>
          /\bmiss(ed|es)\b/.test(name) && !/left|allowed|remaining/.test(name)
        );
        const caught = /caught/.test(harvest.counter ?? "") &&
          rises.get(harvest.counter!)! > 0 &&
          readoutNamed(harvest.counter, end);
        // A number may stand before its label, and so be read under the name of the one before.
        const isUncounted = missed && rises.get(missed.name) === 0 &&
          (/miss/i.test(missed.caption.text) ||
            ![...rises.values()].some(Boolean));
        const shown = caught || isUncounted && missed;
        yield {
          frame: end,
          claim: "counted",
          fault: shown && {
            standard: "habit",
            message: `An apple fell to the panel, and ${quoted(shown.name)} ${
              caught ? "rose" : `stayed at ${shown.value}`
            }.`,
            hint:
              "Follow a missed apple to its count, and that count to the screen.",
            mark: shown.caption,
            places: [shown.caption.place],
            cause: (writes) =>
              writes.changing(
                apple.previous!.frame,
                apple.gone!,
                (was, now) => now === was + 1,
              ),
          },
        };
      }
    },
  ),
};
