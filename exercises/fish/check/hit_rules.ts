// What happens when the fish meets a barrier, food or the right edge.
import {
  blendsIn,
  type Case,
  type Cases,
  colourName,
  isAmong,
  isHabit,
  isSoundFault,
  onFigure,
  smallest,
  wrong,
} from "../../../checker/kit.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "../rules.ts";
import { ofBarriers } from "./board_rules.ts";
import { countOf } from "./boards.ts";
import type { Encounter } from "./encounters.ts";
import { DRIFTS } from "./fish_rules.ts";
import { hasRunAway, tailOf } from "./fish_sight.ts";
import type { Rule, Seen } from "./judge.ts";
import { hasRestartedLeft, type Outcomes, phantoms } from "./outcomes.ts";

const MOVED = { forward: "swam", up: "moved up", down: "moved down" };
const NOT_A_SCORE = /time|sec|li[fv]e|level/i;

function ofPlay(cases: (of: Outcomes, seen: Seen) => Cases): Rule["cases"] {
  return ofBarriers(function* (seen) {
    if (!seen.swimming().step) return yield { needs: "F4" };
    for (const one of cases(seen.outcomes(), seen)) {
      // The robot knows what the fish met only if it moves as it is steered.
      const isMoot = "fault" in one && one.fault && seen.swimming().drifts;
      yield isMoot ? { ...one, doubt: DRIFTS } : one;
    }
  });
}

/** With no score to read, only a fault can be told. */
function* scored(outcomes: Outcomes, cases: Case[]): Cases {
  const isFaulty = cases.some(isSoundFault);
  if (outcomes.score === undefined && !isFaulty) yield { needs: "F11" };
  yield* cases;
}

export const F8: Rule = {
  expected:
    "Once the whole fish has left on the right, all the barriers are replaced, and it restarts on the left.",
  claims: { left: "your fish cross", board: "a later board" },
  standard: "habit",
  cases: ofPlay(function* (outcomes, { swimming, survey }) {
    const { crossings, games } = outcomes;
    if (!crossings[0] && games.some(({ path }) => path.some(hasRunAway))) {
      const hint =
        "Test whether the whole fish has left the window. If you have such a test, can the fish's x ever make it true?";
      return yield { missing: "Your fish doesn't come back yet.", hint };
    }
    const fewest = smallest(survey().boards.map(countOf));
    for (const crossing of crossings) {
      const { before, at, after, restart, game } = crossing;
      const { figure: body, frame: { figures, window } } = at;
      const tip = smallest([body, ...tailOf(body, figures)].map(({ x }) => x));
      const inView = window.width - Math.max(tip, body.x - body.width) -
        swimming().longestStep;
      const isBack = (was: number, now: number) => was - now > window.width / 2;
      yield {
        ...onFigure(at),
        until: after.frame,
        claim: "left",
        unless: inView > 1 && crossing.isCrowded &&
          "A barrier was always near the edge.",
        fault: inView > 1 && wrong(
          `Your fish restarts while ${inView} px of it would still be in view.`,
          "Which part of the fish leaves last, and how far is that from its x?",
        ),
        cause: (writes) =>
          writes.changing(before.frame, restart!.frame, isBack),
      };
      const { red } = before.board;
      const stale = red.filter((one) => isAmong(after.board.red, one)).length;
      const hasEaten = game.encounters.some(({ met, at }) =>
        met === "food" && at.frame.position < after.frame.position
      );
      const left = countOf(after.board);
      yield {
        frame: after.frame,
        claim: "board",
        circumstances: [hasEaten],
        places: red.slice(0, 1).map(({ place }) => place),
        cause: (writes) =>
          writes.setting(game.path[0].frame, ...red.map(({ x }) => x)),
        fault: stale > Math.max(red.length / 2, Math.min(2, red.length - 1))
          ? wrong(
            "After a crossing, your barriers are still where they were.",
            "Which code chooses the barriers' places, and when does it run?",
          )
          : hasEaten && left < fewest && outcomes.isExact(crossing) && wrong(
            `After food is eaten, the next board has only ${left} barriers of ${fewest}.`,
            "What does your program remember about each barrier, and is all of that set afresh for a new board?",
            { cause: (writes) => writes.choosing(after.frame).slice(0, 1) },
          ),
      };
    }
  }),
};

export const F9: Rule = {
  expected:
    `A hit on a red barrier costs ${CRASH_COST}, and the fish restarts on the left.`,
  byHand: "Hit a red barrier from the side, from above and from below.",
  claims: {
    forward: "your fish swim into a red barrier",
    steered: "it steered into one",
    cost: "a hit's whole cost",
  },
  standard: "habit",
  cases: ofPlay(function* (outcomes, seen) {
    if (outcomes.isBeforeScoring) {
      const hint = "Test each barrier's place against the fish's.";
      return yield { missing: "Nothing happens at a red barrier yet.", hint };
    }
    const hits = outcomes.met("red");
    const unnoticed = hits.some((hit) => hit.restart && !hit.isCrowded)
      ? "Some hits are noticed. When does your test run, and for which barriers?"
      : "Check that your test for a hit runs, and that it compares the right numbers.";
    const cases = hits.map((hit): Case => {
      const [was = 0, now] = outcomes.scoresOf(hit);
      // A program may keep its score from going below zero.
      const isFloored = was >= 0 && was < CRASH_COST && [0, was].includes(now!);
      const isRight = hasRestartedLeft(hit) &&
        (outcomes.isExact(hit) || isFloored || outcomes.score === undefined);
      const back = `went back to x = ${hit.restart?.figure.x}`;
      const outcome = hit.restart ? back : "carried on";
      const did = `${MOVED[hit.approach]} into a red barrier and ${outcome}`;
      const hint = outcomes.isUnnoticed(hit)
        ? unnoticed
        : "A hit has two effects. Check the amount, and that each happens exactly once.";
      const claim = hit.approach === "forward" ? "forward" : "steered";
      const remark = isFloored && !hit.isCrowded &&
        `A hit costs ${CRASH_COST}, but your score stops at 0, which is allowed.`;
      const one = outcomes.caseOf(hit, claim, !isRight && [did, hint]);
      return { ...one, remark };
    });
    const isFaulty = cases.some(isSoundFault);
    if (!isFaulty && !seen.helm() && seen.isDeaf()) yield { needs: "F5" };
    yield* scored(outcomes, cases);
    yield* phantoms(seen, "F9");
    for (const hit of hits) {
      if (outcomes.isExact(hit)) yield outcomes.caseOf(hit, "cost");
    }
  }),
};

export const F10: Rule = {
  expected: `A crossing earns ${CROSSING_REWARD}.`,
  claims: { across: "your fish get across" },
  standard: "habit",
  cases: ofPlay(function* (outcomes) {
    if (outcomes.isBeforeScoring) {
      return yield { missing: "A crossing earns nothing yet." };
    }
    if (outcomes.score === undefined) yield { needs: "F11" };
    if (outcomes.crossings.length === 0) yield { needs: "F8" };
    const did = "crossed safely";
    const hint =
      "Follow what happens to the score when the fish leaves, and how often.";
    for (const one of outcomes.crossings) {
      const isWrong = !outcomes.isExact(one);
      yield outcomes.caseOf(one, "across", isWrong && [did, hint]);
    }
  }),
};

export const F11: Rule = {
  expected: "The score shows near the window's top-left corner.",
  *cases({ outcomes, swimming, survey }) {
    const { score, encounters } = outcomes();
    const starts = survey().boards.slice(0, 40).map(({ fish }) => fish.frame);
    const frames = [swimming().portraits[0].frame, ...starts];
    const frame = frames.find((frame) => frame.readout(score));
    // A barrier that happens to lie behind it doesn't make it legible.
    const isUnseen = !frame || isHabit(frames, (one) => !one.readout(score));
    for (const frame of isUnseen ? frames : []) {
      const figure = frame.figures.find((one) => {
        const text = one.shape?.kind === "text" ? one.shape.text : "";
        return /\d/.test(text) && !NOT_A_SCORE.test(text) &&
          blendsIn(one, frame);
      });
      if (!figure) continue;
      const colour = colourName(figure.fill);
      const fault = wrong(
        `Your score can't be seen, because it is ${colour} on the same colour.`,
        "Text gets the colour that was chosen last before it is drawn.",
      );
      return yield { ...onFigure({ frame, figure }), fault };
    }
    if (!frame) {
      const all = [...frames, ...encounters.map(({ after }) => after.frame)];
      const numbers = all.flatMap(({ readouts }) => readouts);
      const hint =
        "Draw it in each frame, after the background. In a sketch, text is drawn above its y, so at y = 0 it is out of view.";
      return yield numbers.every(({ name }) => NOT_A_SCORE.test(name))
        ? { missing: "No score shows in your window yet.", hint }
        : { unless: "We couldn't tell which number is your score." };
    }
    const { caption, caption: { x, y } } = frame.readout(score)!;
    const out = Math.max(x / frame.window.width, y / frame.window.height);
    const message =
      `Your score is at (${x}, ${y}), away from the top-left corner.`;
    const hint = "The top-left corner is (0, 0), and y grows downward.";
    yield {
      ...onFigure({ frame, figure: caption }),
      remark: out > 1 / 3 && message,
      fault: out >= 1 / 2 && { message, hint },
    };
  },
};

export const F13: Rule = {
  expected: `Food earns ${FOOD_REWARD} and disappears, and the fish swims on.`,
  claims: { meal: "your fish eat any food" },
  standard: "habit",
  cases: ofPlay(function* (outcomes, seen) {
    if (!seen.survey().legend.food) {
      const missing = "This comes once there is food.";
      yield outcomes.isBeforeScoring ? { missing } : { needs: "F12" };
    }
    // A crash that comes from nowhere may come at food too.
    if (phantoms(seen, "F9").length > 0) yield { needs: "F9" };
    // One test usually serves barriers and food alike, and its blind sides are F9's fault.
    const isOverlooked = (meal: Encounter): boolean =>
      outcomes.isUnnoticed(meal) &&
      outcomes.met("red").some((hit) =>
        hit.approach === meal.approach && outcomes.isUnnoticed(hit)
      );
    const hint =
      "How does your program remember that food has been eaten? Both the drawing and the test for a hit need to know.";
    const cases = outcomes.met("food").flatMap((meal) => {
      const isGone = !isAmong(meal.after.board.food, meal.barrier!);
      if (!isGone && isOverlooked(meal)) return [];
      const isRight = isGone && !meal.restart &&
        (outcomes.isExact(meal) || outcomes.score === undefined);
      const food = isGone ? ", which disappeared" : ", which stayed on show";
      const outcome = meal.restart ? " and restarted" : food;
      const did = `${MOVED[meal.approach]} into food${outcome}`;
      return outcomes.caseOf(meal, "meal", !isRight && [did, hint]);
    });
    yield* scored(outcomes, cases);
  }),
};
