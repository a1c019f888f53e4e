// Finds the apples, and what it takes to make them fall.
import { type Opening, OPENINGS } from "../../../checker/opening.ts";
import { type Frame, type Robot, seconds } from "../../../checker/robot.ts";
import {
  isAbout,
  isSameBox,
  isSameSize,
} from "../../../checker/sight/boxes.ts";
import { isRed } from "../../../checker/sight/colours.ts";
import {
  type Figure,
  figuresIn,
  freshest,
  mainWindow,
} from "../../../checker/sight/figures.ts";
import { best } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import type { Launch } from "./game.ts";

export interface Found extends Launch {
  falls: boolean;
  /** The frame in which it was found. */
  frame: Frame;
}

const PATIENCE = seconds(12);
/** Rain or leaves may fall too, so a red circle is given this long to turn up. */
const WAIT_FOR_RED = seconds(6);

/** Prefers a falling red circle, then anything that falls, then a red circle that doesn't. */
export function findApples(trial: Trial): Found | undefined {
  let still: Found | undefined;
  for (const opening of OPENINGS) {
    if (!trial.hasTime) break;
    const found = tryOpening(trial, opening);
    if (found?.falls) return found;
    still ??= found;
  }
  return still;
}

function tryOpening(trial: Trial, opening: Opening): Found | undefined {
  const robot = trial.start();
  opening(robot);
  let found: Found | undefined;
  let earlier: Figure[] = [];
  const isSettled = (): boolean =>
    found?.falls === true &&
    (isRedCircle(found.model) || robot.ticks > found.frame.tick + WAIT_FOR_RED);

  while (
    robot.ticks < PATIENCE && robot.isRunning && trial.hasTime && !isSettled()
  ) {
    for (const frame of robot.newFrames()) {
      const figures = smallFigures(frame);
      const falling = figures.filter((figure) => hasDropped(figure, earlier));
      const model = best(falling, merit);
      const redCircle = figures.find(isRedCircle);
      if (model && (!found?.falls || merit(model) > merit(found.model))) {
        found = { opening, model, frame, falls: true };
      } else if (redCircle && !found?.falls) {
        found = { opening, model: redCircle, frame, falls: false };
      }
      earlier = figures;
    }
    robot.wait();
  }
  return found;
}

function smallFigures({ screen }: Frame): Figure[] {
  const window = mainWindow(screen);
  return freshest(
    figuresIn(window).filter(({ kind, width, height }) =>
      kind !== "text" && kind !== "line" && width < window.width / 4 &&
      height < window.height / 4
    ),
  );
}

function hasDropped(figure: Figure, earlier: Figure[]): boolean {
  const alike = earlier.filter((old) =>
    old.kind === figure.kind && isSameSize(old, figure)
  );
  return !alike.some((old) => old.x === figure.x && old.y === figure.y) &&
    alike.some(({ x, y }) =>
      y < figure.y && isAbout(x, figure.x, Math.max(2, (figure.y - y) / 2))
    );
}

function isRedCircle({ kind, fill }: Figure): boolean {
  return kind === "ellipse" && isRed(fill);
}

/** An apple may have a stalk and a leaf, which are smaller than it is. */
function merit(figure: Figure): number {
  return (isRedCircle(figure) ? 1000 : 0) + figure.width;
}

/** In some games the player moves a basket, and clicks nothing. */
export function hasBasket(trial: Trial, { opening, model }: Launch): boolean {
  const robot = trial.start();
  opening(robot);
  const standing = (): Figure[] => {
    const before = smallFigures(robot.look());
    robot.wait(seconds(0.25));
    return smallFigures(robot.look()).filter((figure) =>
      !isSameSize(figure, model) && figure.y > robot.window.height / 2 &&
      before.some((old) => isSameBox(old, figure))
    );
  };
  const before = standing();
  nudgeLeft(robot);
  return standing().some((figure) =>
    before.some((old) =>
      isSameSize(old, figure) && old.y === figure.y && old.x !== figure.x
    ) && !before.some((old) => isSameBox(old, figure))
  );
}

function nudgeLeft(robot: Robot): void {
  const { id, width, height } = robot.window;
  const [x, y] = [Math.round(width / 4), Math.round(height / 2)];
  robot.send({ type: "mouse-move", window: id, x, y });
  robot.hold("ArrowLeft");
  robot.wait(seconds(0.25));
  robot.release("ArrowLeft");
  robot.wait(seconds(0.1));
}
