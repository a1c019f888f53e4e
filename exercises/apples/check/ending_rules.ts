// When the game ends, and the advanced options that show over a whole game.
import {
  broken,
  differs,
  kept,
  skipped,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { largest } from "../../../checker/statistics.ts";
import { count } from "../../wording.ts";
import type { AppleSettings } from "../settings.ts";
import type { Game } from "./game.ts";
import type { Outcome } from "./robot.ts";

/** A8. One game had every apple missed. In the other, if there is one, they were caught. */
export function judgeEnding(
  missed: Outcome,
  caught: Outcome | undefined,
  { apples: wanted }: Partial<AppleSettings>,
): Finding {
  const { game: { apples }, fallen, frame } = missed;
  if (missed.end === "unknown" || missed.end === "cyclic") {
    const reason = missed.end === "cyclic"
      ? "more came after what looked like the end"
      : "couldn't wait for more";
    return unsure(
      `We let ${count(fallen, "apple")} fall, and ${reason}.`,
      "Miss every apple, and check that the game stops, or begins afresh.",
    );
  }
  const places = [apples[0].last.figure.place];
  if (missed.end === "endless") {
    // A dozen misses make the point, in a replay that is quick to load.
    const { frame, figure } = apples[Math.min(wanted ?? 11, 100) + 1].last;
    return broken({
      message: "Your game never ends when the apples are missed.",
      expected: `The game ends after ${
        wanted ?? "a set number of"
      } apples have fallen.`,
      happened: `We let ${count(fallen, "apple")} fall, and they kept coming.`,
      hint:
        "What does your test for the end count? A missed apple has fallen too.",
      frame,
      mark: figure,
      places,
    });
  }
  // A game that ends by lives may end sooner when apples are missed.
  const isTooShort = fallen < wanted! && caught?.end === "ended" &&
    caught.fallen === fallen;
  if (fallen > wanted! || isTooShort) {
    return broken({
      message: `Your game ends after ${count(fallen, "apple")}, not ${wanted}.`,
      expected: `Your course asks for ${count(wanted!, "apple")}.`,
      happened: `We let ${count(fallen, "apple")} fall before it ended.`,
      hint: "Check your number of apples, and whether your test needs < or <=.",
      frame,
      places,
    });
  }
  const ending = `The game ended after ${
    count(fallen, "apple")
  } had been missed`;
  return caught?.end === "endless"
    ? differs(`${ending}, but goes on for longer while they are caught.`)
    : kept(`${ending}.`);
}

/** A11 */
export function judgeTwoAtOnce(games: Game[]): Finding {
  const most = largest(games.map(({ mostAtOnce }) => mostAtOnce));
  if (most <= 1) return skipped("We saw only one apple at a time.");
  return most === 2
    ? kept("Two apples can be in the air at once, and we never saw more.")
    : differs(
      `We saw ${most} apples in the air at once, and ours has at most two.`,
    );
}

/** A12 */
export function judgeWind(games: Game[]): Finding {
  const isRising = ({ apples }: Game): boolean => {
    const speeds = apples.filter(({ gone }) => gone).map(({ speed }) => speed);
    return speeds.length >= 4 && speeds[3] > 1.05 * speeds[0] &&
      [1, 2, 3].every((i) => speeds[i] > 1.01 * speeds[i - 1]);
  };
  return games.some(isRising)
    ? kept("Each apple falls faster than the one before it.")
    : skipped("We didn't see each apple fall faster than the one before it.");
}
