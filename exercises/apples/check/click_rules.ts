// What a click does above the horizon, on the ground and in the panel.
import {
  best,
  type Case,
  type Cases,
  centre,
  type Fault,
  type Flaw,
  isAbout,
  onFigure,
  quoted,
  spokenPoint,
  wrong,
} from "../../../checker/kit.ts";
import { RADIUS } from "../state.ts";
import type { Field } from "./field.ts";
import { type Harvest, isOnTarget, type Miss } from "./harvest.ts";
import type { Rule, Seen } from "./judge.ts";
import { AIMS, type Click, NEAR_MISS } from "./picker.ts";
import { onceFalling } from "./scene_rules.ts";

/** Without a sure horizon, no click can be called too high or low enough. */
function ofClicks(cases: (of: Harvest, seen: Seen) => Cases): Rule["cases"] {
  return onceFalling(function* (seen) {
    if (!seen.field.ground || seen.field.isObscure) yield { needs: "A1" };
    yield* cases(seen.clicking(), seen);
  });
}

export const A5: Rule = {
  expected: "An apple can't be caught until it reaches the horizon.",
  cases: ofClicks(function* (harvest, { field: { skyEnd } }) {
    const catches = harvest.picker.clicks.filter(harvest.isCaught);
    // Where no click catches anything, a miss proves nothing.
    if (catches.length === 0) yield { needs: "A6" };
    // If only clicks on an apple catch it, a catch shows that it was no lower than the click allows.
    const reach = catches.some(({ spot }) => spot === "beside")
      ? Infinity
      : NEAR_MISS;
    for (const click of harvest.clicksIn("sky")) {
      const { point: { y }, figure } = click;
      const room = skyEnd - Math.min(click.lowest, y + reach + figure.height);
      const happened =
        `The horizon is at y = ${skyEnd}, and the apple was at least ${room} px above it.`;
      yield {
        ...harvest.evidence(click),
        unless: room <= 2 * shrinkage(click) &&
          "We couldn't click your apples while they were in the sky.",
        fault: harvest.isRewarded(click) && wrong(
          `A click at y = ${y} caught an apple that was still above the horizon.`,
          "Which y does your test for a click compare with the horizon, and where is your horizon drawn?",
          { happened },
        ),
      };
    }
  }),
};

export const A6: Rule = {
  expected:
    "A click on an apple below the horizon removes it and adds 1 to a counter, and a click beside it catches nothing.",
  claims: { middle: "a click catch an apple", beside: "a near miss" },
  standard: "habit",
  cases: ofClicks(function* (harvest, { field }) {
    const clicks = harvest.clicksIn("ground");
    const catches = clicks.filter(harvest.isCaught);
    if (!catches.some(isOnTarget)) return yield* uncatchable(harvest, field);
    for (const click of new Set([...clicks.filter(isOnTarget), ...clicks])) {
      const { spot, offset: { x, y }, figure, apple } = click;
      // Drawing an apple too small also moves its middle, by as much as it shrinks.
      const isInTrueSize = spot === "beside" && shrinkage(click) &&
        Math.abs(x + y) <= RADIUS + shrinkage(click);
      if (isInTrueSize && harvest.isRewarded(click)) yield { needs: "A2" };
      // An apple may be too far from its picture for a click to be sure to hit, above all if it is fast.
      const isSideLive = catches.some((one) =>
        one.spot === "rim" && one.offset.x * x > 0
      );
      const mayMiss = spot === "middle" ||
        spot === "rim" && (isSideLive || apple.stride > figure.height / 5);
      if (mayMiss && !catches.includes(click)) continue;
      yield {
        ...harvest.evidence(click),
        claim: spot,
        circumstances: [`${Math.sign(x)} ${Math.sign(y)}`],
        fault: FLAWS[spot](click, harvest),
      };
    }
  }),
};

const FLAWS: Record<Click["spot"], (click: Click, harvest: Harvest) => Flaw> = {
  middle(click, harvest) {
    if (!click.hasStopped) {
      return wrong(
        "A click counts your apple as caught, but it goes on falling.",
        "What should happen to the apple itself when it is caught?",
      );
    }
    // An end screen or a new game may hide the counter, or set it back.
    const isLegible = !harvest.counter ||
      click.later.readout(harvest.counter) && harvest.gain(click) >= 0;
    return isLegible && harvest.gain(click) !== 1 && wrong(
      `A click removed your apple, but ${harvest.clause(click)}.`,
      "Follow the count from the click to the screen. Is what shows brought up to date?",
    );
  },
  rim: (click, harvest) =>
    !harvest.isCaught(click) && wrongReach(click, "doesn't catch"),
  beside: (click, harvest) =>
    harvest.isRewarded(click) && wrongReach(click, "catches"),
  empty: (click, harvest) =>
    harvest.isRewarded(click) && wrong(
      "An apple that has been caught can be caught again, by clicking where it was.",
      "Your drawing knows that the apple has gone. Does your test for a click?",
      { happened: `After a second click there, ${harvest.clause(click)}.` },
    ),
};

function wrongReach({ offset, figure, point }: Click, does: string): Fault {
  const [away, radius] = [Math.abs(offset.x + offset.y), figure.width / 2];
  const [apple, click] = [centre(figure), point].map(spokenPoint);
  return wrong(
    `A click ${away} px from the centre of your apple ${does} it, and its radius is ${radius} px.`,
    "Which distance does your test measure, and is it compared with the radius or the diameter?",
    { happened: `The apple was at ${apple}, and the click at ${click}.` },
  );
}

function* uncatchable(harvest: Harvest, { groundStart }: Field): Cases {
  const { landing, picker: { clicks } } = harvest;
  const lowest = best(clicks, ({ apple }) => apple.figure.y);
  if (lowest && landing - lowest.figure.height < groundStart) {
    return yield {
      ...onFigure(lowest.apple.last),
      unless: clicks.some(harvest.isCaught) &&
        "Your apples never get wholly below the horizon.",
      fault: {
        standard: "sighting",
        message:
          "No apple can be caught, because each one ends before it is below the horizon.",
        happened:
          `The lowest that an apple's bottom got was y = ${landing}, and the horizon is at ${groundStart}.`,
        hint: "At which y does your program take an apple to be lost?",
      },
    };
  }
  const tries = clicks.filter(isOnTarget);
  const isFair = AIMS.every((aim) => tries.some((one) => one.aim === aim)) &&
    tries.every(({ apple, figure }) => apple.stride <= 2 * figure.height);
  if (!isFair) {
    return yield { unless: "We couldn't get a click onto an apple." };
  }
  const fault = wrong(
    "A click on the middle of your apple doesn't catch it.",
    "Does your click handler run, and does it measure from the apple's centre or from its corner?",
    { happened: `We clicked ${tries.length} apples, and none was caught.` },
  );
  for (const click of tries) yield { ...harvest.evidence(click), fault };
}

/** How much too small an apple's radius is drawn. That is A2's fault, and the program may test the right size. */
function shrinkage({ figure }: Click): number {
  const missing = RADIUS - figure.width / 2;
  return missing > 1 ? missing : 0;
}

export const A7: Rule = {
  expected:
    "An apple that has reached the panel can't be caught, and counts as missed.",
  claims: {
    low: "an apple in the panel that we could click",
    counted: "a miss counted",
  },
  cases: ofClicks(function* (harvest, { field, orchard: { frame, model } }) {
    const { panel, groundEnd } = field;
    if (!panel) yield { needs: "A1" };
    if (!harvest.picker.clicks.some(harvest.isCaught)) yield { needs: "A6" };
    for (const click of harvest.clicksIn("panel")) {
      const fault = harvest.isRewarded(click) && wrong(
        `A click at y = ${click.point.y} caught an apple that was already in the panel, which begins at y = ${groundEnd}.`,
        "Your test for a click knows how high an apple may be. Does it know how low?",
        { happened: `After the click, ${harvest.clause(click)}.` },
      );
      yield { ...harvest.evidence(click), claim: "low", fault };
    }
    const isEverInPanel = harvest.landing > groundEnd + model!.height;
    if (!isEverInPanel) yield { frame, claim: "low" };
    for (const miss of harvest.misses) {
      yield { ...counting(miss, harvest.counter), claim: "counted" };
    }
  }),
};

function counting(miss: Miss, counter = ""): Case {
  const { apple, end: frame, rises, fallen } = miss;
  const missed = frame.readouts.find(({ name }) =>
    /\bmiss(ed|es)\b/.test(name) && !/left|allowed|remaining/.test(name)
  );
  const isCaught = /caught/.test(counter) && rises.get(counter)! > 0;
  const shown = isCaught ? frame.readout(counter) : missed;
  // Only the catches need be counted on show.
  if (!shown) {
    return { frame, praise: "An apple in the panel can't be caught." };
  }
  // A number may stand before its label, and so be read under the name of the one before.
  const isMisread = !/miss/i.test(shown.caption.text) &&
    [...rises.values()].some((rise) => rise > 0 && isAbout(rise, fallen, 1));
  // A count that was blank until the first miss has no rise.
  const rise = rises.get(shown.name) ?? shown.value;
  if (!isCaught && (rise > 0 || isMisread)) return { frame };
  const did = isCaught ? "rose" : `stayed at ${shown.value}`;
  return {
    ...onFigure({ frame, figure: shown.caption }),
    doubt: !isCaught && rise !== 0 &&
      "We couldn't follow your count of misses.",
    fault: {
      standard: "habit",
      message: `An apple fell to the panel, and ${quoted(shown.name)} ${did}.`,
      hint: "Follow a missed apple to its count, and that count to the screen.",
    },
    cause: (writes) => writes.adding(1, apple.previous!.frame, apple.gone!),
  };
}
