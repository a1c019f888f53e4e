// The barriers on a new board.
import {
  areaOf,
  best,
  centre,
  colourName,
  containsPoint,
  type Fault,
  type Figure,
  groupBy,
  isMultiple,
  isSameSize,
  lineOf,
  marginOfError,
  type Maybe,
  mean,
  onFigure,
  type RuleCheck,
  type Sighting,
  spoken,
  spokenPoint,
  spokenSize,
  type Writes,
} from "../../../checker/kit.ts";
import { count } from "../../wording.ts";
import { fields, type FishSettings } from "../settings.ts";
import { barriersOf, type Board } from "./board_sight.ts";
import { undrawnBarriers } from "./hit_rules.ts";
import {
  hasNoBoard,
  type NewBoard,
  ofBarriers,
  ofFish,
  type Seen,
} from "./seen.ts";

/** "Roughly" allows this many percentage points either way. */
const FOOD_LEEWAY = 10;

export function countOf(board: Board): number {
  return barriersOf(board).length + board.hidden.length;
}

export const F6: RuleCheck<Seen> = {
  expected: "A loop draws each barrier at a position that arrays hold.",
  byHand: "Check that a loop draws them from arrays.",
  cases: ofFish(function* (seen, { boards, hasBarriers, isSmeared }) {
    const { barriers: wanted, part = "F" } = seen.stated;
    const board = best(boards, (board) => barriersOf(board).length)!;
    const { frame } = board.fish;
    if (isSmeared) return yield* ofBarriers(() => [])(seen);
    if (!hasBarriers) {
      if (wanted === 0) {
        return yield {
          frame,
          praise: "There are no barriers, as your course asks.",
        };
      }
      const isBare = hasNoBoard(seen) ||
        boards.every(({ others }) => others.length === 0) &&
          frame.figures.length < 12;
      const hint =
        "Is the code that draws them called on every frame, after the background is painted?";
      return yield isBare
        ? { missing: "No barriers show yet.", hint }
        : { unless: "We couldn't tell which of your shapes are the barriers." };
    }
    const barriers = barriersOf(board);
    const origins = barriers.flatMap(({ shape }) => shape?.origin ?? []);
    const inLoop = origins.filter(({ loops }) => loops.length > 0);
    // Overlapping barriers can make a board of too many look right, but not most boards.
    const hasTooMany = boards.every((one) => countOf(one) > wanted!) &&
      barriers.length > wanted!;
    const isCounted = !hasTooMany &&
      boards.some((one) =>
        [barriersOf(one).length, countOf(one)].includes(wanted!)
      );
    const fault: Maybe<Fault> = !inLoop.some(({ fromCollection }) =>
        fromCollection
      )
      ? {
        message: inLoop.length === 0
          ? "No loop draws your barriers."
          : "The loop that draws your barriers reads no array or list.",
        hint:
          "Keep making a board apart from drawing it. What must be remembered in between?",
      }
      : wanted !== undefined && !isCounted && {
        message: `Your board has ${
          count(barriers.length, "barrier")
        }, not ${wanted}.`,
        expected: `Your course asks for ${count(wanted, "barrier")}.`,
        hint:
          "Check your number of barriers, and where your loops start and stop.",
        mark: undefined,
      };
    yield {
      ...onFigure({ frame, figure: barriers[0] }),
      unless: origins.length === 0 &&
        "Your barriers are controls, so we couldn't follow how they are placed.",
      fault,
    };
    if (
      !fault && part >= "D" && undrawnBarriers(seen).length > 0
    ) yield* undrawnBarriers(seen);
  }),
};

/** The y at which the rows begin. It isn't 0 where they all make room for a bar above them. */
export function rowOffsetOf(boards: NewBoard[]): number {
  const { height } = boards[0].fish.figure;
  const tops = boards.flatMap(({ red }) => red).map(({ y }) => y);
  const offset = tops[0] % height;
  const isShared = tops.every((y) => y > 0 && isMultiple(y - offset, height)) &&
    boards.every(({ fish }) => isMultiple(fish.figure.y - offset, height));
  return isShared && offset > 0 ? offset : 0;
}

export const F7: RuleCheck<Seen> = {
  expected:
    "Each barrier is red or green, has no outline, and fills one cell of the grid inside the window.",
  cases: ofBarriers(function* ({ stated }, { boards }) {
    const offset = rowOffsetOf(boards);
    for (const board of boards) {
      const { frame } = board.fish;
      const barriers = barriersOf(board);
      // An extra may draw one thing that looks like a barrier, such as a shark, by a line of its own.
      const isUsual = ({ place }: Figure): boolean =>
        barriers.filter((other) => other.place.line === place.line).length >
          1 ||
        new Set(barriers.map((other) => other.place.line)).size >
          barriers.length / 2;
      const [barrier, fault] = barriers.filter(isUsual).map((one) =>
        [one, wrongBarrier(one, board, offset)] as const
      )
        .find(([, fault]) =>
          fault
        ) ?? [];
      yield {
        frame,
        ...barrier && onFigure({ frame, figure: barrier }),
        fault: fault || wrongGrid(board.fish, stated),
        remark: offset > 0 &&
          `Your rows begin at y = ${spoken(offset)}, not at 0.`,
      };
    }
  }),
};

function wrongBarrier(
  barrier: Figure,
  { fish, food, miscoloured, isStill }: NewBoard,
  offset: number,
): Maybe<Fault> {
  const { figure: body, frame } = fish;
  const { window } = frame;
  const isInside = containsPoint(areaOf(window), centre(barrier));
  // Food that is eaten at once may be parked outside the window.
  if (food.includes(barrier) && !isInside) return;
  if (miscoloured.includes(barrier)) {
    return {
      message: `Some of your barriers are ${colourName(barrier.fill)}.`,
      hint: "A shape gets the colour that was chosen last before it is drawn.",
    };
  }
  if (![undefined, barrier.fill, window.background].includes(barrier.stroke)) {
    return {
      message: `Your barriers have an outline, in ${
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
      hint:
        "Compare the width and height that you draw them with to the body's.",
    };
  }
  const isOnColumn = isMultiple(barrier.x, body.width) &&
    barrier.x < window.width;
  return isStill &&
    !(isInside && isOnColumn && isMultiple(barrier.y - offset, body.height)) &&
    {
      message: `A barrier can be at ${spokenPoint(barrier)}, ${
        isInside
          ? "which is off the grid"
          : `outside your ${spokenSize(window)} window`
      }.`,
      hint: isInside
        ? "Think of choosing a whole column and row first, and only then the x and y."
        : "Work out the smallest and largest x and y that your random choice can give.",
      cause: (writes) =>
        writes.setting(
          frame,
          ...[barrier, ...food].map((one) => isOnColumn ? one.y : one.x),
        ),
    };
}

/** A window may have room below its rows for buttons or a score. */
function wrongGrid(
  { figure: body, frame: { window } }: Sighting,
  stated: Partial<FishSettings>,
): Maybe<Fault> {
  const [columns, rows] = [
    Math.round(window.width / body.width),
    Math.round(window.height / body.height),
  ];
  const wanted = {
    columns,
    rows,
    fishWidth: body.width,
    fishHeight: body.height,
    ...stated,
  };
  const spareRows = rows - wanted.rows;
  const isRight = wanted.columns === columns && spareRows >= 0 &&
    (spareRows <= 1 || window.kind === "form");
  // A body of the wrong size is F1's fault, and makes the cells impossible to count.
  return !isRight &&
    isSameSize(body, { width: wanted.fishWidth, height: wanted.fishHeight }) &&
    {
      message: `Your grid has ${columns} columns and ${rows} rows.`,
      expected:
        `Your course asks for ${wanted.columns} columns and ${wanted.rows} rows.`,
      happened: `Your window is ${spokenSize(window)}, and each cell is ${
        spokenSize(body)
      }.`,
      hint: "Work out the window's size from the size of a cell.",
      places: [window.source],
    };
}

export const F12: RuleCheck<Seen> = {
  expected: "Roughly the stated share of the barriers are green food.",
  byHand: "Count the green barriers on a few boards.",
  cases: ofBarriers(
    function* (
      { stated: { food: wanted = fields.food.initial }, outcomes },
      { boards, legend },
    ) {
      if (legend.miscoloured) {
        return yield* [{ needs: "F7" }, {
          unless: "We couldn't tell which barriers are food.",
        }];
      }
      const shareOf = ({ red, food }: Board): number =>
        100 * food.length / (red.length + food.length);
      // A board that comes up again is no new evidence.
      const distinct = [
        ...groupBy(
          boards.filter(countOf),
          (board) => barriersOf(board).map(spokenPoint).join(),
        ).values(),
      ].map(([one]) => one);
      const share = mean(distinct.map(shareOf));
      const excess = Math.abs(share - wanted) - FOOD_LEEWAY;
      const seen = `${Math.round(share)}% of the barriers on ${
        count(distinct.length, "board")
      }`;
      const board = best(distinct, (one) => -Math.abs(shareOf(one) - share))!;
      const { frame } = board.fish;
      if (excess <= 0) return yield { frame, praise: `Food made up ${seen}.` };
      // An extra may hold food back for later boards, or draw it in some other way.
      const later = outcomes().met("edge").map(({ boards }) =>
        shareOf(boards.after)
      );
      if (
        Math.abs(mean(later) - wanted) < excess ||
        share === 0 && boards.every(({ others }) => others.length)
      ) {
        return yield {
          unless:
            `Green food made up ${seen}, but there may be more that we didn't know for food.`,
        };
      }
      if (share === 0) {
        return yield {
          missing: "None of your barriers is food yet.",
          hint:
            "What decides whether a barrier is food, and can that ever be true?",
        };
      }
      const placing = (writes: Writes): string[] =>
        (["x", "y"] as const).flatMap((axis) =>
          writes.setting(frame, ...barriersOf(board).map((one) => one[axis]))
        ).map(lineOf);
      yield {
        frame,
        places: [(board.food[0] ?? board.red[0]).place],
        cause: (writes) =>
          writes.choosing(frame).filter((place) =>
            !placing(writes).includes(lineOf(place))
          ),
        unless: excess <= marginOfError(distinct.map(shareOf)) &&
          `Food made up ${seen}, which may be chance.`,
        fault: {
          message: `Food makes up ${
            Math.round(share)
          }% of your barriers, not roughly ${wanted}%.`,
          expected: `Over many boards, ${
            Math.max(0, wanted - FOOD_LEEWAY)
          }% to ${
            Math.min(100, wanted + FOOD_LEEWAY)
          }% of the barriers are green food.`,
          happened: `Food made up ${seen}.`,
          hint:
            "Which numbers can your random choice give, and how many of them make a barrier food?",
        },
      };
    },
  ),
};

export const F16: RuleCheck<Seen> = {
  expected: "No two barriers overlap on a new board.",
  cases: ofBarriers(function* (_, { boards }) {
    yield boards.some(({ hidden }) => hidden.length > 0)
      ? { missing: "Your barriers can overlap, which is allowed." }
      : { frame: boards[0].fish.frame };
  }),
};
