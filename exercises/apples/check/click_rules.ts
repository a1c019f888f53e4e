// A5 to A7: what a click does above the horizon, on the ground and in the panel.
import {
  broken,
  type Evidence,
  kept,
  px,
  spoken,
  spokenPoint,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { centre } from "../../../checker/sight/boxes.ts";
import { readoutNamed } from "../../../checker/sight/readouts.ts";
import { best } from "../../../checker/statistics.ts";
import { count } from "../../wording.ts";
import { RADIUS } from "../state.ts";
import { AIMS, type Click, NEAR_MISS } from "./clicks.ts";
import {
  type Harvest,
  isCaught,
  isCounted,
  isOnTarget,
  isRemoved,
  isRewarded,
  riseAfter,
} from "./harvest.ts";

/** One odd click may be an extra, such as a golden apple, or two apples in one place. */
const FEWEST_FAULTS = 2;

/** A5 */
export function judgeTooHigh(harvest: Harvest): Finding {
  const { clicks, zones: { skyEnd } } = harvest;
  // If only clicks on an apple catch it, a catch shows that it was no lower than the click allows.
  const isAimTrue = !clicks.some((one) =>
    one.spot === "wide" && isCaught(one, harvest)
  );
  const lowest = (click: Click): number =>
    isAimTrue
      ? Math.min(click.lowest, click.point.y + NEAR_MISS + click.figure.height)
      : click.lowest;
  const high = clicks.filter((click) =>
    click.zone === "sky" && lowest(click) + 2 * shrinkage(click) < skyEnd
  );
  const caught = high.filter((click) => isRewarded(click, harvest));
  if (caught.length >= FEWEST_FAULTS) {
    const click = best(caught, ({ point }) => -point.y)!;
    return broken({
      message: `A click at y = ${
        spoken(click.point.y)
      } caught an apple that was still above the horizon.`,
      expected:
        `An apple can't be caught until it reaches the horizon, at y = ${
          spoken(skyEnd)
        }.`,
      happened: `Its bottom was at least ${
        px(skyEnd - lowest(click))
      } above that, and it was caught.`,
      hint:
        "Which y does your test for a click compare with the horizon, and where is your horizon drawn?",
      ...evidenceOf(click, harvest),
    });
  }
  const tryByHand =
    "Click an apple just above the horizon, and check that nothing happens.";
  if (high.length === 0 || caught.length > 0) {
    return unsure("We couldn't click enough apples in the sky.", tryByHand);
  }
  if (!clicks.some((click) => isCaught(click, harvest))) {
    return neverCaught(tryByHand);
  }
  return kept(
    `${count(high.length, "click")} on apples in the sky caught nothing.`,
  );
}

/** A6 */
export function judgeCatching(harvest: Harvest): Finding {
  const { clicks, landing, counter } = harvest;
  const onTarget = clicks.filter(isOnTarget);
  const catches = onTarget.filter((click) => isCaught(click, harvest));
  if (catches.length === 0) return judgeNoCatch(onTarget, harvest);

  const expected =
    "A click on an apple below the horizon removes it, and adds 1 to a counter.";
  const isMostly = (some: Click[]): boolean =>
    some.length >= FEWEST_FAULTS && some.length > catches.length / 2;
  const left = catches.filter(({ hasStopped }) => !hasStopped);
  if (isMostly(left)) {
    return broken({
      message: "A click counts your apple as caught, but it goes on falling.",
      expected,
      happened: `After a click at ${
        spokenPoint(left[0].point)
      }, the apple was still there.`,
      hint: "What should happen to the apple itself when it is caught?",
      ...evidenceOf(left[0], harvest),
    });
  }
  const miscounted = catches.filter((click) =>
    isRemoved(click, landing) &&
    (counter === undefined || (riseAfter(click, counter) ?? 1) !== 1)
  );
  if (isMostly(miscounted)) {
    const outcome = counterClause(miscounted[0], counter);
    return broken({
      message: `A click removed your apple, but ${outcome}.`,
      expected,
      happened: `We caught ${count(catches.length, "apple")}, first at ${
        spokenPoint(miscounted[0].point)
      }, and ${miscounted.length} of them didn't add 1 to a counter.`,
      hint:
        "Follow the count from the click to the screen. Is what shows brought up to date?",
      ...evidenceOf(miscounted[0], harvest),
    });
  }
  return judgeReach(harvest) ?? judgeRepeats(harvest) ??
    kept(
      `${
        count(catches.length, "click")
      } on apples below the horizon each caught one, and clicks beside them caught none.`,
    );
}

function judgeNoCatch(onTarget: Click[], harvest: Harvest): Finding {
  const { clicks, zones, landing } = harvest;
  const tryByHand =
    "Click an apple below the horizon, and check that it is caught and counted.";
  const expected = "An apple that is wholly below the horizon can be caught.";
  const [anyClick] = clicks;
  if (anyClick && landing - anyClick.figure.height < zones.groundStart) {
    if (clicks.some((click) => isCaught(click, harvest))) {
      return unsure(
        "Your apples never get wholly below the horizon.",
        tryByHand,
      );
    }
    const { frame, figure } = best(clicks, ({ apple }) =>
      apple.last.figure.y)!.apple.last;
    return broken({
      message:
        "No apple can be caught, because each one ends before it is below the horizon.",
      expected,
      happened: `The lowest that an apple's bottom got was y = ${
        spoken(landing)
      }, and the horizon is at ${spoken(zones.groundStart)}.`,
      hint: "At which y does your program take an apple to be lost?",
      frame,
      mark: figure,
      places: [figure.place],
    });
  }
  const hasTriedAll = AIMS.every((aim) =>
    onTarget.some((click) => click.aim === aim)
  );
  const isSlowEnough = onTarget.every(({ apple, figure }) =>
    apple.stride <= 2 * figure.height
  );
  if (!hasTriedAll || !isSlowEnough) {
    return unsure("We couldn't get a click onto your apple.", tryByHand);
  }
  const [click] = onTarget;
  return broken({
    message: "A click on the middle of your apple doesn't catch it.",
    expected,
    happened: `We clicked ${count(onTarget.length, "apple")}, first at ${
      spokenPoint(click.point)
    }, and none was caught.`,
    hint:
      "Does your click handler run, and does it measure from the apple's centre or from its corner?",
    ...evidenceOf(click, harvest),
  });
}

/** Clicks beside the apple must miss, and clicks just inside its rim must not. */
function judgeReach(harvest: Harvest): Finding | undefined {
  const { clicks } = harvest;
  const wide = clicks.filter((one) =>
    one.spot === "wide" && isRewarded(one, harvest)
  );
  // A fast apple may be too far from its picture for a click near its rim to be sure to hit.
  const rim = clicks.filter(({ spot, apple, figure }) =>
    spot === "rim" && apple.stride <= figure.height / 5
  );
  const missedSide = [-1, 1]
    .map((side) => rim.filter(({ offset }) => offset.x * side > 0))
    .find((tries) =>
      tries.length >= 3 && !tries.some((one) => isCaught(one, harvest))
    );
  const click = wide.length >= FEWEST_FAULTS ? wide[0] : missedSide?.[0];
  if (!click) return undefined;
  if (click.spot === "wide" && wide.every(suitsTheRightRadius)) {
    return unsure(
      "A click just beside your apple catches it, which may be only because the apple is drawn too small.",
      "Put its size right first, and then check again.",
    );
  }
  const distance = px(Math.abs(click.offset.x + click.offset.y));
  const outcome = click.spot === "wide" ? "catches it" : "doesn't catch it";
  return broken({
    message:
      `A click ${distance} from the centre of your apple ${outcome}, and its radius is ${
        px(click.figure.width / 2)
      }.`,
    expected:
      "A click catches an apple if it is on the apple, and not if it is beside it.",
    happened: `The apple was at ${
      spokenPoint(centre(click.figure))
    }, and the click at ${spokenPoint(click.point)}.`,
    hint:
      "Which distance does your test measure, and is it compared with the radius or the diameter?",
    ...evidenceOf(click, harvest),
  });
}

/** How much too small an apple's radius is drawn. That is A2's fault, and the program may test the right size. */
function shrinkage({ figure }: Click): number {
  const missing = RADIUS - figure.width / 2;
  return missing > 1 ? missing : 0;
}

/** Drawing an apple too small also moves its middle, by as much as it shrinks. */
function suitsTheRightRadius(click: Click): boolean {
  const distance = Math.abs(click.offset.x + click.offset.y);
  return shrinkage(click) > 0 && distance <= RADIUS + shrinkage(click);
}

function judgeRepeats(harvest: Harvest): Finding | undefined {
  const counted = harvest.repeats.filter((click) => isCounted(click, harvest));
  if (counted.length < FEWEST_FAULTS) return undefined;
  return broken({
    message:
      "An apple that has been caught can be caught again, by clicking where it was.",
    expected: "A click where there is no apple catches nothing.",
    happened: `After a second click at ${spokenPoint(counted[0].point)}, ${
      counterClause(counted[0], harvest.counter)
    }.`,
    hint:
      "Your drawing knows that the apple has gone. Does your test for a click?",
    ...evidenceOf(counted[0], harvest),
  });
}

/** A7 */
export function judgeDamaged(harvest: Harvest): Finding {
  const { clicks, zones: { groundEnd, panelEnd }, counter, landing } = harvest;
  const tryByHand =
    "Click an apple that has reached the panel, and check that it isn't caught.";
  if (!panelEnd) return unsure("We found no panel.", tryByHand);
  const low = clicks.filter(({ zone }) => zone === "panel");
  const caught = low.filter((click) =>
    isCounted(click, harvest) ||
    counter === undefined && isRemoved(click, landing)
  );
  if (caught.length >= FEWEST_FAULTS) {
    return broken({
      message: `A click at y = ${
        spoken(caught[0].point.y)
      } caught an apple that was already in the panel.`,
      expected: `An apple that reaches the panel, at y = ${
        spoken(groundEnd)
      }, can't be caught.`,
      happened: `After the click, ${counterClause(caught[0], counter)}.`,
      hint:
        "Your test for a click knows how high an apple may be. Does it know how low?",
      ...evidenceOf(caught[0], harvest),
    });
  }
  if (!clicks.some((click) => isCaught(click, harvest))) {
    return neverCaught(tryByHand);
  }
  if (
    caught.length > 0 ||
    low.length === 0 && landing > groundEnd + clicks[0].figure.height
  ) {
    return unsure("We couldn't click enough apples in the panel.", tryByHand);
  }
  return kept("An apple that has reached the panel can't be caught.");
}

function neverCaught(tryByHand: string): Finding {
  return unsure(
    "We caught no apple anywhere, so a miss here proves nothing.",
    tryByHand,
  );
}

function counterClause({ readouts }: Click, counter?: string): string {
  const was = readoutNamed(counter, readouts.before)?.value;
  const now = readoutNamed(counter, readouts.later ?? readouts.after)?.value;
  if (was === undefined || now === undefined) {
    return "no counter showed the catch";
  }
  return was === now
    ? `the counter stayed at ${spoken(was)}`
    : `the counter went from ${spoken(was)} to ${spoken(now)}`;
}

function evidenceOf(click: Click, { trial, counter }: Harvest): Evidence {
  const { before, after, figure, readouts } = click;
  const [was, now] = [readouts.before, readouts.after]
    .map((shown) => readoutNamed(counter, shown));
  const counting = trial.linesThatChanged(
    before,
    after,
    (from, to) =>
      from === (was?.value ?? from) && to > from && to - from ===
        (now && was ? now.value - was.value || 1 : 1),
  );
  const { x, y } = click.point;
  const { width, height } = figure;
  return {
    frame: after,
    mark: { x: x - width / 2, y: y - height / 2, width, height },
    places: [...counting, figure.place],
  };
}
