// The barriers on a new board.
import {
  areaOf,
  best,
  type Case,
  type Cases,
  centre,
  colourName,
  containsPoint,
  distinct,
  type Figure,
  type Flaw,
  freshest,
  groupsOf,
  isAmong,
  isMultiple,
  isSameSize,
  lineOf,
  marginOfError,
  mean,
  onFigure,
  type Place,
  type Sighting,
  spokenPoint,
  wrong,
} from "../../../checker/kit.ts";
import { count } from "../../wording.ts";
import { fields } from "../settings.ts";
import {
  barriersOf,
  type Board,
  boardIn,
  countOf,
  type NewBoard,
  type Survey,
} from "./boards.ts";
import { LAST_COLOUR, TRAIL } from "./fish_rules.ts";
import type { Rule, Seen } from "./judge.ts";
import { phantoms } from "./outcomes.ts";

/** "Roughly" allows this many percentage points either way. */
const FOOD_LEEWAY = 10;

/** The rules about barriers can't be tried until some show, and it is plain which are real. */
export function ofBarriers(cases: Rule["cases"]): Rule["cases"] {
  return function* (seen) {
    const { boards, boards: [board] } = seen.survey();
    const shown = [...board.hidden, ...barriersOf(board), board.fish.figure];
    const isSketch = board.fish.frame.window.kind === "sketch";
    if (isSketch && freshest(shown).length < shown.length) {
      yield* [{ needs: "F4" }, { unless: TRAIL }];
    } else if (boards.some(countOf)) yield* cases(seen);
    else if (isBare(seen)) {
      yield { missing: "This comes once there are barriers." };
    } else yield* [{ needs: "F6" }, { excused: "There are no barriers here." }];
  };
}

/** Nothing shows that might be a barrier or a score. */
function isBare({ survey, stated }: Seen): boolean {
  const { boards, boards: [{ fish }] } = survey();
  const alike = fish.frame.fresh.filter((it) => isSameSize(it, fish.figure, 2));
  return stated.barriers !== 0 && fish.frame.readouts.length === 0 &&
    boards.every(({ others }) => others.length === 0) && alike.length < 2;
}

export const F6: Rule = {
  expected: "A loop draws each barrier at a position that arrays hold.",
  *cases(seen) {
    const { boards, boards: [{ fish: { frame } }] } = seen.survey();
    if (boards.some(countOf)) return yield* ofBarriers(drawingCases)(seen);
    if (seen.stated.barriers === 0) {
      return yield { frame, praise: "There are no barriers, as is asked." };
    }
    const isEmpty = boards.every(({ others }) => others.length === 0) &&
      frame.fresh.length < 12;
    const hint =
      "Keep their places in arrays, and draw them with a loop in each frame, after the background.";
    yield isEmpty || isBare(seen)
      ? { missing: "No barriers show yet.", hint }
      : { unless: "We couldn't tell which of your shapes are the barriers." };
  },
};

function* drawingCases(seen: Seen): Cases {
  const { barriers: wanted, part = "F" } = seen.stated;
  const { boards } = seen.survey();
  const board = best(boards, (board) => barriersOf(board).length)!;
  const barriers = barriersOf(board);
  const origins = barriers.flatMap(({ shape }) => shape?.origin ?? []);
  const inLoop = origins.filter(({ loops }) => loops.length > 0);
  // Eaten food may be painted over, and barriers may hide one another.
  const isCounted = wanted === undefined || barriers.length === wanted ||
    boards.some((one) => countOf(one) === wanted);
  const fault = !inLoop.some(({ fromCollection }) => fromCollection) && wrong(
        inLoop.length === 0
          ? "No loop draws your barriers."
          : "The loop that draws your barriers reads no array or list.",
        "Keep making a board apart from drawing it. What must be remembered in between?",
        { missesCondition: true },
      ) || !isCounted && wrong(
        `Your board has ${count(barriers.length, "barrier")}, not ${wanted}.`,
        "Check your number of barriers, and where your loops start and stop.",
        { expected: `Your course asks for ${wanted}.`, mark: undefined },
      );
  const unless = origins.length === 0 &&
    "Your barriers are controls, so we couldn't follow how they are placed.";
  yield { ...onFigure({ ...board.fish, figure: barriers[0] }), unless, fault };
  if (!fault && part >= "D") yield* phantoms(seen, "F6");
}

export const F7: Rule = {
  expected:
    "Each barrier is red or green, has no outline, and fills one cell of the grid inside the window.",
  cases: ofBarriers(function* (seen) {
    const { boards, rowOffset } = seen.survey();
    const remark = rowOffset &&
      `Your rows begin at y = ${rowOffset}, not at 0.`;
    for (const board of boards) {
      const { frame } = board.fish;
      const lines = groupsOf(barriersOf(board), ({ place }) => place.line);
      // An extra may draw one thing that looks like a barrier, such as a shark, by a line of its own.
      const usual = lines.length > lines.flat().length / 2
        ? lines
        : lines.filter(({ length }) => length > 1);
      const faulty = usual.flat().map((figure): Case => ({
        ...onFigure({ frame, figure }),
        fault: wrongBarrier(figure, board, seen.survey()),
      })).find(({ fault }) => fault);
      yield faulty ?? { frame, remark, fault: wrongGrid(board.fish, seen) };
    }
  }),
};

function wrongBarrier(barrier: Figure, board: NewBoard, survey: Survey): Flaw {
  const { figure: body, frame, frame: { window } } = board.fish;
  const { x, y, width, height, fill, stroke } = barrier;
  const isInside = containsPoint(areaOf(window), centre(barrier));
  // Food that is eaten at once may be parked outside the window.
  if (board.food.includes(barrier) && !isInside) return;
  // In a sketch, a colour is chosen on some earlier line, which we can't follow.
  const style = window.kind === "sketch" ? { cause: () => [] } : {};
  if (board.miscoloured.includes(barrier)) {
    return wrong(`Some barriers are ${colourName(fill)}.`, LAST_COLOUR, style);
  }
  if (![undefined, fill, window.background].includes(stroke)) {
    return wrong(
      `Your barriers have an outline, in ${colourName(stroke)}.`,
      "An outline that is chosen for one shape, such as the tail, stays on for all that follow.",
      style,
    );
  }
  if (!isSameSize(barrier, body, 1)) {
    return wrong(
      `Your barriers are ${width} × ${height}, and the body is ${body.width} × ${body.height}.`,
      "Compare the width and height that you draw them with to the body's.",
    );
  }
  const isOnColumn = isMultiple(x, body.width) && x < window.width;
  const isOnRow = isMultiple(y - survey.rowOffset, body.height);
  if (isInside && isOnColumn && isOnRow) return;
  const early = barriersOf(boardIn(board.first, survey.legend));
  const where = isInside ? "off the grid" : "outside the window";
  const places = [barrier, ...board.food].map((it) => isOnColumn ? it.y : it.x);
  return barriersOf(board).every((one) => isAmong(early, one)) && wrong(
    `A barrier can be at (${x}, ${y}), which is ${where}.`,
    isInside
      ? "Think of choosing a whole column and row first, and only then the x and y."
      : "Work out the smallest and largest x and y that your random choice can give.",
    { cause: (writes) => writes.setting(frame, ...places) },
  );
}

function wrongGrid({ figure: body, frame }: Sighting, { stated }: Seen): Flaw {
  const { width, height, kind, source } = frame.window;
  const across = Math.round(width / body.width);
  const down = Math.round(height / body.height);
  const { columns = across, rows = down } = stated;
  const { fishWidth = body.width, fishHeight = body.height } = stated;
  // A window may have room below its rows for buttons or a score.
  const isRight = across === columns && down >= rows &&
    (down <= rows + 1 || kind === "form");
  // A body of the wrong size is F1's fault, and makes the cells impossible to count.
  const isCell = isSameSize(body, { width: fishWidth, height: fishHeight });
  return isCell && !isRight && {
    message: `Your grid has ${across} columns and ${down} rows.`,
    expected: `Your course asks for ${columns} columns and ${rows} rows.`,
    hint: "Work out the window's size from the size of a cell.",
    places: [source],
  };
}

export const F12: Rule = {
  expected:
    `Roughly ${fields.food.initial}% of the barriers are green food, unless your course says otherwise.`,
  byHand: "Count the green barriers on a few boards.",
  cases: ofBarriers(function* ({ stated, outcomes, survey }) {
    const { food: wanted = fields.food.initial } = stated;
    const unsure = { unless: "We couldn't tell which shapes are food." };
    if (survey().legend.miscoloured) return yield* [{ needs: "F7" }, unsure];
    // A board that comes up again is no new evidence.
    const boards = distinct(
      survey().boards.filter(countOf),
      (board) => barriersOf(board).map(spokenPoint).join(),
    );
    const shares = boards.map(foodShareOf);
    const share = mean(shares);
    const excess = Math.abs(share - wanted) - FOOD_LEEWAY;
    const seen = `Food made up ${Math.round(share)}% of the barriers`;
    const board = best(boards, (one) => -Math.abs(foodShareOf(one) - share))!;
    const { frame } = board.fish;
    if (excess <= 0) return yield { frame, praise: `${seen}.` };
    // An extra may hold food back for later boards, or draw it in some other way.
    const later = outcomes().met("edge").map(({ after }) => after.board);
    if (Math.abs(mean(later.map(foodShareOf)) - wanted) < excess) {
      return yield unsure;
    }
    if (share === 0) {
      const hint = "Choose at random, for each barrier, whether it is food.";
      return yield boards.every(({ others }) => others.length)
        ? unsure
        : { missing: "None of your barriers is food yet.", hint };
    }
    yield {
      frame,
      places: [(board.food[0] ?? board.red[0]).place],
      unless: excess <= marginOfError(shares) && `${seen}, perhaps by chance.`,
      fault: wrong(
        `${seen} on ${boards.length} boards, not roughly ${wanted}%.`,
        "Which numbers can your random choice give, and how many of them make a barrier food?",
      ),
      cause(writes): Place[] {
        const placing = (["x", "y"] as const).flatMap((axis) =>
          writes.setting(frame, ...barriersOf(board).map((one) => one[axis]))
        ).map(lineOf);
        return writes.choosing(frame)
          .filter((at) => !placing.includes(lineOf(at)));
      },
    };
  }),
};

function foodShareOf({ red, food }: Board): number {
  return 100 * food.length / (red.length + food.length);
}

export const F16: Rule = {
  expected: "No two barriers overlap on a new board.",
  cases: ofBarriers(function* ({ survey, fish }) {
    yield survey().boards.some(({ hidden }) => hidden.length > 0)
      ? { missing: "Your barriers can overlap, which is allowed." }
      : { frame: fish.frame };
  }),
};
