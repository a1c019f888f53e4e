// F9 and F13: what happens when the fish meets a barrier or food.
import {
  broken,
  differs,
  kept,
  spoken,
  spokenPoint,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { isSameBox } from "../../../checker/sight/boxes.ts";
import { count } from "../../wording.ts";
import { CRASH_COST, FOOD_REWARD } from "../rules.ts";
import type { Encounter } from "./encounters.ts";
import {
  aftermath,
  evidenceOf,
  hasRestartedLeft,
  isClear,
  isScoredRight,
  isUnnoticed,
  type Match,
  onceOnly,
  scoreClause,
  scoreRise,
  scoresOf,
  scoreUnseen,
  shortest,
  weigh,
} from "./match.ts";

const MOVED = { forward: "swam", up: "moved up", down: "moved down" };

/** F9 */
export function judgeCrashes(match: Match): Finding {
  const hits = match.encounters.filter(({ met }) => met === "red");
  const isRight = (hit: Encounter): boolean =>
    hasRestartedLeft(hit) &&
    (isScoredRight(hit, match) || isFloored(hit, match));
  const { fault, oddity, right } = weigh(hits, isRight, match);
  if (fault) {
    const { approach, restart } = fault;
    const outcome = !restart
      ? "swam on"
      : hasRestartedLeft(fault)
      ? "restarted"
      : `went back only to x = ${spoken(restart.body.x)}`;

    return broken({
      message: `Your fish ${MOVED[approach]} into a red barrier and ${outcome}${
        scoreClause(fault, match)
      }.`,
      expected: `A hit costs ${CRASH_COST}, and the fish restarts on the left.`,
      happened: `The barrier is at ${spokenPoint(fault.barrier!)}. ${
        aftermath(fault, match)
      }`,
      hint: !isUnnoticed(fault, match)
        ? "A hit has two effects. Check that each happens exactly once."
        : right.length > 0
        ? "Some hits are noticed. When does your test run, and for which barriers?"
        : "Check that your test for a hit runs, and that it compares the right numbers.",
      ...evidenceOf(fault, match),
    });
  }
  const tryByHand =
    "Hit one from the side, from above and from below, and watch the score.";
  if (oddity) return onceOnly(oddity, match, tryByHand);
  const isGrazingAHit = phantomsIn(match, false).length > 0 &&
    !(match.harmless.has("red above") && match.harmless.has("red below"));
  const hasBothWays = right.some(({ approach }) => approach === "forward") &&
    right.some(({ approach }) => approach !== "forward");
  if (!hasBothWays && !(isGrazingAHit && right.length > 0)) {
    return unsure("We couldn't hit a red barrier from every side.", tryByHand);
  }
  if (match.score === undefined) return scoreUnseen(tryByHand);
  if (!right.some((hit) => isScoredRight(hit, match))) {
    return unsure(
      "Your score was never high enough to show a whole cost.",
      tryByHand,
    );
  }
  if (right.some((hit) => isClear(hit, match) && !isScoredRight(hit, match))) {
    return differs(
      `A hit costs ${CRASH_COST}, but your score stops at 0, which is allowed.`,
    );
  }
  return kept(
    `${
      count(right.length, "hit")
    } on red barriers each cost ${CRASH_COST} and restarted the fish.`,
  );
}

/** The ways into a red barrier that went unnoticed. */
function blindSidesOf(match: Match): Encounter["approach"][] {
  return match.encounters
    .filter((one) => one.met === "red" && isUnnoticed(one, match))
    .map(({ approach }) => approach);
}

/** A program may keep its score from going below zero. */
function isFloored(hit: Encounter, match: Match): boolean {
  const [was, now] = scoresOf(hit, match);
  return was! < CRASH_COST && was! >= 0 && (now === 0 || now === was);
}

/**
 * Crashes with no barrier near. If the barriers on show work, one that isn't drawn is to blame,
 * which is F6. Otherwise the test for a hit is wrong, which is F9.
 */
export function judgePhantoms(
  match: Match,
): { rule: "F6" | "F9"; finding: Finding } | undefined {
  const phantoms = phantomsIn(match, true);
  const games = new Set(phantoms.map(({ at }) => at.seed));
  if (games.size < 2) return undefined;
  const phantom = shortest(phantoms);
  const hits = match.encounters.filter(({ met }) => met === "red");
  const { fault, right } = weigh(hits, hasRestartedLeft, match);
  const isUndrawn = !fault && right.length > phantoms.length / 2 &&
      match.harmless.size > 0 || phantom.boards.before.red.length === 0;
  const finding = broken({
    message: isUndrawn
      ? "Your fish crashes into a barrier that isn't drawn."
      : "Your fish crashes where there is no barrier.",
    expected: "The fish crashes only into red barriers that are on show.",
    happened: `It restarted from ${
      spokenPoint(phantom.at.body)
    }, in open water${scoreClause(phantom, match)}.`,
    hint: isUndrawn
      ? "Compare the loop that draws the barriers with the one that tests them. Do they cover the same ones?"
      : "Does your test for a hit compare both the x and the y of the same barrier?",
    ...evidenceOf(phantom, match),
  });
  return { rule: isUndrawn ? "F6" : "F9", finding };
}

function phantomsIn(match: Match, mustBeClear: boolean): Encounter[] {
  return match.encounters.filter((one) =>
    one.met === "nothing" && (!mustBeClear || isClear(one, match)) &&
    (scoreRise(one, match) ?? 0) < 0
  );
}

/** F13 */
export function judgeMeals(match: Match): Finding {
  const isGone = ({ boards, barrier }: Encounter): boolean =>
    !boards.after.food.some((food) => isSameBox(food, barrier!));
  const isRight = (meal: Encounter): boolean =>
    isGone(meal) && !meal.restart && isScoredRight(meal, match);
  // One test usually serves barriers and food alike, and its blind sides are F9's fault.
  const blindSides = blindSidesOf(match);
  const meals = match.encounters.filter((one) =>
    one.met === "food" &&
    !(blindSides.includes(one.approach) && isUnnoticed(one, match) &&
      !isGone(one))
  );
  const { fault, oddity, right } = weigh(meals, isRight, match);
  if (fault) {
    const outcome = fault.restart
      ? " and restarted"
      : `, which ${isGone(fault) ? "disappeared" : "stayed on show"}`;
    return broken({
      message: `Your fish ${MOVED[fault.approach]} into food${outcome}${
        scoreClause(fault, match)
      }.`,
      expected:
        `Food earns ${FOOD_REWARD} and disappears, and the fish swims on.`,
      happened: `The food was at ${spokenPoint(fault.barrier!)}. ${
        aftermath(fault, match)
      }`,
      hint:
        "How does your program remember that food has been eaten? Both the drawing and the test for a hit need to know.",
      ...evidenceOf(fault, match),
    });
  }
  const tryByHand =
    "Eat some, and check that it goes and that the score rises by 1.";
  if (oddity) return onceOnly(oddity, match, tryByHand);
  if (right.length === 0) {
    return unsure("We never saw your fish eat any food.", tryByHand);
  }
  if (match.score === undefined) return scoreUnseen(tryByHand);
  return kept(
    `Food disappeared and earned ${FOOD_REWARD}, all ${right.length} times that it was eaten.`,
  );
}
