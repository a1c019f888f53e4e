// F8 and F10: what happens when the fish leaves on the right.
import { broken, kept, px, spoken, unsure } from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { best, largest, smallest } from "../../../checker/statistics.ts";
import { count } from "../../wording.ts";
import { CROSSING_REWARD } from "../rules.ts";
import { isSameLayout } from "./board_rules.ts";
import type { Encounter } from "./encounters.ts";
import { onFish } from "./fish_rules.ts";
import { tailOf } from "./fish_sight.ts";
import {
  aftermath,
  evidenceOf,
  FEWEST_FAULTS,
  isClear,
  isScoredRight,
  type Match,
  onceOnly,
  scoreClause,
  scoreUnseen,
  shortest,
  weigh,
} from "./match.ts";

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
