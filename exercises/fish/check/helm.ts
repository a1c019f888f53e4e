// Finds out which keys steer the fish, and how far and how soon they move it.
import {
  bottom,
  centre,
  commonest,
  type Control,
  type Frame,
  isAbout,
  mean,
  says,
  type Sighting,
  type Trial,
  type Way,
} from "../../../checker/kit.ts";
import { bodyIn, isSameRow } from "./fish_sight.ts";
import { type Fish, startSwim, type Swim } from "./swim.ts";

export type Turn = "up" | "down";
export const TURNS: Turn[] = ["up", "down"];

/** One press of Up or Down, with room to move that way. */
export interface Press {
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
  isHeld: boolean;
}

export interface Helm extends Keys {
  presses: Press[];
  /** What each key usually does. It is 0 for one that does nothing. */
  drops: Record<Turn, number>;
  lag: number;
}

type Swimmer = Fish & { way: Way };

const ARROWS = { up: "ArrowUp", down: "ArrowDown" };
const PRESSES_EACH_WAY = 4;
const MOST_RUNS = 12;

/** Undefined if nothing that we tried moves the fish up or down. */
export function findHelm(
  trial: Trial,
  fish: Swimmer,
  { captions }: Frame,
): Helm | undefined {
  const [up, down] = TURNS.map((turn) =>
    captions.find(({ text }) => says(text, turn))
  );
  const buttons = up && down ? [{ up: centre(up), down: centre(down) }] : [];
  for (
    const pair of [...buttons, ARROWS, { up: "w", down: "s" }, {
      up: "u",
      down: "d",
    }]
  ) {
    const tapped = tryKeys(trial, fish, { ...pair, isHeld: false });
    if (successOf(tapped) > 3 / 4) return tapped;
    const held = tryKeys(trial, fish, { ...pair, isHeld: true });
    const better = successOf(held) > successOf(tapped) + 1 / 4 ? held : tapped;
    if (successOf(better) > 0) return better;
  }
}

export function answersArrows(trial: Trial, fish: Swimmer): boolean {
  return successOf(tryKeys(trial, fish, { ...ARROWS, isHeld: true }, 1)) > 0;
}

/** Presses of Up that did nothing, if every key, click and button was tried, and none moves the fish up or down. */
export function findDeadPresses(
  trial: Trial,
  fish: Swimmer,
  { window, captions }: Frame,
): Press[] {
  const controls: Control[] = [
    ...Object.values(ARROWS),
    ..."abcdefghijklmnopqrstuvwxyz0123456789 ",
    ...[window.width / 8, window.width / 2].flatMap((
      x,
    ) => [{ x, y: 5 }, { x, y: window.height - 5 }]),
    ...captions.map(centre),
  ];
  const presses: Press[] = [];
  for (const control of controls) {
    const tried =
      tryKeys(trial, fish, { up: control, down: control, isHeld: true }, 1)
        .presses;
    // Some other key may pause the game, but the arrows must have had their chance.
    if (
      !trial.hasTime || tried.some(({ drop }) => drop !== 0) ||
      tried.length < 2 && presses.length < 4
    ) return [];
    presses.push(...tried);
  }
  return presses.filter(({ turn }) => turn === "up");
}

function successOf({ presses }: Helm): number {
  return mean(presses.map(({ drop }) => Number(drop !== 0))) || 0;
}

function tryKeys(
  trial: Trial,
  fish: Swimmer,
  keys: Keys,
  eachWay = PRESSES_EACH_WAY,
): Helm {
  const presses: Press[] = [];
  const made = (turn: Turn): Press[] =>
    presses.filter((one) => one.turn === turn);
  const isEnough = (): boolean =>
    TURNS.every((turn) => made(turn).length >= eachWay);

  for (let run = 0; run < MOST_RUNS && !isEnough() && trial.hasTime; run++) {
    const swim = startSwim(trial, fish);
    // Further left, a crash and restart could pass for a change of row.
    swim.swimUntil(({ figure }) =>
      swim.hasBegun && figure.x >= figure.width || swim.restarts > 0
    );
    while (swim.isGoing && swim.restarts === 0 && !isEnough()) {
      const [turn] = TURNS.filter((turn) => hasRoom(swim.fish, turn)).sort((
        a,
        b,
      ) => made(a).length - made(b).length);
      const press = turn && pressOnce(trial, swim, keys, turn);
      if (!press) break;
      presses.push(press);
      swim.move();
    }
  }
  const usual = (some: Press[], measure: "drop" | "lag"): number =>
    commonest(
      some.filter(({ drop }) => drop !== 0).map((press) => press[measure]),
    ) ?? 0;
  return {
    ...keys,
    presses,
    drops: { up: usual(made("up"), "drop"), down: usual(made("down"), "drop") },
    lag: usual(presses, "lag"),
  };
}

/** A row at the very edge may be kept for the score, so it doesn't count where there are many. */
function hasRoom({ figure, frame: { window } }: Sighting, turn: Turn): boolean {
  const room = turn === "up" ? figure.y : window.height - bottom(figure);
  return room >= (window.height > 5 * figure.height ? 2 : 1) * figure.height &&
    figure.x < window.width;
}

/** Undefined if the fish restarted or stopped meanwhile. */
function pressOnce(
  trial: Trial,
  swim: Swim,
  keys: Keys,
  turn: Turn,
): Press | undefined {
  const [before, first, pressed] = [
    swim.fish,
    swim.path.length,
    swim.robot.look(),
  ];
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
    swim.path.slice(isAbout(fish.figure.y, y + due) ? -2 : -3).every((other) =>
      isSameRow(other, fish)
    )
  );
  if (!hasAnswered || !isAtRest || swim.restarts > 0) return undefined;
  const after = swim.fish;
  const lag =
    swim.path.slice(first).find((fish) => isSameRow(fish, after))!.figure.x - x;
  if (isAbout(after.figure.y, y + due)) {
    return { turn, before, after, drop: due, lag };
  }
  // A current may have moved it too. Where the unsteered fish crashes, it shows nothing.
  const [unsteered] = bodyIn(
    trial.control(pressed, after.frame).look(),
    before.figure,
  );
  return {
    turn,
    before,
    after,
    drop: after.figure.y - (unsteered?.x >= x ? unsteered.y : y),
    lag,
  };
}
