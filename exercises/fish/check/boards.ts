// Tells barriers from scenery, even if they are drawn wrongly.
import {
  type Figure,
  type Found,
  isGreen,
  isMultiple,
  isOpaque,
  isRed,
  isSameBox,
  isSameSize,
  mostAlike,
  type Sighting,
  type Trial,
} from "../../../checker/kit.ts";
import { thingsIn } from "./fish_sight.ts";
import { type Fish, startSwim } from "./swim.ts";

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

/** A barrier that another figure hides is `hidden`. `others` are anything else that the fish might meet. */
type Kind = "red" | "food" | "miscoloured" | "hidden" | "others";
export type Board = Record<Kind, Figure[]>;

/** The board at the start of one game. */
export interface NewBoard extends Board {
  /** The fish's first sighting, and one a moment later, as the first frame may be drawn before all is set up. */
  first: Sighting;
  fish: Sighting;
}

export interface Survey {
  legend: Legend;
  boards: NewBoard[];
  /** The y at which the rows begin. It isn't 0 where they all make room for a bar above them. */
  rowOffset: number;
}

const BOARDS = 200;
const BOARDS_TO_LEARN = 12;

export function surveyBoards(trial: Trial, found: Found<Fish>): Survey {
  const starts = trial.repeat(BOARDS, () => {
    const swim = startSwim(trial, found);
    swim.until(() => swim.hasBegun);
    const [first, , fish = swim.fish] = swim.path;
    return first && { first, fish };
  });
  // Every game may have crashed before its fish showed.
  if (starts.length === 0) starts.push({ first: found, fish: found });
  const fishes = starts.map(({ fish }) => fish);
  const legend = learnLegend(fishes.slice(0, BOARDS_TO_LEARN));
  const boards = starts.map((it) => ({ ...it, ...boardIn(it.fish, legend) }));
  const { height } = found.figure;
  const tops = boards.flatMap(({ red }) => red).map(({ y }) => y);
  const offset = tops[0] % height;
  const isShared = [...tops, ...fishes.map(({ figure }) => figure.y)]
    .every((y) => y > 0 && isMultiple(y - offset, height));
  return { legend, boards, rowOffset: isShared ? offset : 0 };
}

function learnLegend(fishes: Sighting[]): Legend {
  const games = fishes.map(thingsIn);
  const keys = games.map((things) => new Set(things.map(keyOf)));
  const backdrop = new Set(
    [...keys[0]].filter((key) => keys.every((game) => game.has(key))),
  );
  const body = fishes[0].figure;
  const solid = games.flat()
    .filter(({ fill, kind }) => fill && ["rect", "ellipse"].includes(kind));
  const varying = solid.filter((figure) => !backdrop.has(keyOf(figure)));
  const bodySized = solid.filter((figure) => isSameSize(figure, body, 1));
  const blocks = varying.filter(({ kind, width, height }) =>
    kind === "rect" &&
    Math.min(width / body.width, height / body.height) >= 0.4 &&
    Math.max(width / height, height / width) <= 2.5
  );
  const red = typical(isRed, bodySized) ?? typical(isRed, blocks);
  const alike = varying.filter((figure) => looksAlike(figure, red ?? body));
  const food = typical(isGreen, alike) ?? typical(isGreen, bodySized) ??
    typical(isGreen, blocks);
  const strays = alike.filter(({ fill }) => !isRed(fill) && !isGreen(fill));
  const isMissingOne = !(red && food) && strays.length >= fishes.length;
  const miscoloured = isMissingOne ? strays[0] : undefined;
  const isBoardFixed = alike.every(({ fill }) => isGreen(fill));
  return { red, food, miscoloured, backdrop, isBoardFixed };
}

/** One of this colour, and of the commonest shape and size. */
function typical(isIt: typeof isRed, figures: Figure[]): Figure | undefined {
  return mostAlike(
    figures.filter(({ fill }) => isIt(fill)),
    ({ kind, width, height }) => kind + [width, height].map(Math.round),
  )[0];
}

function looksAlike(figure: Figure, example?: Figure): boolean {
  return figure.kind === example?.kind && isSameSize(figure, example);
}

function keyOf({ kind, x, y, width, height, fill }: Figure): string {
  return `${kind} ${x} ${y} ${width} ${height} ${fill}`;
}

export function boardIn(fish: Sighting, legend: Legend): Board {
  const barriers = { red: [], food: [], miscoloured: [] };
  const board: Board = { ...barriers, hidden: [], others: [] };
  const { backdrop, isBoardFixed } = legend;
  thingsIn(fish).forEach((thing, i, things) => {
    const kind = kindOf(thing, legend);
    const isBackdrop = backdrop.size > 0 && backdrop.has(keyOf(thing));
    if (isBackdrop && (kind === "others" || !isBoardFixed)) return;
    const covers = (on: Figure) => isOpaque(on.fill) && isSameBox(on, thing);
    const isHidden = kind !== "others" && things.slice(i + 1).some(covers);
    board[isHidden ? "hidden" : kind].push(thing);
  });
  return board;
}

function kindOf(thing: Figure, { red, food, miscoloured }: Legend): Kind {
  if (looksAlike(thing, red) && isRed(thing.fill)) return "red";
  if (looksAlike(thing, food) && isGreen(thing.fill)) return "food";
  return looksAlike(thing, miscoloured) && thing.fill === miscoloured?.fill
    ? "miscoloured"
    : "others";
}

/** Those that show. Some may be outside the window. */
export function barriersOf({ red, food, miscoloured }: Board): Figure[] {
  return [...red, ...food, ...miscoloured];
}

export function countOf(board: Board): number {
  return barriersOf(board).length + board.hidden.length;
}
