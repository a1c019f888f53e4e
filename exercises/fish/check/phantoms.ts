// Crashes with nothing at all near.
import {
  areaOf,
  type Case,
  contains,
  type Frame,
  isAmong,
  overlaps,
  right,
  widen,
} from "../../../checker/kit.ts";
import { CRASH_COST } from "../rules.ts";
import { barriersOf } from "./boards.ts";
import type { Encounter } from "./encounters.ts";
import type { Seen } from "./seen.ts";

/** If the fish can pass close by the barriers on show, one that isn't drawn is to blame. Otherwise the test for a hit is. */
export function phantoms(seen: Seen, rule: "F6" | "F9"): Case[] {
  if (!seen.swimming().step || seen.swimming().drifts) return [];
  const outcomes = seen.outcomes();
  const isUndrawn = ["above", "below"]
    .some((side) => outcomes.harmless.has(`red ${side}`));
  if (isUndrawn !== (rule === "F6")) return [];
  const [where, hint] = isUndrawn
    ? [
      "into a barrier that isn't drawn",
      "Compare the loop that draws the barriers with the one that tests them. Do they cover the same ones?",
    ]
    : [
      "where there is no barrier",
      "Does your test for a hit compare both the x and the y of the same barrier?",
    ];
  return outcomes.met("nothing").filter((crash) =>
    outcomes.gain(crash) === -CRASH_COST && !outcomes.doubt(crash) &&
    isAlone(crash, seen.fish.frame)
  ).map((crash) =>
    outcomes.caseOf(crash, "open water", [`crashes ${where}`, hint])
  );
}

/** No hook, net or wall of the student's own is near, whatever its size. Only lines that never change are let pass, as a grid's are. */
function isAlone({ before, at, boards }: Encounter, opening: Frame): boolean {
  const barriers = [...barriersOf(boards.before), ...boards.before.hidden];
  return [before, at].every(({ figure: body, frame }) => {
    const surroundings = widen(at.figure, 2 * body.width, body.height);
    return frame.figures.every((figure) =>
      !overlaps(surroundings, widen(figure, 1)) || figure.kind === "text" ||
      contains(widen(body, body.width, 2), figure) && figure.x <= right(body) ||
      contains(figure, areaOf(frame.window)) || isAmong(barriers, figure) ||
      figure.kind === "line" && isAmong(opening.figures, figure)
    );
  });
}
