// One function for each rule of the bouncing circle.
import {
  broken,
  differs,
  type Evidence,
  kept,
  px,
  skipped,
  spoken,
  spokenPoint,
  spokenSize,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { centre, isAbout } from "../../../checker/sight/boxes.ts";
import { best, spread } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import { count } from "../../wording.ts";
import type { CircleSettings } from "../settings.ts";
import {
  ACROSS,
  type Axis,
  type Bounce,
  bouncesIn,
  DOWN,
  positionsOf,
} from "./bounces.ts";
import type { Flight, Sighting } from "./robot.ts";

function onCircle({ frame, circle }: Sighting): Evidence {
  return { frame, mark: circle, places: [circle.place] };
}

export function movesAlong(sightings: Sighting[], axis: Axis): boolean {
  return spread(positionsOf(sightings, axis)) > 0;
}

/** C1 */
export function judgeMotion(
  flights: Flight[],
  stated: Partial<CircleSettings>,
): Finding {
  const whole = flights.filter(({ isCutShort }) => !isCutShort);
  const idle = whole.filter((flight) =>
    !movesAlong(flight.sightings, ACROSS) || !movesAlong(flight.sightings, DOWN)
  );
  // A direction that is chosen at random may now and then be too near to straight.
  if (idle.length >= Math.max(2, whole.length / 12)) {
    return failsToMove(idle[0], idle.length < whole.length);
  }
  if (whole.length === idle.length) {
    return unsure(
      "Your program stopped before we could see the circle move.",
      "Check that it moves both across and down.",
    );
  }
  const [first] = whole[0].sightings;
  if (!isAbout(first.circle.width, first.circle.height, 1)) {
    return differs(
      `It moves both ways, but is an oval of ${spokenSize(first.circle)}.`,
      onCircle(first),
    );
  }
  return judgeSizes(first, stated) ??
    kept("The circle moves both horizontally and vertically.");
}

function failsToMove(flight: Flight, isSometimes: boolean): Finding {
  const { sightings } = flight;
  const [first, last] = [sightings[0], sightings[sightings.length - 1]];
  const moving = [ACROSS, DOWN].find((axis) =>
    movesAlong(flight.sightings, axis)
  );
  const how = moving ? `moves only ${moving.adverb}` : "doesn't move";
  return broken({
    message: `${isSometimes ? "In some runs, your" : "Your"} circle ${how}.`,
    expected: "The circle moves both horizontally and vertically.",
    happened: moving
      ? `It went from ${spokenPoint(centre(first.circle))} to ${
        spokenPoint(centre(last.circle))
      }.`
      : `It stayed at ${spokenPoint(centre(first.circle))}.`,
    hint: isSometimes
      ? "Can a speed that you choose at random be 0?"
      : moving
      ? "Each direction needs a speed of its own, and a line that adds it."
      : "Does the code that moves it ever run, and is the window painted again afterwards?",
    ...onCircle(last),
  });
}

function judgeSizes(
  sighting: Sighting,
  stated: Partial<CircleSettings>,
): Finding | undefined {
  const { circle, area, frame } = sighting;
  const radius = circle.width / 2;
  if (!isAbout(radius, stated.radius ?? radius)) {
    return broken({
      message: `Your circle's radius is ${px(radius)}, not ${stated.radius}.`,
      expected: `Your course asks for a radius of ${stated.radius} px.`,
      happened: `The circle is ${px(circle.width)} across.`,
      hint: "Does the call that draws it take a radius or a diameter?",
      ...onCircle(sighting),
    });
  }
  const { width = area.width, height = area.height } = stated;
  // The numbers may have been given to the whole form, whose frame takes 16 × 39 px of them.
  const [extraWidth, extraHeight] = [width - area.width, height - area.height];
  if ([0, 16].includes(extraWidth) && [0, 39].includes(extraHeight)) return;
  return broken({
    message: `Your circle moves in an area of ${spokenSize(area)}.`,
    expected: `Your course asks for ${spokenSize({ width, height })}.`,
    happened: `The area is ${spokenSize(area)}.`,
    hint: "Look at where the window's size is set.",
    frame,
    places: [frame.screen.windows[0].source],
  });
}

/** C2 */
export function judgeTimerAndPaint(trial: Trial, flights: Flight[]): Finding {
  if (trial.language === "processing") {
    return skipped("A sketch needs no timer or paint handler: it has draw().");
  }
  const flight = flights.find(({ sightings }) =>
    [ACROSS, DOWN].some((axis) => movesAlong(sightings, axis))
  );
  if (!flight) {
    return unsure(
      "Your circle didn't move, so we couldn't see what drives it.",
      "Check that a timer is started, and that each tick asks for a repaint.",
    );
  }
  const last = flight.sightings[flight.sightings.length - 1];
  const expected = "A timer moves the circle, and the Paint event draws it.";
  if (flight.timerTicks === 0) {
    return broken({
      message: "Your circle moves, but no timer drives it.",
      expected,
      happened: "No timer ticked while the circle moved.",
      hint:
        "Without a timer, its speed depends on the computer. Which event could move it?",
      ...onCircle(last),
    });
  }
  if (
    !flight.sightings.slice(-10).some(({ circle }) =>
      circle.shape?.origin.inPaint
    )
  ) {
    return broken({
      message: "The Paint event doesn't draw your circle.",
      expected,
      happened: last.circle.shape
        ? "The circle was drawn outside any paint handler."
        : "The circle is a control that is moved about.",
      hint:
        "Let the timer only change where the circle is, and ask for a repaint.",
      ...onCircle(last),
    });
  }
  return kept(expected);
}

/** C3 and C4 */
export function judgeEdges(
  trial: Trial,
  flights: Flight[],
  axis: Axis,
): Finding {
  const bounces = flights.flatMap(({ sightings }) =>
    bouncesIn(sightings, axis)
  );
  const having = (outcome: Bounce["outcome"], edge?: string): Bounce[] =>
    bounces.filter((one) =>
      one.outcome === outcome && one.edge === (edge ?? one.edge)
    );
  // An extra may turn the circle in mid-air. That is a fault only if it never gets to that edge.
  const early = having("early").filter(({ edge }) =>
    having("turned", edge).length === 0
  );
  const faults = [having("stuck"), having("escaped"), having("late"), early]
    .find((found) => found.length > 0);
  if (faults) {
    return missesEdge(
      trial,
      best(faults, ({ at }) => -at.frame.position)!,
      axis,
    );
  }
  const unseen = axis.edges.find((edge) => having("turned", edge).length === 0);
  const [deflection] = unseen ? having("deflected", unseen) : [];
  if (deflection) {
    return differs(
      `Your circle turns back before the ${unseen} edge, by slowing down or at something else in the window.`,
      onCircle(deflection.at),
    );
  }
  if (unseen) {
    return unsure(
      `We never saw your circle get to the ${unseen} edge.`,
      "Check that it turns back there.",
    );
  }
  return kept(
    `The circle turned back at the ${axis.edges.join(" and ")} edges, ${
      count(having("turned").length, "time")
    } in all.`,
  );
}

function missesEdge(trial: Trial, bounce: Bounce, axis: Axis): Finding {
  const { outcome, edge, edgeAt, before, at, after } = bounce;
  const [position] = positionsOf([at], axis);
  const radius = at.circle[axis.length] / 2;
  const distance = Math.abs(position - edgeAt);
  const isForm = trial.language === "csharp";
  const [message, hint] = {
    stuck: [
      `Your circle sticks to the ${edge} edge.`,
      "If it is still past the edge on the next move, what does your test do then?",
    ],
    escaped: [
      `Your circle doesn't turn back at the ${edge} edge.`,
      "Check that this edge has a test of its own, and that the circle can't jump over it.",
    ],
    late: [
      `Your circle turns back only when its centre is ${
        px(distance)
      } past the ${edge} edge.`,
      isForm && edge === axis.edges[1]
        ? "Which size do you compare with? A form's own size includes its title bar and borders."
        : "Which point of the circle does your test use, and which number does it compare that with?",
    ],
    early: [
      `Your circle turns back ${
        px(distance - radius)
      } short of the ${edge} edge.`,
      "Which point of the circle does your test use, and which number does it compare that with?",
    ],
  }[outcome as "stuck" | "escaped" | "late" | "early"];
  const turning = trial.linesThatChanged(
    before.frame,
    after.frame,
    (was, now) => now === -was,
  );
  return broken({
    message,
    expected: `It turns back once its rim reaches ${axis.position} = ${
      spoken(edgeAt)
    }, and before its centre passes that.`,
    happened: `Its centre ${
      outcome === "stuck" ? "stayed near" : "got to"
    } ${axis.position} = ${spoken(position)}, and its radius is ${px(radius)}.`,
    hint,
    ...onCircle(at),
    places: [...turning, at.circle.place],
  });
}

/** C5, a ruling, from a run in a window that the robot made larger. */
export function judgeResizing({ sightings }: Flight, usual: Sighting): Finding {
  if (!sightings[0] || sightings[0].area.width === usual.area.width) {
    return skipped("Your circle's area keeps its size, which is allowed.");
  }
  const bounces = [ACROSS, DOWN].flatMap((axis) => bouncesIn(sightings, axis));
  const stray = bounces.find(({ outcome }) => outcome !== "turned");
  if (stray) {
    return differs(
      `In a larger window, your circle doesn't turn at the ${stray.edge} edge.`,
      onCircle(stray.at),
    );
  }
  return bounces.some(({ edge }) => edge === "right")
    ? kept("In a larger window, the circle bounces off the new edges.")
    : skipped("We didn't see your circle reach the edges of a larger window.");
}
