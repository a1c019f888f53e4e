// What the circle does at the edges.
import {
  type Cases,
  claimEach,
  distinct,
  type Fault,
  groupsOf,
  isAbout,
  isHabit,
  movesAlong,
  onFigure,
  wrong,
} from "../../../checker/kit.ts";
import {
  AXES,
  type Axis,
  type Bounce,
  bouncesIn,
  isObstructed,
  isSteady,
  LEEWAY,
} from "./bounces.ts";
import { areaAround } from "./flights.ts";
import type { Rule } from "./judge.ts";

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
      const isEven = isSteady(long, axis);
      for (const bounces of groupsOf(all, ({ edge }) => edge)) {
        yield* atOneEdge(bounces, isEven);
      }
      if (distinct(all, ({ edge }) => edge).length === 2) return;
      const lost = AXES.flatMap(along).find(({ outcome }) =>
        outcome === "escaped"
      );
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
    isHabit(
      bounces,
      (one) => isAbout(one.centreAt, centreAt, 2 * move + LEEWAY),
    );
  for (const bounce of bounces) {
    const { outcome, edge, at, after, isInCorner } = bounce;
    const evidence = { ...onFigure(at), until: after, claim: edge };
    const fault = outcome !== "turned" && missedEdge(bounce);
    if (outcome !== "early") {
      const unless = fault && !isEven && isReached &&
        "Your circle's speed changes as it goes.";
      yield { ...evidence, circumstances: [isInCorner], unless, fault };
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
  const size =
    "Which size do you compare with? A form's own size includes its title bar and borders.";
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
  const got = outcome === "stuck" ? "stayed near" : "got to";
  return wrong(`Your circle ${does} the ${edge} edge.`, hint, {
    expected:
      `It turns back once its rim reaches ${axis.position} = ${edgeAt}, and before its centre passes that.`,
    happened:
      `Its centre ${got} ${axis.position} = ${centreAt}, and its radius is ${radius} px.`,
    standard: outcome === "late" || outcome === "early" ? "habit" : "sighting",
    cause: (writes) =>
      outcome === "escaped"
        ? writes.changing(
          before,
          at.frame,
          (_, now) => isAbout(now, centreAt, radius + 1),
        )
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
