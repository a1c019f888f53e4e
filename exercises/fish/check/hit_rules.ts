// What happens when the fish meets a barrier, food or the right edge.
import {
  areaOf,
  blendsIn,
  type Case,
  colourName,
  contains,
  type Figure,
  type Frame,
  isHabit,
  largest,
  type Observation,
  onFigure,
  overlaps,
  px,
  readoutNamed,
  right,
  type RuleCheck,
  type Sighting,
  smallest,
  spoken,
  spokenPoint,
  widen,
} from "../../../checker/kit.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "../rules.ts";
import { countOf } from "./board_rules.ts";
import { barriersOf, isAmong } from "./board_sight.ts";
import type { Encounter } from "./encounters.ts";
import { tailOf } from "./fish_sight.ts";
import { hasRunAway } from "./games.ts";
import { hasRestartedLeft, type Outcomes } from "./outcomes.ts";
import { ofBarriers, ofFish, type Seen } from "./seen.ts";

const MOVED = { forward: "swam", up: "moved up", down: "moved down" };

function ofPlay(
  cases: (outcomes: Outcomes, seen: Seen) => Iterable<Observation>,
): RuleCheck<Seen>["cases"] {
  return ofBarriers(function* (seen) {
    if (!seen.swimming().step) return yield { needs: "F4" };
    for (const one of cases(seen.outcomes(), seen)) {
      // The robot knows what the fish met only if it moves as it is steered.
      yield "fault" in one && one.fault && seen.swimming().drifts
        ? { unless: "Your fish moves up and down by itself too." }
        : one;
    }
  });
}

/** Nothing of part D shows: there is no score, and the fish swims through every barrier. */
function isBeforeScoring(outcomes: Outcomes): boolean {
  const hits = outcomes.met("red");
  return hits.length > 0 &&
    hits.every(({ restart, after }) =>
      !restart && after.frame.readouts.length === 0
    );
}

/** A restart short of where the fish usually gets to was a crash. */
function crossingsIn(outcomes: Outcomes): Encounter[] {
  const furthest = largest(outcomes.met("edge").map(({ at }) => at.figure.x));
  return outcomes.met("edge").filter(({ at: { figure, frame } }) =>
    figure.x >= frame.window.width || figure.x > furthest - figure.width
  );
}

export const F8: RuleCheck<Seen> = {
  expected:
    "Once the whole fish has left on the right, all the barriers are replaced, and it restarts on the left.",
  byHand:
    "Cross once, and check that the tail leaves before the barriers change.",
  claims: { left: "your fish cross", board: "a later board" },
  standard: "habit",
  cases: ofPlay(function* (outcomes, { swimming, survey }) {
    const crossings = crossingsIn(outcomes);
    const runaways = outcomes.games.flatMap(({ path }) => path.slice(-1))
      .filter(hasRunAway);
    const isStale = ({ boards: { before, after } }: Encounter): boolean =>
      before.red.length > 0 &&
      before.red.filter((red) => isAmong(after.red, red)).length >
        Math.max(before.red.length / 2, Math.min(2, before.red.length - 1));
    if (isBeforeScoring(outcomes) && crossings.every(isStale)) {
      return yield { missing: "No new board comes after a crossing yet." };
    }
    for (const fish of crossings.length > 0 ? [] : runaways) {
      yield {
        ...onFigure(fish),
        cause: (writes) => writes.setting(fish.frame, fish.figure.x),
        fault: {
          message: "Your fish swims off on the right, and never comes back.",
          happened: `It swam on to x = ${spoken(fish.figure.x)}, in a window ${
            px(fish.frame.window.width)
          } wide.`,
          hint:
            "Find your test for leaving the window. Can the fish's x ever make it true?",
        },
      };
    }
    const fewest = smallest(survey()!.boards.map(countOf));
    for (const crossing of crossings) {
      const { before, at, after, restart, boards, game } = crossing;
      const inView = tailInView(at, swimming().longestStep);
      yield {
        ...onFigure(at),
        claim: "left",
        until: after.frame,
        unless: inView > 1 && crossing.isCrowded &&
          "A barrier was always near the edge.",
        cause: (writes) =>
          writes.changing(
            before.frame,
            restart!.frame,
            (was, now) => was - now > at.frame.window.width / 2,
          ),
        fault: inView > 1 && {
          message: "Your fish restarts while part of it is still in view.",
          happened: `It was last drawn at x = ${
            spoken(at.figure.x)
          }, and one more move would have left ${px(inView)} of it in view.`,
          hint:
            "Which part of the fish leaves last, and how far is that from its x?",
        },
      };
      const [first] = barriersOf(boards.before);
      const meals = game.encounters.filter(({ met, at }) =>
        met === "food" && at.frame.position < after.frame.position
      );
      const isShort = meals.length > 0 && countOf(boards.after) < fewest &&
        outcomes.isExact(crossing);
      yield {
        frame: after.frame,
        claim: "board",
        circumstances: [meals.length > 0],
        places: first && [first.place],
        cause: (writes) =>
          writes.setting(
            game.path[0].frame,
            ...boards.before.red.map(({ x }) => x),
          ),
        fault: isStale(crossing)
          ? {
            message:
              "After a crossing, your barriers are still where they were.",
            hint:
              "Which code chooses the barriers' places, and when does it run?",
          }
          : isShort && {
            message: `After food is eaten, the next board has only ${
              countOf(boards.after)
            } barriers of ${fewest}.`,
            hint:
              "What does your program remember about each barrier, and is all of that set afresh for a new board?",
            cause: (writes) => writes.choosing(after.frame).slice(0, 1),
          },
      };
    }
  }),
};

/** How much of the fish one more move would have left in view. */
function tailInView({ figure: body, frame }: Sighting, step: number): number {
  const tip = smallest(
    [body, ...tailOf(body, frame.figures)].map(({ x }) => x),
  );
  return frame.window.width - Math.max(tip, body.x - body.width) - step;
}

export const F9: RuleCheck<Seen> = {
  expected:
    `A hit on a red barrier costs ${CRASH_COST}, and the fish restarts on the left.`,
  byHand:
    "Hit one from the side, from above and from below, and watch the score.",
  claims: {
    forward: "your fish swim into a red barrier",
    steered: "it steered into one",
    cost: "a hit's whole cost",
  },
  standard: "habit",
  cases: ofPlay(function* (outcomes, seen) {
    if (isBeforeScoring(outcomes)) {
      return yield { missing: "Nothing happens at a red barrier yet." };
    }
    const hits = outcomes.met("red");
    const cases = hits.flatMap((hit): Case[] => {
      const [was = 0, now] = outcomes.scoresOf(hit);
      // A program may keep its score from going below zero.
      const isFloored = was >= 0 && was < CRASH_COST &&
        (now === 0 || now === was);
      const isRight = hasRestartedLeft(hit) &&
        (outcomes.isExact(hit) || isFloored || outcomes.score === undefined);
      const outcome = !hit.restart
        ? "swam on"
        : hasRestartedLeft(hit)
        ? "restarted"
        : `went back only to x = ${spoken(hit.restart.figure.x)}`;
      const one = outcomes.caseOf(
        hit,
        !isRight && {
          message: `Your fish ${
            MOVED[hit.approach]
          } into a red barrier and ${outcome}${outcomes.clause(hit)}.`,
          hint: !outcomes.isUnnoticed(hit)
            ? "A hit has two effects. Check that each happens exactly once."
            : hits.some(({ restart }) => restart)
            ? "Some hits are noticed. When does your test run, and for which barriers?"
            : "Check that your test for a hit runs, and that it compares the right numbers.",
        },
      );
      const remark = isFloored && !hit.isCrowded &&
        `A hit costs ${CRASH_COST}, but your score stops at 0, which is allowed.`;
      return [
        {
          ...one,
          claim: hit.approach === "forward" ? "forward" : "steered",
          remark,
        },
        ...outcomes.isExact(hit)
          ? [{ frame: hit.after.frame, claim: "cost" }]
          : [],
      ];
    });
    yield* [...cases, ...phantoms(seen).filter(({ isUndrawn }) => !isUndrawn)];
    if (
      outcomes.score === undefined &&
      !cases.some(({ fault, unless }) => fault && !unless)
    ) yield { needs: "F11" };
  }),
};

export function undrawnBarriers(seen: Seen): Case[] {
  return phantoms(seen).filter(({ isUndrawn }) => isUndrawn);
}

/**
 * Crashes with nothing at all near. If the fish can pass close by the barriers on show, one that isn't
 * drawn is to blame, which is F6. Otherwise the test for a hit is wrong, which is F9.
 */
function phantoms(
  { outcomes, swimming, survey }: Seen,
): (Case & { isUndrawn: boolean })[] {
  if (!swimming().step || swimming().drifts) return [];
  const crashes = outcomes().met("nothing").filter((crash) =>
    outcomes().gain(crash) === -CRASH_COST && !outcomes().doubt(crash) &&
    isAlone(crash, survey()!.boards[0].fish.frame)
  );
  const isUndrawn = outcomes().harmless.has("red above") ||
    outcomes().harmless.has("red below");
  return crashes.map((crash) => ({
    ...outcomes().caseOf(crash, {
      message: `Your fish crashes ${
        isUndrawn
          ? "into a barrier that isn't drawn"
          : "where there is no barrier"
      }${outcomes().clause(crash)}.`,
      hint: isUndrawn
        ? "Compare the loop that draws the barriers with the one that tests them. Do they cover the same ones?"
        : "Does your test for a hit compare both the x and the y of the same barrier?",
    }),
    claim: "open water",
    isUndrawn,
  }));
}

/** No hook, net or wall of the student's own is near, whatever its size. Only lines that never change are let pass, as a grid's are. */
function isAlone({ before, at, boards }: Encounter, opening: Frame): boolean {
  return [before, at].every(({ figure: body, frame }) => {
    const surroundings = widen(at.figure, 2 * body.width, body.height);
    const own = widen(body, body.width, 2);
    return frame.figures.every((figure) =>
      !overlaps(surroundings, widen(figure, 1)) ||
      contains(own, figure) && figure.x <= right(body) ||
      figure.kind === "text" ||
      contains(figure, areaOf(frame.window)) ||
      isAmong(
        [...barriersOf(boards.before), ...boards.before.hidden],
        figure,
      ) ||
      figure.kind === "line" && isAmong(opening.figures, figure)
    );
  });
}

export const F10: RuleCheck<Seen> = {
  expected: `A crossing earns ${CROSSING_REWARD}.`,
  byHand: "Cross without hitting anything, and watch the score.",
  claims: { crossing: "your fish get across" },
  standard: "habit",
  cases: ofPlay(function* (outcomes) {
    if (isBeforeScoring(outcomes)) {
      return yield { missing: "This comes once there is a score." };
    }
    if (outcomes.score === undefined) yield { needs: "F11" };
    if (crossingsIn(outcomes).length === 0) yield { needs: "F8" };
    for (const crossing of crossingsIn(outcomes)) {
      const message = `Your fish crossed safely${outcomes.clause(crossing)}.`;
      const hint =
        "Follow what happens to the score when the fish leaves, and how often.";
      yield {
        ...outcomes.caseOf(
          crossing,
          !outcomes.isExact(crossing) && { message, hint },
        ),
        claim: "crossing",
      };
    }
  }),
};

export const F11: RuleCheck<Seen> = {
  expected: "The score shows near the window's top-left corner.",
  byHand: "Check that it shows near the top-left corner.",
  cases: ofFish(function* ({ outcomes, swimming }, { boards }) {
    const { score, encounters } = outcomes();
    const frames = [
      swimming().portraits[0],
      ...boards.slice(0, 40).map(({ fish }) => fish),
    ].map(({ frame }) => frame);
    const isNumber = ({ shape }: Figure): boolean =>
      shape?.kind === "text" && /\d/.test(shape.text) &&
      !/time|sec|li[fv]e|level/i.test(shape.text);
    // A barrier that happens to lie behind it doesn't make it legible.
    const camouflaged = ({ figures, window }: Frame): Figure | undefined =>
      figures.find((one) => isNumber(one) && blendsIn(one, figures, window));
    const frame = frames.find((frame) => readoutNamed(score, frame));
    const hidden = frames.find(camouflaged);
    if (
      hidden &&
      (!frame || isHabit(frames, () => "", (one) => !readoutNamed(score, one)))
    ) {
      const figure = camouflaged(hidden)!;
      const message = `Your score can't be seen, because it is ${
        colourName(figure.fill)
      } on the same colour.`;
      return yield {
        ...onFigure({ frame: hidden, figure }),
        fault: {
          message,
          hint: "Text gets the colour that was chosen last before it is drawn.",
        },
      };
    }
    if (!frame) {
      const readouts = [
        ...frames,
        ...encounters.map(({ after }) => after.frame),
      ].flatMap(({ readouts }) => readouts);
      const hint =
        "Is it drawn on every frame, after the background? Text in a sketch stands above the y that you give it.";
      return yield readouts.some(({ name }) =>
          !/time|sec|li[fv]e|level/.test(name)
        )
        ? { unless: "We couldn't tell which number is your score." }
        : { missing: "No score shows in your window yet.", hint };
    }
    const { caption } = readoutNamed(score, frame)!;
    const out = Math.max(
      caption.x / frame.window.width,
      caption.y / frame.window.height,
    );
    const message = `Your score is at ${
      spokenPoint(caption)
    }, away from the top-left corner.`;
    yield {
      frame,
      mark: caption,
      places: [caption.place],
      remark: out > 1 / 3 && message,
      fault: out >= 1 / 2 &&
        {
          message,
          hint: "The top-left corner is (0, 0), and y grows downward.",
        },
    };
  }),
};

export const F13: RuleCheck<Seen> = {
  expected: `Food earns ${FOOD_REWARD} and disappears, and the fish swims on.`,
  byHand: "Eat some, and check that it goes and that the score rises by 1.",
  claims: { meal: "your fish eat any food" },
  standard: "habit",
  cases: ofPlay(function* (outcomes, seen) {
    const { food } = seen.survey()!.legend;
    if (isBeforeScoring(outcomes) && !food) {
      return yield { missing: "This comes once there is food." };
    }
    if (!food) yield { needs: "F12" };
    // A crash that comes from nowhere may come at food too.
    if (phantoms(seen).some(({ isUndrawn }) => !isUndrawn)) {
      yield { needs: "F9" };
    }
    // One test usually serves barriers and food alike, and its blind sides are F9's fault.
    const blindSides = outcomes.met("red").filter((hit) =>
      outcomes.isUnnoticed(hit)
    ).map(({ approach }) => approach);
    const cases = outcomes.met("food").flatMap((meal) => {
      const isGone = !isAmong(meal.boards.after.food, meal.barrier!);
      if (
        !isGone && outcomes.isUnnoticed(meal) &&
        blindSides.includes(meal.approach)
      ) return [];
      const isRight = isGone && !meal.restart &&
        (outcomes.isExact(meal) || outcomes.score === undefined);
      const outcome = meal.restart
        ? " and restarted"
        : `, which ${isGone ? "disappeared" : "stayed on show"}`;
      return outcomes.caseOf(
        meal,
        !isRight && {
          message: `Your fish ${MOVED[meal.approach]} into food${outcome}${
            outcomes.clause(meal)
          }.`,
          hint:
            "How does your program remember that food has been eaten? Both the drawing and the test for a hit need to know.",
        },
      );
    });
    yield* cases.map((one) => ({ ...one, claim: "meal" }));
    if (
      outcomes.score === undefined &&
      !cases.some(({ fault, unless }) => fault && !unless)
    ) yield { needs: "F11" };
  }),
};
