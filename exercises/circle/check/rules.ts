// What moves, what moves it, and what it does at the edges.
import {
  type Cases,
  centre,
  claimEach,
  distinct,
  type Fault,
  type Flaw,
  FORM_FRAME,
  groupsOf,
  isAbout,
  isHabit,
  movesAlong,
  NO_WAY_IN,
  onFigure,
  shapeName,
  type Sighting,
  spokenPoint,
  spokenSize,
  WHY_STILL,
  wrong,
  wrongSize,
} from "../../../checker/kit.ts";
import {
  AXES,
  type Axis,
  type Bounce,
  bouncesIn,
  isObstructed,
  isSteady,
  LEEWAY,
  neverTurns,
} from "./bounces.ts";
import { areaAround, axesOf, type Flight } from "./flights.ts";
import type { Rule, Seen } from "./judge.ts";

export const C1: Rule = {
  expected: "The circle moves both horizontally and vertically.",
  // A direction that is chosen at random may now and then be too near to straight.
  standard: "rate",
  *cases({ starts, stated, circle }) {
    if (!circle.rank && !circle.isThorough) return yield NO_WAY_IN;
    const isIdle = ({ paths }: Flight): boolean =>
      paths.every((path) => axesOf(path) < 2);
    const isSometimes = !starts().every(isIdle);
    for (const flight of starts()) {
      const { path, end: frame } = flight;
      const { figure } = path.at(-1)!;
      yield {
        ...onFigure({ figure, frame }),
        remark: path.every(({ figure }) =>
          !isAbout(figure.width, figure.height, 1)
        ) &&
          `It moves both ways, but is an oval of ${spokenSize(figure)}.`,
        fault: isIdle(flight)
          ? idleness(flight, isSometimes)
          : wrongLook(path, stated),
      };
    }
  },
};

function idleness({ path, end }: Flight, isSometimes: boolean): Fault {
  const [from, to] = [path[0], path.at(-1)!].map(({ figure }) =>
    spokenPoint(centre(figure))
  );
  const way = movesAlong(path, "x")
    ? "horizontally"
    : movesAlong(path, "y") && "vertically";
  const does = way ? `moves only ${way}` : "doesn't move";
  const happened = `It began at ${from}, and ended at ${to}.`;
  const { frame } = path[0];
  if (isSometimes) {
    return wrong(
      `In some runs, your circle ${does}.`,
      "Can a speed that you choose at random be 0?",
      { happened, cause: (writes) => writes.choosing(frame) },
    );
  }
  const hint =
    "Each direction needs a speed of its own, and a line that adds it.";
  return wrong(`Your circle ${does}.`, way ? hint : WHY_STILL, {
    happened,
    cause: (writes) => writes.changing(frame, end, () => true),
  });
}

function wrongLook(path: Sighting[], stated: Seen["stated"]): Flaw {
  const [{ figure, frame }, area] = [path[0], areaAround(path[0])];
  const isFlat = ({ figure: { width, height } }: Sighting): boolean =>
    Math.max(width, height) >= 1.5 * Math.min(width, height);
  if (figure.kind === "rect" || path.every(isFlat)) {
    const look = `${shapeName(figure)} of ${spokenSize(figure)}`;
    return wrong(
      `What moves is ${look}, not a circle.`,
      "Look at the call that draws it, and at the width and height that you give it.",
    );
  }
  const due = { ...area, radius: figure.width / 2, ...stated };
  if (!isAbout(figure.width / 2, due.radius)) {
    return wrong(
      `Your circle's radius is ${figure.width / 2} px, not ${due.radius}.`,
      "Does the call that draws it take a radius or a diameter?",
      { expected: `Your course asks for a radius of ${due.radius} px.` },
    );
  }
  const fits = (length: "width" | "height"): boolean =>
    [0, FORM_FRAME[length]].includes(due[length] - area[length]);
  return !(fits("width") && fits("height")) &&
    wrongSize(frame, spokenSize(area), spokenSize(due));
}

export const C2: Rule = {
  expected: "A timer moves the circle, and the Paint event draws it.",
  *cases({ starts, language }) {
    if (language === "processing") {
      yield {
        excused: "A sketch needs no timer or paint handler: it has draw().",
      };
    }
    const flight = starts().find(({ path }) => path.length > 1);
    if (!flight) return yield { needs: "C1" };
    const last = flight.path.at(-1)!;
    const isPainted = flight.path.slice(-10).some(({ figure }) =>
      figure.shape?.origin.inPaint
    );
    const happened = last.figure.shape
      ? "The circle was drawn outside any paint handler."
      : "The circle is a control that is moved about.";
    const fault = !flight.isTimed && wrong(
          "Your circle moves, but no timer drives it.",
          "Without a timer, its speed depends on the computer. Which event could move it?",
        ) || !isPainted && wrong(
          "The Paint event doesn't draw your circle.",
          "Let the timer only change where the circle is, and ask for a repaint.",
          { happened },
        );
    yield { ...onFigure(last), fault };
  },
};

/** C3 and C4 */
export function edgeRule(axis: Axis): Rule {
  return {
    expected: `The circle turns back at the ${axis.edges.join(" and ")} edges.`,
    claims: claimEach(axis.edges, (at) => `your circle get to the ${at} edge`),
    *cases({ starts, flights }) {
      const short = starts().map(({ path }) => path);
      if (!short.some((path) => movesAlong(path, axis.position))) {
        yield { needs: "C1" };
      }
      const long = flights().map(({ path }) => path);
      const along = (axis: Axis): Bounce[] =>
        [...short, ...long].flatMap((path) => bouncesIn(path, axis));
      const all = along(axis);
      if (all.length > 0 && neverTurns([...short, ...long])) {
        const hint = "Test each edge, and reverse the circle's speed there.";
        yield { missing: "Your circle doesn't bounce off any edge yet.", hint };
      }
      const isEven = isSteady(long, axis);
      for (const bounces of groupsOf(all, ({ edge }) => edge)) {
        yield* atOneEdge(bounces, isEven);
      }
      if (distinct(all, ({ edge }) => edge).length === 2) return;
      const lost = AXES.flatMap(along).find((it) => it.outcome === "escaped");
      if (lost) {
        yield { unless: `Your circle left by the ${lost.edge} edge first.` };
      }
    },
  };
}

function* atOneEdge(bounces: Bounce[], isEven: boolean): Cases {
  const isReached = bounces.some(({ outcome }) => outcome === "turned");
  // An extra may turn the circle anywhere. A wrong test turns it at the same place each time.
  const isAtWall = ({ centreAt, move }: Bounce): boolean =>
    isHabit(bounces, (it) => isAbout(it.centreAt, centreAt, 2 * move + LEEWAY));
  for (const bounce of bounces) {
    const { outcome, edge, at, after, isInCorner } = bounce;
    const evidence = { ...onFigure(at), until: after, claim: edge };
    const fault = outcome !== "turned" && missedEdge(bounce);
    if (outcome !== "early") {
      const doubt = fault && !isEven && isReached &&
        "Your circle's speed changes as it goes.";
      yield { ...evidence, circumstances: [isInCorner], doubt, fault };
    } else if (!isInCorner && !isReached) {
      const isUnexplained = isEven && isAtWall(bounce) && !isObstructed(bounce);
      const remark =
        `Your circle turns back before the ${edge} edge, by slowing down or at something else in the window.`;
      yield { ...evidence, remark, fault: isUnexplained && fault };
    }
  }
}

function missedEdge(bounce: Bounce): Fault {
  const { outcome, axis, edge, edgeAt, centreAt, before, at, after } = bounce;
  const radius = at.figure[axis.length] / 2;
  const gap = Math.abs(centreAt - edgeAt);
  const point =
    "Which point of the circle does your test use, and which number does it compare that with?";
  const size = `${point} A form's own size includes its title bar and borders.`;
  const mayBeFrame = at.frame.window.kind === "form" && edge === axis.edges[1];
  const [does, hint] = {
    stuck: [
      "sticks to",
      "If it is still past the edge on the next move, what does your test do then?",
    ],
    escaped: [
      "doesn't turn back at",
      "Check that this edge has a test of its own, and that the circle can't jump over it.",
    ],
    late: [
      `turns back only when its centre is ${gap} px past`,
      mayBeFrame ? size : point,
    ],
    early: [`turns back ${gap - radius} px short of`, point],
  }[outcome as Exclude<typeof outcome, "turned">];
  const isCentre = (_: number, now: number) =>
    isAbout(now, centreAt, radius + 1);
  const got = outcome === "stuck" ? "stayed near" : "got to";
  return wrong(`Your circle ${does} the ${edge} edge.`, hint, {
    expected:
      `It turns back once its rim reaches ${axis.position} = ${edgeAt}, and before its centre passes that.`,
    happened:
      `Its centre ${got} ${axis.position} = ${centreAt}, and its radius is ${radius} px.`,
    standard: outcome === "late" || outcome === "early" ? "habit" : "sighting",
    cause: (writes) =>
      outcome === "escaped"
        ? writes.changing(before, at.frame, isCentre)
        : writes.reversing(before, after),
  });
}

export const C5: Rule = {
  expected: "In a larger window, the circle bounces off the new edges.",
  *cases({ enlarged, starts }) {
    yield* [{ needs: "C3" }, { needs: "C4" }];
    const [usual, path] = [starts()[0].path, enlarged()?.path];
    if (!path || areaAround(path[0]).width === areaAround(usual[0]).width) {
      return yield { missing: "Your circle's area keeps its size, as it may." };
    }
    for (const bounce of AXES.flatMap((axis) => bouncesIn(path, axis))) {
      const remark = bounce.outcome !== "turned" &&
        `In a larger window, your circle doesn't turn at the ${bounce.edge} edge.`;
      yield { ...onFigure(bounce.at), remark };
    }
  },
};
