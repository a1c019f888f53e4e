// Parts B and E: the barriers on a new board.
import {
  broken,
  differs,
  type Evidence,
  kept,
  skipped,
  spoken,
  spokenPoint,
  spokenSize,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import {
  areaOf,
  centre,
  containsPoint,
  isSameBox,
  isSameSize,
} from "../../../checker/sight/boxes.ts";
import { colourName } from "../../../checker/sight/colours.ts";
import type { Figure } from "../../../checker/sight/figures.ts";
import { best, marginOfError, mean } from "../../../checker/statistics.ts";
import { count } from "../../wording.ts";
import { fields, type FishSettings } from "../settings.ts";
import { barriersOf, type Board, isInWindow, thingsIn } from "./board_sight.ts";
import { isMultiple, onFish } from "./fish_rules.ts";
import type { View } from "./fish_sight.ts";

/** The board at the start of one game. */
export interface NewBoard extends Board {
  view: View;
  /** False if its barriers moved in the game's first frames. */
  isStill: boolean;
}

/** "Roughly" allows this many percentage points either way. */
const FOOD_LEEWAY = 10;

function onBarrier(view: View, barrier: Figure): Evidence {
  return { frame: view, mark: barrier, places: [barrier.place] };
}

/** F6, as far as a new board shows it. `later` is a view of the fish well on its way. */
export function judgeDrawing(
  boards: NewBoard[],
  later: View,
  { barriers: wanted }: Partial<FishSettings>,
): Finding {
  const board = best(boards, (board) => barriersOf(board).length)!;
  const barriers = barriersOf(board);
  if (barriers.length === 0) return judgeEmptyBoard(later, wanted);
  const origins = barriers.flatMap(({ shape }) => shape ? [shape.origin] : []);
  if (origins.length === 0) {
    return unsure(
      "Your barriers are controls, so we couldn't follow how they are placed.",
      "Check that a loop places them from arrays.",
    );
  }
  const inLoop = origins.filter(({ loops }) => loops.length > 0);
  if (!inLoop.some(({ fromCollection }) => fromCollection)) {
    return broken({
      message: inLoop.length === 0
        ? "No loop draws your barriers."
        : "Your barriers aren't drawn from arrays.",
      expected: "A loop draws each barrier at a position that arrays hold.",
      happened: inLoop.length === 0
        ? `${count(barriers.length, "barrier")} were drawn outside any loop.`
        : "The loop that draws them reads no array or list.",
      hint:
        "Keep making a board apart from drawing it. What must be remembered in between?",
      ...onBarrier(board.view, barriers[0]),
    });
  }
  return judgeCount(boards, wanted) ??
    kept("A loop draws the barriers from arrays.");
}

function judgeEmptyBoard(view: View, wanted?: number): Finding {
  if (wanted === 0) return kept("There are no barriers, as your course asks.");
  if (thingsIn(view).some(({ shape }) => shape)) {
    return unsure(
      "We couldn't tell which of your shapes are the barriers.",
      "Check that a loop draws them from arrays.",
    );
  }
  return broken({
    message: "Your program draws no barriers.",
    expected: "A loop draws each barrier at a position that arrays hold.",
    happened: "No barrier showed in any game that we started.",
    hint:
      "Is the code that draws them called on every frame, after the background is painted?",
    ...onFish(view),
    mark: undefined,
  });
}

function judgeCount(boards: NewBoard[], wanted?: number): Finding | undefined {
  const shown = (board: Board): number => barriersOf(board).length;
  const drawn = (board: Board): number => shown(board) + board.hidden.length;
  const isRight = (board: Board): boolean =>
    shown(board) === wanted || drawn(board) === wanted;
  // Overlapping barriers can make a board of too many look right, but not most boards.
  const hasTooMany = boards.every((board) => drawn(board) > wanted!) &&
    boards.some((board) => shown(board) > wanted!);
  if (wanted === undefined || boards.some(isRight) && !hasTooMany) return;
  const board = best(boards, shown)!;
  return broken({
    message: `Your board has ${count(shown(board), "barrier")}, not ${wanted}.`,
    expected: `Your course asks for ${count(wanted, "barrier")}.`,
    happened: `The fullest of ${
      count(boards.length, "board")
    } that we saw had ${shown(board)}.`,
    hint: "Check your number of barriers, and where your loops start and stop.",
    ...onBarrier(board.view, barriersOf(board)[0]),
    mark: undefined,
  });
}

/** The y at which the rows begin. It isn't 0 where they all make room for a bar above them. */
export function rowOffsetOf(boards: NewBoard[]): number {
  const { height } = boards[0].view.body;
  const tops = boards.flatMap(({ red }) => red).map(({ y }) => y);
  const offset = tops[0] % height;
  const isShared = tops.every((y) => y > 0 && isMultiple(y - offset, height)) &&
    boards.every(({ view }) => isMultiple(view.body.y - offset, height));
  return isShared && offset > 0 ? offset : 0;
}

/** F7 */
export function judgeBarriers(
  boards: NewBoard[],
  stated: Partial<FishSettings>,
): Finding {
  const rowOffset = rowOffsetOf(boards);
  for (const board of boards) {
    for (const barrier of barriersOf(board)) {
      const flaw = flawIn(barrier, board, rowOffset);
      if (!flaw) continue;
      return broken({
        ...flaw,
        expected:
          `Each barrier is red or green, has no outline, and fills one ${
            spokenSize(board.view.body)
          } cell of the grid inside the window.`,
        ...onBarrier(board.view, barrier),
      });
    }
  }
  return judgeGrid(boards[0].view, stated) ??
    (rowOffset > 0
      ? differs(`Your rows begin at y = ${spoken(rowOffset)}, not at 0.`)
      : kept(
        `On ${
          count(boards.length, "board")
        }, every barrier filled one cell of the grid, with no outline.`,
      ));
}

function flawIn(
  barrier: Figure,
  { view, food, miscoloured, isStill }: NewBoard,
  rowOffset: number,
): Record<"message" | "happened" | "hint", string> | undefined {
  const { body, window } = view;
  const place = spokenPoint(barrier);
  // Food that is eaten at once may be parked outside the window.
  if (food.includes(barrier) && !isInWindow(barrier, view)) return;
  if (miscoloured.includes(barrier)) {
    return {
      message: `Some of your barriers are ${colourName(barrier.fill)}.`,
      happened: `The one at ${place} is ${colourName(barrier.fill)}.`,
      hint: "A shape gets the colour that was chosen last before it is drawn.",
    };
  }
  if (![undefined, barrier.fill, window.background].includes(barrier.stroke)) {
    return {
      message: "Your barriers have an outline.",
      happened: `The one at ${place} is outlined in ${
        colourName(barrier.stroke)
      }.`,
      hint:
        "An outline that is chosen for one shape, such as the tail, stays on for all that follow.",
    };
  }
  if (!isSameSize(barrier, body, 1)) {
    return {
      message: `Your barriers are ${spokenSize(barrier)}, and the body is ${
        spokenSize(body)
      }.`,
      happened: `The one at ${place} is ${spokenSize(barrier)}.`,
      hint:
        "Compare the width and height that you draw them with to the body's.",
    };
  }
  if (!isStill) return;
  if (!containsPoint(areaOf(window), centre(barrier))) {
    return {
      message: `A barrier can be at ${place}, outside your ${
        spokenSize(window)
      } window.`,
      happened:
        `This board has one at ${place}, where nobody can see it whole.`,
      hint:
        "Work out the smallest and largest x and y that your random choice can give.",
    };
  }
  if (
    !isMultiple(barrier.x, body.width) ||
    !isMultiple(barrier.y - rowOffset, body.height)
  ) {
    return {
      message: `A barrier can be at ${place}, which is off the grid.`,
      happened: `This board has one at ${place}.`,
      hint:
        "Think of choosing a whole column and row first, and only then the x and y.",
    };
  }
}

/** A window may have room below its rows for buttons or a score. */
function judgeGrid(
  view: View,
  stated: Partial<FishSettings>,
): Finding | undefined {
  const { body, window } = view;
  const columns = Math.round(window.width / body.width);
  const rows = Math.round(window.height / body.height);
  const wanted = { columns, rows, ...stated };
  const spareRows = rows - wanted.rows;
  const isRight = wanted.columns === columns && spareRows >= 0 &&
    (spareRows === 0 || window.kind === "form" || spareRows === 1);
  // A body of the wrong size is F1's fault, and makes the cells impossible to count.
  const isBodyRight = isSameSize(body, {
    width: stated.fishWidth ?? body.width,
    height: stated.fishHeight ?? body.height,
  });
  if (isRight || !isBodyRight) return undefined;
  return broken({
    message: `Your grid has ${columns} columns and ${rows} rows.`,
    expected:
      `Your course asks for ${wanted.columns} columns and ${wanted.rows} rows.`,
    happened: `Your window is ${spokenSize(window)}, and each cell is ${
      spokenSize(body)
    }.`,
    hint: "Work out the window's size from the size of a cell.",
    frame: view,
    places: [window.source],
  });
}

/** F12. `later` are the boards that followed a crossing. */
export function judgeFoodShare(
  boards: NewBoard[],
  later: Board[],
  { food: wanted = fields.food.initial }: Partial<FishSettings>,
): Finding {
  const tryByHand = `Check that roughly ${wanted}% of the barriers are green.`;
  if (boards.some(({ miscoloured }) => miscoloured.length > 0)) {
    return unsure("We couldn't tell which barriers are food.", tryByHand);
  }
  // A board that comes up again is no new evidence.
  const layouts = boards.filter((board) => barriersOf(board).length > 0)
    .map((board) =>
      [barriersOf(board).map(spokenPoint).join(), board] as const
    );
  const distinct = [...new Map(layouts).values()];
  const shares = distinct.map(foodShare);
  const share = mean(shares);
  const excess = Math.abs(share - wanted) - FOOD_LEEWAY;
  const seen = `${Math.round(share)}% of the barriers on ${
    count(shares.length, "board")
  }`;
  if (excess <= 0) return kept(`Food made up ${seen}.`);
  // An extra may hold food back for later boards, or draw it in some other way.
  const isMadeUpLater = later.length > 0 &&
    Math.abs(mean(later.map(foodShare)) - wanted) < excess;
  const mayBeOther = share === 0 && boards.every(({ others }) => others.length);
  if (excess <= marginOfError(shares) || isMadeUpLater || mayBeOther) {
    return unsure(
      `Green food made up ${seen}, which may be chance.`,
      tryByHand,
    );
  }
  const board = best(distinct, (one) => -Math.abs(foodShare(one) - share))!;
  return broken({
    message: `Food makes up ${
      Math.round(share)
    }% of your barriers, not roughly ${wanted}%.`,
    expected: `Over many boards, ${Math.max(0, wanted - FOOD_LEEWAY)}% to ${
      Math.min(100, wanted + FOOD_LEEWAY)
    }% of the barriers are green food.`,
    happened: `Food made up ${seen}.`,
    hint:
      "Which numbers can your random choice give, and how many of them make a barrier food?",
    ...onBarrier(board.view, board.food[0] ?? board.red[0]),
    mark: undefined,
  });
}

function foodShare({ red, food }: Board): number {
  return 100 * food.length / (red.length + food.length);
}

/** F16 */
export function judgeOverlaps(boards: NewBoard[]): Finding {
  return boards.some(({ hidden }) => hidden.length > 0)
    ? skipped("Your barriers can overlap, which is allowed.")
    : kept(`No two barriers overlapped on ${count(boards.length, "board")}.`);
}

export function isSameLayout(a: Figure[], b: Figure[]): boolean {
  return a.every((one) => b.some((other) => isSameBox(one, other)));
}
