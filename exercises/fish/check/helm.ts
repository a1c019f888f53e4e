// Finds out which keys steer the fish, and how far and how soon they move it.
import type { Control } from "../../../checker/robot.ts";
import { bottom, centre } from "../../../checker/sight/boxes.ts";
import { captionsIn } from "../../../checker/sight/readouts.ts";
import { commonest } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import { isSameRow, type View } from "./fish_sight.ts";
import { type Launch, Swim } from "./swim.ts";

export type Way = "up" | "down";
export const WAYS: Way[] = ["up", "down"];

/** One press of Up or Down, with room to move that way. */
export interface Press {
  way: Way;
  before: View;
  /** Once the fish had come to rest in a row. */
  after: View;
  /** How far down it moved. */
  drop: number;
  /** How far forward it swam before it answered. */
  lag: number;
}

interface Keys extends Record<Way, Control> {
  /** Some programs only look at the keys when the fish is about to move. */
  isHeld: boolean;
}

export interface Helm extends Keys {
  presses: Press[];
  /** What each way usually does. It is 0 for one that does nothing. */
  drops: Record<Way, number>;
  lag: number;
}

const ARROWS = { up: "ArrowUp", down: "ArrowDown" };
const PRESSES_EACH_WAY = 4;
const MOST_RUNS = 12;

/** Undefined if nothing that we tried moves the fish up or down. */
export function findHelm(
  trial: Trial,
  launch: Launch,
  view: View,
): Helm | undefined {
  for (const pair of pairsToTry(view)) {
    const tapped = tryKeys(trial, launch, { ...pair, isHeld: false });
    if (successOf(tapped) > 3 / 4) return tapped;
    const held = tryKeys(trial, launch, { ...pair, isHeld: true });
    const better = successOf(held) > successOf(tapped) + 1 / 4 ? held : tapped;
    if (successOf(better) > 0) return better;
  }
}

export function answersArrows(trial: Trial, launch: Launch): boolean {
  return successOf(tryKeys(trial, launch, { ...ARROWS, isHeld: true }, 1)) > 0;
}

/**
 * A press of Up that did nothing, if no key, click or button at all moves the fish up or down.
 * Undefined if something does, or if the robot couldn't try them all.
 */
export function findDeadPress(
  trial: Trial,
  launch: Launch,
  { window }: View,
): Press | undefined {
  const [left, middle] = [window.width / 8, window.width / 2];
  const controls: Control[] = [
    ARROWS.up,
    ARROWS.down,
    ..."abcdefghijklmnopqrstuvwxyz0123456789 ",
    ...[left, middle].flatMap((
      x,
    ) => [{ x, y: 5 }, { x, y: window.height - 5 }]),
    ...captionsIn(window).map(centre),
  ];
  const presses: Press[] = [];
  for (const control of controls) {
    const keys = { up: control, down: control, isHeld: true };
    const tried = tryKeys(trial, launch, keys, 1).presses;
    if (!trial.hasTime || tried.some(({ drop }) => drop !== 0)) {
      return undefined;
    }
    // Some other key may pause the game, but the arrows must have had their chance.
    if (tried.length < 2 && presses.length < 4) return undefined;
    presses.push(...tried);
  }
  return presses.find(({ way }) => way === "up");
}

function pairsToTry({ window }: View): Record<Way, Control>[] {
  const [up, down] = [/^\W*up\W*$/i, /^\W*down\W*$/i].map((word) =>
    captionsIn(window).find(({ text }) => word.test(text))
  );
  return [
    ...up && down ? [{ up: centre(up), down: centre(down) }] : [],
    ARROWS,
    { up: "w", down: "s" },
    { up: "u", down: "d" },
  ];
}

function successOf({ presses }: Helm): number {
  return presses.filter(({ drop }) => drop !== 0).length / presses.length || 0;
}

function tryKeys(
  trial: Trial,
  launch: Launch,
  keys: Keys,
  eachWay = PRESSES_EACH_WAY,
): Helm {
  const presses: Press[] = [];
  const made = (way: Way): Press[] => presses.filter((one) => one.way === way);
  const isEnough = (): boolean =>
    WAYS.every((way) => made(way).length >= eachWay);

  for (let run = 0; run < MOST_RUNS && !isEnough() && trial.hasTime; run++) {
    const swim = new Swim(trial, launch);
    // Further left, a crash and restart could pass for a change of row.
    swim.until(({ body }) =>
      swim.hasBegun && body.x >= body.width || swim.restarts > 0
    );
    while (swim.isGoing && swim.restarts === 0 && !isEnough()) {
      const [way] = WAYS.filter((way) => hasRoom(swim.view, way))
        .sort((a, b) => made(a).length - made(b).length);
      const press = way && pressOnce(swim, keys, way);
      if (!press) break;
      presses.push(press);
      swim.move();
    }
  }
  const answered = presses.filter(({ drop }) => drop !== 0);
  const usualDrop = (way: Way): number =>
    commonest(made(way).map(({ drop }) => drop).filter(Boolean)) ?? 0;
  return {
    ...keys,
    presses,
    drops: { up: usualDrop("up"), down: usualDrop("down") },
    lag: commonest(answered.map(({ lag }) => lag)) ?? 0,
  };
}

/** A row at the very edge may be kept for the score, so it doesn't count where there are many. */
function hasRoom({ body, window }: View, way: Way): boolean {
  const room = way === "up" ? body.y : window.height - bottom(body);
  const rowsNeeded = window.height > 5 * body.height ? 2 : 1;
  return room >= rowsNeeded * body.height && body.x < window.width;
}

/** Undefined if the fish restarted or stopped meanwhile. */
function pressOnce(swim: Swim, keys: Keys, way: Way): Press | undefined {
  const before = swim.view;
  const first = swim.views.length;
  const { height, width } = before.body;
  swim.steer(keys[way], way === "up" ? -height : height, keys.isHeld);
  const hasAnswered = swim.until((view) =>
    !isSameRow(view, before) || swim.restarts > 0 ||
    view.body.x > before.body.x + width && swim.views.length > first + 3
  );
  // A fish may slide into its new row over several frames.
  const isAtRest = swim.until((view) =>
    swim.views.slice(-3).every((other) => isSameRow(other, view))
  );
  if (!hasAnswered || !isAtRest || swim.restarts > 0) return undefined;
  const after = swim.view;
  const answer = swim.views.slice(first).find((view) => isSameRow(view, after));
  const drop = after.body.y - before.body.y;
  return { way, before, after, drop, lag: answer!.body.x - before.body.x };
}
