// A3 and A4: when and where the apples start.
import {
  broken,
  differs,
  kept,
  px,
  spoken,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { seconds } from "../../../checker/robot.ts";
import { centre, right } from "../../../checker/sight/boxes.ts";
import { mainWindow } from "../../../checker/sight/figures.ts";
import { best, largest, mean, spread } from "../../../checker/statistics.ts";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { count } from "../../wording.ts";
import type { Apple, Game, Glimpse } from "./game.ts";
import { FRAME_WIDTH, onApple } from "./scene_rules.ts";

/** So many random times or places can't all be the same by chance. */
const ENOUGH_APPLES = 10;

/** A3. It takes games with catches and games with misses to tell a fixed beat from a fixed pause. */
export function judgeTiming(games: Game[]): Finding {
  const pairs = games.flatMap(({ apples }) =>
    apples.slice(1).map((next, i) => ({ last: apples[i], next }))
  );
  if (pairs.length < ENOUGH_APPLES) {
    return unsure(
      "We saw too few apples follow one another.",
      "Check that the wait for each apple is random.",
    );
  }
  const endOf = ({ gone, last }: Apple): number =>
    Math.min(gone?.tick ?? Infinity, last.frame.tick);
  const startOf = ({ first }: Apple): number => first!.frame.tick;
  const beats = pairs.map(({ last, next }) => startOf(next) - startOf(last));
  const pauses = pairs.map(({ last, next }) => startOf(next) - endOf(last));
  // A picture shows a start or an end up to one frame late, and a click takes a frame or two.
  const blur = 2 +
    2 * largest(pairs.map(({ next }) => next.stride / next.speed));
  const isFixedPause = spread(pauses) <= blur;
  if (spread(beats) > blur && !isFixedPause) {
    return kept("The wait for each apple varies.");
  }
  const unseenWait = mean(
    pairs.map(({ last, next }) => next.drawnAt - endOf(last)),
  );
  if (isFixedPause && unseenWait <= Math.max(blur, seconds(0.2))) {
    return differs(
      "Each of your apples starts as soon as the last one ends, and ours wait a random time.",
    );
  }
  const wait = `${
    spoken(mean(isFixedPause ? pauses : beats) / TICKS_PER_SECOND)
  } s`;
  const when = `${wait} after the last one ${
    isFixedPause ? "ended" : "started"
  }`;
  return broken({
    message: `Each of your apples starts ${when}, never sooner or later.`,
    expected: "Apples start at random times.",
    happened: `All ${
      count(pairs.length, "apple")
    } that we timed started ${when}.`,
    hint: "Where is the wait chosen, and is it chosen afresh for each apple?",
    ...onApple(pairs[1].next.first!),
  });
}

/** A4 */
export function judgePlaces(apples: Apple[], games: Game[]): Finding {
  const starts = apples.map(({ first }) => first!);
  const xs = starts.map(({ figure }) => figure.x);
  const expected = "Each apple starts at a random x, wholly in view.";
  if (starts.length < ENOUGH_APPLES) {
    return unsure(
      "We saw too few apples.",
      "Check that each starts at a random x.",
    );
  }
  const long = games.filter(({ apples }) => apples.length >= 3);
  const isFixedInGames = long.length >= 3 &&
    long.every(({ apples }) =>
      spread(apples.map(({ first }) => first!.figure.x)) === 0
    );
  if (spread(xs) === 0 || isFixedInGames) {
    const glimpse = (long[0]?.apples[1] ?? apples[0]).first!;
    return broken({
      message: "All the apples of a game start at the same x.",
      expected,
      happened: `In this game, each started at x = ${
        spoken(centre(glimpse.figure).x)
      }.`,
      hint: "Where is x chosen, and does that line run again for each apple?",
      ...onApple(glimpse),
    });
  }
  const overhang = ({ figure, frame }: Glimpse, allowance = 0): number =>
    Math.max(
      -figure.x,
      right(figure) - mainWindow(frame.screen).width - allowance,
    );
  const isForm = mainWindow(starts[0].frame.screen).kind === "form";
  const allowance = isForm ? FRAME_WIDTH : 0;
  const worst = best(starts, (start) => overhang(start, allowance))!;
  // A breeze may have carried an apple over the edge before it came into view.
  const isBreezy = apples.some(({ first, last }) =>
    first!.figure.x !== last.figure.x
  );
  if (overhang(worst, allowance) > 1 && !isBreezy) {
    const x = spoken(centre(worst.figure).x);
    return broken({
      message: `An apple can start at x = ${x}, where ${
        overhang(worst) >= worst.figure.width ? "all" : px(overhang(worst))
      } of it is out of view.`,
      expected,
      happened: `This one's centre was at x = ${x}, and its radius is ${
        px(worst.figure.width / 2)
      }.`,
      hint:
        "Work out the smallest and largest x that your random choice can give. Where is the rim then?",
      ...onApple(worst),
    });
  }
  const clipped = starts.find((start) => overhang(start) > 1);
  if (!clipped) {
    return kept(
      `All ${starts.length} apples started at varying places, wholly in view.`,
    );
  }
  return differs(
    `An apple can start ${
      px(overhang(clipped))
    } over the edge, where part of it is hidden.`,
    onApple(clipped),
  );
}
