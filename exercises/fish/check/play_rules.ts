// Parts C to E: what happens when the fish meets a barrier, food or the right edge.
import {
  broken,
  differs,
  type Evidence,
  kept,
  px,
  spoken,
  spokenPoint,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { isSameBox } from "../../../checker/sight/boxes.ts";
import { readoutNamed } from "../../../checker/sight/readouts.ts";
import { best, largest, smallest } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import { count } from "../../wording.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "../rules.ts";
import { isSameLayout } from "./board_rules.ts";
import type { Encounter } from "./encounters.ts";
import { onFish } from "./fish_rules.ts";
import { tailOf } from "./fish_sight.ts";
import type { Play } from "./robot.ts";
import { REWARDS } from "./score.ts";

export interface Match extends Play {
  trial: Trial;
  step: number;
  /** The name of the score's readout. */
  score?: string;
}

/** An extra, such as a shield or a bonus, may bend a rule now and then. A fault does so often. */
const FEWEST_FAULTS = 4;
const SMALLEST_SHARE = 1 / 3;
const MOVED = { forward: "swam", up: "moved up", down: "moved down" };

/** F8 */
export function judgeNewBoard(match: Match): Finding {
  const crossings = crossingsIn(match).filter((one) => isClear(one, match));
  if (crossings.length === 0 && match.runaways.length >= 2) {
    const view = best(match.runaways, ({ position }) => -position)!;
    return broken({
      message: "Your fish swims off on the right, and never comes back.",
      expected:
        "Once the whole fish has left, it restarts on the left with a new board.",
      happened: `It swam on to x = ${spoken(view.body.x)}, in a window ${
        px(view.window.width)
      } wide.`,
      hint:
        "Find your test for leaving the window. Can the fish's x ever make it true?",
      ...onFish(view),
    });
  }
  const all = crossingsIn(match);
  const isRepeated = crossings.length >= 2;
  if (isRepeated && all.every((one) => tailInView(one, match.step) > 1)) {
    return restartsEarly(match, shortest(crossings));
  }
  const withBoards = all.filter(({ boards }) => boards.before.red.length > 0);
  const stale = withBoards.filter(({ boards }) =>
    isSameLayout(boards.before.red, boards.after.red)
  );
  if (
    isRepeated && stale.length >= FEWEST_FAULTS &&
    stale.length === withBoards.length
  ) {
    const { after, boards } = shortest(stale);
    return broken({
      message: "After a crossing, your barriers are still where they were.",
      expected: "All the barriers are replaced when the fish restarts.",
      happened: `All ${boards.before.red.length} red barriers stayed in place.`,
      hint: "Which code chooses the barriers' places, and when does it run?",
      frame: after,
      places: [boards.before.red[0].place],
    });
  }
  if (
    withBoards.length === stale.length ||
    !all.some((one) => tailInView(one, match.step) <= 1)
  ) {
    return unsure(
      "We didn't see your fish cross often enough to compare its boards.",
      "Cross once, and check that the tail leaves before the barriers change.",
    );
  }
  return kept(
    `After ${
      count(all.length, "crossing")
    }, the whole fish had left before it restarted with a new board.`,
  );
}

function restartsEarly(match: Match, crossing: Encounter): Finding {
  const { at, restart } = crossing;
  return broken({
    message: "Your fish restarts while part of it is still in view.",
    expected: "The fish restarts once all of it, tail included, has left.",
    happened: `It was last drawn at x = ${
      spoken(at.body.x)
    }, and one more move would have left ${
      px(tailInView(crossing, match.step))
    } of it in view.`,
    hint: "Which part of the fish leaves last, and how far is that from its x?",
    frame: at,
    mark: at.body,
    places: [
      ...match.trial.linesThatChanged(
        crossing.before,
        restart!,
        (was, now) => was - now > at.window.width / 2,
      ),
      at.body.place,
    ],
  });
}

/** How much of the fish one more move would have left in view. */
function tailInView({ at }: Encounter, step: number): number {
  const { body, figures, window } = at;
  const tip = smallest([body, ...tailOf(body, figures)].map(({ x }) => x));
  return window.width - Math.max(tip, body.x - body.width) - step;
}

/** A restart short of where the fish usually gets to was a crash. */
function crossingsIn({ encounters }: Match): Encounter[] {
  const atEdge = encounters.filter(({ met }) => met === "edge");
  const furthest = largest(atEdge.map(({ at }) => at.body.x));
  return atEdge.filter(({ at: { body, window } }) =>
    body.x >= window.width || body.x > furthest - body.width
  );
}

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

function isUnnoticed(encounter: Encounter, match: Match): boolean {
  return !encounter.restart && !scoreRise(encounter, match);
}

/** The ways into a red barrier that went unnoticed. */
function blindSidesOf(match: Match): Encounter["approach"][] {
  return match.encounters
    .filter((one) => one.met === "red" && isUnnoticed(one, match))
    .map(({ approach }) => approach);
}

function hasRestartedLeft({ restart, at }: Encounter): boolean {
  return restart !== undefined &&
    restart.body.x <= Math.max(at.body.width, at.window.width / 10);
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

/** F10 */
export function judgeCrossings(match: Match): Finding {
  const tryByHand = "Cross without hitting anything, and watch the score.";
  if (match.score === undefined) return scoreUnseen(tryByHand);
  const isRight = (one: Encounter): boolean => isScoredRight(one, match);
  const { fault, oddity, right } = weigh(crossingsIn(match), isRight, match);
  if (fault) {
    return broken({
      message: `Your fish crossed safely${scoreClause(fault, match)}.`,
      expected: `A crossing earns ${CROSSING_REWARD}.`,
      happened: `The fish left on the right without a hit. ${
        aftermath(fault, match)
      }`,
      hint:
        "Follow what happens to the score when the fish leaves, and how often.",
      ...evidenceOf(fault, match),
    });
  }
  if (oddity) return onceOnly(oddity, match, tryByHand);
  if (right.length === 0) {
    return unsure("We never got your fish across.", tryByHand);
  }
  return kept(
    `${count(right.length, "crossing")} each earned ${CROSSING_REWARD}.`,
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

/** A `fault` goes wrong often from one direction. An `oddity` went wrong, but too seldom to tell. */
function weigh(
  encounters: Encounter[],
  isRight: (encounter: Encounter) => boolean,
  match: Match,
): { right: Encounter[]; fault?: Encounter; oddity?: Encounter } {
  const legible = encounters.filter((one) =>
    match.score === undefined || scoreRise(one, match) !== undefined
  );
  const right = legible.filter(isRight);
  const clear = legible.filter((one) =>
    isClear(one, match) && !(right.length > 0 && mayHideAHit(one, match))
  );
  const wrong = clear.filter((one) => !isRight(one));
  const faults = wrong.filter(({ approach }) => {
    const isAlike = (other: Encounter): boolean => other.approach === approach;
    const times = wrong.filter(isAlike).length;
    return times >= FEWEST_FAULTS &&
      times >= SMALLEST_SHARE * clear.filter(isAlike).length;
  });
  return { right, fault: shortest(faults), oddity: shortest(wrong) };
}

/** A fish may restart onto a barrier, and restart again, before either is drawn. */
function mayHideAHit(encounter: Encounter, match: Match): boolean {
  const surplus = (scoreRise(encounter, match) ?? 0) - REWARDS[encounter.met];
  const hits = [
    -CRASH_COST,
    -2 * CRASH_COST,
    FOOD_REWARD - CRASH_COST,
    FOOD_REWARD,
  ];
  return encounter.met !== "food" && hasRestartedLeft(encounter) &&
    hits.includes(surplus);
}

/** True if nothing else can have had a hand in the outcome. */
function isClear({ isCrowded, grazed }: Encounter, match: Match): boolean {
  return !isCrowded && grazed.every((grazing) => match.harmless.has(grazing));
}

/** The one with the shortest replay. */
function shortest(encounters: Encounter[]): Encounter {
  return best(encounters, ({ after }) => -after.position)!;
}

function scoresOf({ readouts }: Encounter, { score }: Match) {
  return [readouts.before, readouts.after]
    .map((shown) => readoutNamed(score, shown)?.value);
}

function scoreRise(encounter: Encounter, match: Match): number | undefined {
  const [was, now] = scoresOf(encounter, match);
  return was === undefined || now === undefined ? undefined : now - was;
}

/** A score that doesn't show is F11's fault, so it counts as right here. */
function isScoredRight(encounter: Encounter, match: Match): boolean {
  const wanted = REWARDS[encounter.met];
  return (scoreRise(encounter, match) ?? wanted) === wanted;
}

function scoreClause(encounter: Encounter, match: Match): string {
  const [was, now] = scoresOf(encounter, match);
  if (was === undefined || now === undefined) return "";
  return was === now
    ? `, and the score stayed at ${spoken(was)}`
    : `, and the score went from ${spoken(was)} to ${spoken(now)}`;
}

function aftermath(encounter: Encounter, match: Match): string {
  const [, score] = scoresOf(encounter, match);
  const scoring = score === undefined
    ? ""
    : `, with a score of ${spoken(score)}`;
  return `A move later, the fish was at ${
    spokenPoint(encounter.after.body)
  }${scoring}.`;
}

/** Stops on the meeting if nothing came of it, and otherwise on what did. */
function evidenceOf(encounter: Encounter, match: Match): Evidence {
  const { before, at, after, barrier, met, readouts } = encounter;
  const [was, now] = scoresOf(encounter, match);
  const caption = readoutNamed(match.score, readouts.after)?.caption;

  const scoring = match.trial.linesThatChanged(
    before,
    after,
    (from, to) => from === was && to === now,
  );
  const drawn = met === "edge"
    ? caption
    : barrier ?? encounter.boards.before.red[0];
  return {
    frame: met === "nothing" || met === "red" && isUnnoticed(encounter, match)
      ? at
      : after,
    mark: met === "edge" ? caption : barrier ?? at.body,
    places: [...scoring, (drawn ?? at.body).place],
  };
}

function onceOnly(oddity: Encounter, match: Match, tryByHand: string): Finding {
  return unsure(
    "This went differently now and then, too seldom for us to tell a mistake from an extra of yours.",
    tryByHand,
    evidenceOf(oddity, match),
  );
}

function scoreUnseen(tryByHand: string): Finding {
  return unsure("We couldn't read your score.", tryByHand);
}
