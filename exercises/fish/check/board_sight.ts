// Tells barriers from scenery, even if they are drawn wrongly.
import {
  contains,
  type Figure,
  freshest,
  isGreen,
  isOpaque,
  isRed,
  isSameBox,
  isSameSize,
  mostAlike,
  type Sighting,
  widen,
} from "../../../checker/kit.ts";
import { eyesOf, tailOf } from "./fish_sight.ts";

/** What this program's boards are made of. */
export interface Legend {
  /** An example of each kind of barrier, if there is one. */
  red?: Figure;
  food?: Figure;
  /** What seems to stand in for a missing kind, in some other colour. */
  miscoloured?: Figure;
  /** The keys of the figures that are the same in every game. */
  backdrop: Set<string>;
  /** Every game starts with the same board, so its barriers are among those. */
  isBoardFixed: boolean;
}

export interface Board {
  /** Those on top, where several are in one place. Some may be outside the window. */
  red: Figure[];
  food: Figure[];
  miscoloured: Figure[];
  /** Barriers that another figure hides. */
  hidden: Figure[];
  /** Anything else that the fish might meet, such as an extra of the student's own. */
  others: Figure[];
}

/** Each sighting of the fish must be of a different game. */
export function learnLegend(fishes: Sighting[]): Legend {
  const games = fishes.map(thingsIn);
  const keysByGame = games.map((things) => new Set(things.map(keyOf)));
  const backdrop = new Set(
    [...keysByGame[0]].filter((key) =>
      keysByGame.every((keys) => keys.has(key))
    ),
  );
  const body = fishes[0].figure;
  const solid = games.flat().filter(({ fill, kind }) =>
    fill !== undefined && (kind === "rect" || kind === "ellipse")
  );
  const varying = solid.filter((figure) => !backdrop.has(keyOf(figure)));
  const bodySized = solid.filter((figure) => isSameSize(figure, body, 1));
  const blocks = varying.filter(({ kind, width, height }) =>
    kind === "rect" &&
    Math.min(width / body.width, height / body.height) >= 0.4 &&
    Math.max(width / height, height / width) <= 2.5
  );

  const isRedOne = ({ fill }: Figure): boolean => isRed(fill);
  const isGreenOne = ({ fill }: Figure): boolean => isGreen(fill);
  const red = typical(bodySized.filter(isRedOne)) ??
    typical(blocks.filter(isRedOne));
  const alike = varying.filter((figure) => looksAlike(figure, red ?? body));
  const food = typical(alike.filter(isGreenOne)) ??
    typical(bodySized.filter(isGreenOne)) ??
    typical(blocks.filter(isGreenOne));
  const strays = alike.filter((one) => !isRedOne(one) && !isGreenOne(one));
  const isMissingOne = !(red && food) && strays.length >= fishes.length;
  return {
    red,
    food,
    miscoloured: isMissingOne ? strays[0] : undefined,
    isBoardFixed: !alike.some(isRedOne) && strays.length === 0,
    backdrop,
  };
}

/** One of the commonest shape and size. */
function typical(figures: Figure[]): Figure | undefined {
  return mostAlike(
    figures,
    ({ kind, width, height }) =>
      `${kind} ${Math.round(width)} ${Math.round(height)}`,
  )[0];
}

function looksAlike(figure: Figure, example?: Figure): boolean {
  return figure.kind === example?.kind && isSameSize(figure, example);
}

export function boardIn(fish: Sighting, legend: Legend): Board {
  const board: Board = {
    red: [],
    food: [],
    miscoloured: [],
    hidden: [],
    others: [],
  };
  const things = thingsIn(fish);
  things.forEach((thing, index) => {
    const isBackdrop = legend.backdrop.size > 0 &&
      legend.backdrop.has(keyOf(thing));
    const kind = isBackdrop && !legend.isBoardFixed
      ? undefined
      : kindOf(thing, legend);
    if (!kind) {
      if (!isBackdrop) board.others.push(thing);
      return;
    }
    const isHidden = things.some((other, otherIndex) =>
      otherIndex > index && isOpaque(other.fill) && isSameBox(other, thing)
    );
    board[isHidden ? "hidden" : kind].push(thing);
  });
  return board;
}

function kindOf(
  thing: Figure,
  { red, food, miscoloured }: Legend,
): "red" | "food" | "miscoloured" | undefined {
  if (looksAlike(thing, red) && isRed(thing.fill)) return "red";
  if (looksAlike(thing, food) && isGreen(thing.fill)) return "food";
  if (looksAlike(thing, miscoloured) && thing.fill === miscoloured?.fill) {
    return "miscoloured";
  }
}

export function barriersOf({ red, food, miscoloured }: Board): Figure[] {
  return [...red, ...food, ...miscoloured];
}

/** True if barriers from earlier frames stay on show, so that nobody could tell which are real. */
export function isSmeared(fish: Sighting, legend: Legend): boolean {
  const board = boardIn(fish, legend);
  const barriers = [...board.hidden, ...barriersOf(board), fish.figure];
  return fish.frame.window.kind === "sketch" &&
    freshest(barriers).length < barriers.length;
}

/** The figures of about a barrier's size, apart from the fish's own. */
export function thingsIn(
  { frame: { figures }, figure: body }: Sighting,
): Figure[] {
  const surroundings = widen(body, body.width, 2);
  const near = figures.filter((figure) => contains(surroundings, figure));
  const own = [
    body,
    ...tailOf(body, near),
    ...eyesOf(body, near).filter(({ width }) => width <= body.width * 0.6),
  ];
  return figures.filter((figure) =>
    figure.kind !== "text" && figure.kind !== "line" &&
    figure.width <= 4 * body.width && figure.height <= 4 * body.height &&
    !own.includes(figure)
  );
}

function keyOf({ kind, x, y, width, height, fill }: Figure): string {
  return `${kind} ${x} ${y} ${width} ${height} ${fill}`;
}

export function isAmong(figures: Figure[], figure: Figure): boolean {
  return figures.some((other) => isSameBox(other, figure));
}
