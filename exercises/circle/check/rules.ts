import {
  centre,
  type Fault,
  type Found,
  isAbout,
  isHabit,
  type Maybe,
  onFigure,
  px,
  type RuleCheck,
  shapeName,
  type Sighting,
  spoken,
  spokenPoint,
  spokenSize,
  spread,
} from "../../../checker/kit.ts";
import type { Language } from "../../../runtime/mod.ts";
import type { CircleSettings } from "../settings.ts";
import {
  ACROSS,
  type Axis,
  type Bounce,
  bouncesIn,
  DOWN,
  isObstructed,
  isSteady,
  LEEWAY,
  positionsOf,
} from "./bounces.ts";
import { areaAround, axesOf, type Circle, type Flight } from "./flights.ts";

export interface Seen {
  circle: Found<Circle>;
  stated: Partial<CircleSettings>;
  language: Language;
  starts(): Flight[];
  flights(): Flight[];
  enlarged(): Flight | undefined;
}

export const C1: RuleCheck<Seen> = {
  expected: "The circle moves both horizontally and vertically.",
  byHand: "Start it, and check that it moves both across and down.",
  // A direction that is chosen at random may now and then be too near to straight.
  standard: "rate",
  *cases({ starts, stated, circle }) {
    const isIdle = ({ paths }: Flight): boolean =>
      paths.every((path) => axesOf(path) < 2);
    const isSometimes = !starts().every(isIdle);
    for (const flight of starts()) {
      const { path, end } = flight;
      const { figure } = path.at(-1)!;
      const moving = [ACROSS, DOWN].find((axis) =>
        spread(positionsOf(path, axis)) > 1
      );
      yield {
        ...onFigure({ figure, frame: end }),
        unless: !moving && !circle.rank && !circle.isThorough &&
          "We couldn't find out how to start your circle.",
        remark: path.every(({ figure }) =>
          !isAbout(figure.width, figure.height, 1)
        ) &&
          `It moves both ways, but is an oval of ${spokenSize(figure)}.`,
        fault: isIdle(flight)
          ? {
            message: `${isSometimes ? "In some runs, your" : "Your"} circle ${
              moving ? `moves only ${moving.adverb}` : "doesn't move"
            }.`,
            happened: `It began at ${
              spokenPoint(centre(path[0].figure))
            }, and ended at ${spokenPoint(centre(figure))}.`,
            hint: isSometimes
              ? "Can a speed that you choose at random be 0?"
              : moving
              ? "Each direction needs a speed of its own, and a line that adds it."
              : "Does the code that moves it ever run, and is the window painted again afterwards?",
            cause: (writes) =>
              isSometimes
                ? writes.choosing(path[0].frame)
                : writes.changing(path[0].frame, end, () =>
                  true),
          }
          : wrongLook(path, stated),
      };
    }
  },
};

function wrongLook(
  path: Sighting[],
  stated: Partial<CircleSettings>,
): Maybe<Fault> {
  const [sighting] = path;
  const area = areaAround(sighting);
  const across = sighting.figure.width;
  const { radius = across / 2, width = area.width, height = area.height } =
    stated;
  const isFlat = ({ figure }: Sighting): boolean =>
    Math.max(figure.width, figure.height) >=
      1.5 * Math.min(figure.width, figure.height);
  if (sighting.figure.kind === "rect" || path.every(isFlat)) {
    return {
      message: `What moves is ${shapeName(sighting.figure)} of ${
        spokenSize(sighting.figure)
      }, not a circle.`,
      hint:
        "Look at the call that draws it, and at the width and height that you give it.",
    };
  }
  if (!isAbout(across / 2, radius)) {
    return {
      message: `Your circle's radius is ${px(across / 2)}, not ${radius}.`,
      expected: `Your course asks for a radius of ${radius} px.`,
      happened: `The circle is ${px(across)} across.`,
      hint: "Does the call that draws it take a radius or a diameter?",
    };
  }
  // The numbers may have been given to the whole form, whose frame takes 16 × 39 px of them.
  return !([0, 16].includes(width - area.width) &&
    [0, 39].includes(height - area.height)) && {
    message: `Your circle moves in an area of ${spokenSize(area)}.`,
    expected: `Your course asks for ${spokenSize({ width, height })}.`,
    hint: "Look at where the window's size is set.",
    mark: undefined,
    places: [sighting.frame.window.source],
  };
}

export const C2: RuleCheck<Seen> = {
  expected: "A timer moves the circle, and the Paint event draws it.",
  byHand:
    "Check that a timer is started, and that each tick asks for a repaint.",
  *cases({ starts, language }) {
    if (language === "processing") {
      return yield {
        excused: "A sketch needs no timer or paint handler: it has draw().",
      };
    }
    const flight = starts().find(({ path }) => path.length > 1);
    if (!flight) return yield { needs: "C1" };
    const last = flight.path.at(-1)!;
    yield {
      ...onFigure(last),
      fault: flight.timerTicks === 0
        ? {
          message: "Your circle moves, but no timer drives it.",
          hint:
            "Without a timer, its speed depends on the computer. Which event could move it?",
        }
        : !flight.path.slice(-10).some(({ figure }) =>
          figure.shape?.origin.inPaint
        ) && {
          message: "The Paint event doesn't draw your circle.",
          happened: last.figure.shape
            ? "The circle was drawn outside any paint handler."
            : "The circle is a control that is moved about.",
          hint:
            "Let the timer only change where the circle is, and ask for a repaint.",
        },
    };
  },
};

/** C3 and C4 */
export function edgeRule(axis: Axis): RuleCheck<Seen> {
  return {
    expected: `The circle turns back at the ${axis.edges.join(" and ")} edges.`,
    byHand: "Check that it turns back there.",
    claims: Object.fromEntries(
      axis.edges.map((edge) => [edge, `your circle get to the ${edge} edge`]),
    ),
    *cases({ starts, flights, language }) {
      if (starts().every(({ path }) => spread(positionsOf(path, axis)) <= 1)) {
        yield { needs: "C1" };
      }
      const paths = [...starts(), ...flights()].map(({ path }) => path);
      const bounces = paths.flatMap((path) => bouncesIn(path, axis));
      const isEven = isSteady(flights().map(({ path }) => path), axis);
      for (const bounce of bounces) {
        const { outcome, edge, at, after } = bounce;
        const evidence = { ...onFigure(at), until: after.frame, claim: edge };
        const fault = outcome !== "turned" &&
          missedEdge(bounce, axis, language);
        const isReached = (): boolean =>
          bounces.some((one) => one.edge === edge && one.outcome === "turned");
        if (outcome !== "early") {
          const unless = fault && !isEven && isReached() &&
            "Your circle's speed changes as it goes.";
          yield {
            ...evidence,
            circumstances: [bounce.isInCorner],
            unless,
            fault,
          };
        } else if (bounce.isInCorner || isReached()) continue;
        else if (
          isEven && isAtWall(bounce, bounces, axis) &&
          !isObstructed(bounce, axis)
        ) yield { ...evidence, fault };
        else {yield {
            ...evidence,
            remark:
              `Your circle turns back before the ${edge} edge, by slowing down or at something else in the window.`,
          };}
      }
    },
  };
}

/** An extra may turn the circle anywhere. A wrong test turns it at the same place each time. */
function isAtWall(
  { at, edge, move }: Bounce,
  bounces: Bounce[],
  axis: Axis,
): boolean {
  const [own] = positionsOf([at], axis);
  const turns = positionsOf(
    bounces.filter((one) => one.edge === edge).map((one) => one.at),
    axis,
  );
  return isHabit(
    turns,
    () => edge,
    (turn) => isAbout(turn, own, 2 * move + LEEWAY),
  );
}

function missedEdge(
  { outcome, edge, edgeAt, before, at, after }: Bounce,
  axis: Axis,
  language: Language,
): Fault {
  const [position] = positionsOf([at], axis);
  const radius = at.figure[axis.length] / 2;
  const gap = Math.abs(position - edgeAt);
  const compare =
    language === "csharp" && outcome === "late" && edge === axis.edges[1]
      ? "Which size do you compare with? A form's own size includes its title bar and borders."
      : "Which point of the circle does your test use, and which number does it compare that with?";
  const [message, hint] = outcome === "stuck"
    ? [
      `Your circle sticks to the ${edge} edge.`,
      "If it is still past the edge on the next move, what does your test do then?",
    ]
    : outcome === "escaped"
    ? [
      `Your circle doesn't turn back at the ${edge} edge.`,
      "Check that this edge has a test of its own, and that the circle can't jump over it.",
    ]
    : outcome === "late"
    ? [
      `Your circle turns back only when its centre is ${
        px(gap)
      } past the ${edge} edge.`,
      compare,
    ]
    : [
      `Your circle turns back ${px(gap - radius)} short of the ${edge} edge.`,
      compare,
    ];
  return {
    message,
    hint,
    expected: `It turns back once its rim reaches ${axis.position} = ${
      spoken(edgeAt)
    }, and before its centre passes that.`,
    happened: `Its centre ${
      outcome === "stuck" ? "stayed near" : "got to"
    } ${axis.position} = ${spoken(position)}, and its radius is ${px(radius)}.`,
    standard: outcome === "stuck" || outcome === "escaped"
      ? "sighting"
      : "habit",
    cause: (writes) => writes.reversing(before.frame, after.frame),
  };
}

export const C5: RuleCheck<Seen> = {
  expected: "In a larger window, the circle bounces off the new edges.",
  *cases({ enlarged, starts }) {
    yield* [{ needs: "C3" }, { needs: "C4" }];
    const path = enlarged()?.path;
    if (
      !path ||
      areaAround(path[0]).width === areaAround(starts()[0].path[0]).width
    ) {
      return yield {
        missing: "Your circle's area keeps its size, which is allowed.",
      };
    }
    for (
      const { outcome, edge, at } of [ACROSS, DOWN].flatMap((axis) =>
        bouncesIn(path, axis)
      )
    ) {
      yield {
        ...onFigure(at),
        remark: outcome !== "turned" &&
          `In a larger window, your circle doesn't turn at the ${edge} edge.`,
      };
    }
  },
};
