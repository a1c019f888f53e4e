// Finds out which keys steer the fish, and how far and how soon they move it.
import {
  best,
  bottom,
  centre,
  commonest,
  type Control,
  isAbout,
  type Maybe,
  shareOf,
  type Sighting,
  type Trial,
} from "../../../checker/kit.ts";
import { bodyIn, isSameRow } from "./fish_sight.ts";
import { startSwim, type Swim, type Swimmer } from "./swim.ts";

export type Turn = "up" | "down";
export const TURNS: Turn[] = ["up", "down"];

/** One press of Up or Down, with room to move that way. */
interface Press {
  turn: Turn;
  before: Sighting;
  /** Once the fish had come to rest in a row. */
  after: Sighting;
  /** How much further down it was than in the same game without the press. */
  drop: number;
  /** How far forward it swam before it answered. */
  lag: number;
}

interface Keys extends Record<Turn, Control> {
  /** Some programs only look at the keys when the fish is about to move. */
  isHeld?: boolean;
}

export interface Helm extends Keys {
  presses: Press[];
  /** What each key usually does. It is 0 for one that does nothing. */
  drops: Record<Turn, number>;
  lag: number;
}

const ARROWS = { up: "ArrowUp", down: "ArrowDown" };
const USUAL_KEYS = [ARROWS, { up: "w", down: "s" }, { up: "u", down: "d" }];
const CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789 ";
const MOST_RUNS = 12;

/** Undefined if nothing that we tried moves the fish up or down. */
export function findHelm(trial: Trial, fish: Swimmer): Helm | undefined {
  const [up, down] = TURNS.map((turn) => fish.frame.caption(turn));
  const buttons = up && down ? [{ up: centre(up), down: centre(down) }] : [];
  for (const pair of [...buttons, ...USUAL_KEYS]) {
    const tapped = tryKeys(trial, fish, pair, 4);
    if (successOf(tapped) > 3 / 4) return tapped;
    const held = tryKeys(trial, fish, { ...pair, isHeld: true }, 4);
    const better = successOf(held) > successOf(tapped) + 1 / 4 ? held : tapped;
    if (successOf(better) > 0) return better;
  }
}

export function answersArrows(trial: Trial, fish: Swimmer): boolean {
  return successOf(tryKeys(trial, fish, { ...ARROWS, isHeld: true })) > 0;
}

/** Whether every key, click and button was tried, and none moves the fish up or down. */
export function ignoresEverything(trial: Trial, fish: Swimmer): boolean {
  const { window: { width, height }, captions } = fish.frame;
  const keys = [ARROWS.up, ARROWS.down, ...CHARACTERS];
  const edges = [width / 8, width / 2]
    .flatMap((x) => [{ x, y: 5 }, { x, y: height - 5 }]);
  return [...keys, ...edges, ...captions.map(centre)].every((up, i) => {
    const tried = tryKeys(trial, fish, { up, down: up, isHeld: true });
    // Some other key may pause the game, but the two arrows must have had their chance.
    const isUntried = i < 2 && tried.presses.length < 2;
    return trial.hasTime && successOf(tried) === 0 && !isUntried;
  });
}

function successOf({ presses }: Helm): number {
  return shareOf(presses, ({ drop }) => drop);
}

function tryKeys(trial: Trial, fish: Swimmer, keys: Keys, eachWay = 1): Helm {
  const made: Record<Turn, Press[]> = { up: [], down: [] };
  const wantsMore = (): boolean =>
    trial.hasTime && TURNS.some((turn) => made[turn].length < eachWay);
  for (let run = 0; run < MOST_RUNS && wantsMore(); run++) {
    const swim = startSwim(trial, fish);
    // Further left, a crash and restart could pass for a change of row.
    swim.swimUntil(({ figure }) =>
      swim.hasBegun && figure.x >= figure.width || swim.restarts > 0
    );
    while (swim.isGoing && swim.restarts === 0 && wantsMore()) {
      const open = TURNS.filter((turn) => hasRoom(swim.fish, turn));
      const turn = best(open, (turn) => -made[turn].length);
      const press = turn && pressOnce(trial, swim, keys, turn);
      if (!press) break;
      made[turn].push(press);
      swim.move();
    }
  }
  const usual = (some: Press[], of: "drop" | "lag"): number =>
    commonest(some.filter(({ drop }) => drop).map((press) => press[of])) ?? 0;
  const presses = [...made.up, ...made.down];
  const drops = { up: usual(made.up, "drop"), down: usual(made.down, "drop") };
  return { ...keys, presses, drops, lag: usual(presses, "lag") };
}

/** A row at the very edge may be kept for the score, so it doesn't count where there are many. */
function hasRoom({ figure, frame: { window } }: Sighting, turn: Turn): boolean {
  const room = turn === "up" ? figure.y : window.height - bottom(figure);
  return room >= (window.height > 5 * figure.height ? 2 : 1) * figure.height &&
    figure.x < window.width;
}

/** Nothing if the fish restarted or stopped meanwhile. */
function pressOnce(
  trial: Trial,
  swim: Swim,
  keys: Keys,
  turn: Turn,
): Maybe<Press> {
  const { fish: before, path: { length: first } } = swim;
  const pressed = swim.robot.look();
  const { x, y, height, width } = before.figure;
  const due = turn === "up" ? -height : height;
  swim.steer(keys[turn], due, keys.isHeld);
  const hasAnswered = swim.swimUntil((fish) =>
    !isSameRow(fish, before) || swim.restarts > 0 ||
    fish.figure.x > x + width && swim.path.length > first + 3
  );
  // A fish may slide into its new row over several frames, which a whole row needn't be waited for.
  const isAtRest = swim.swimUntil((fish) =>
    swim.restarts > 0 ||
    swim.path.slice(isAbout(fish.figure.y, y + due) ? -2 : -3)
      .every((other) => isSameRow(other, fish))
  );
  if (!hasAnswered || !isAtRest || swim.restarts > 0) return undefined;
  const after = swim.fish;
  const arrival = swim.path.slice(first).find((fish) => isSameRow(fish, after));
  if (!arrival) return undefined;
  const press = { turn, before, after, lag: arrival.figure.x - x };
  if (isAbout(after.figure.y, y + due)) return { ...press, drop: due };
  // A current may have moved it too. Where the unsteered fish crashes, it shows nothing.
  const control = trial.control(pressed, after.frame).look();
  const [free] = bodyIn(control, before.figure);
  return { ...press, drop: after.figure.y - (free?.x >= x ? free.y : y) };
}
