// What followed once a free thing had got past a side of the window.
import {
  along,
  areaOf,
  bodyOf,
  overlaps,
  seconds,
  type Sighting,
  type Track,
} from "../../kit.ts";
import { hasLook } from "./cast.ts";
import { LATE } from "./at_sides.ts";
import { type Flight, frameAfter, LAG, type Meeting } from "./flights.ts";
import { isInMiddle, settingOff } from "./middle.ts";
import type { Nudge, Rally } from "./rally.ts";
import { standInsFor } from "./scenery.ts";

type Aftermath = Pick<
  Meeting,
  "afters" | "settled" | "serve" | "hasBounced" | "hasStandIn"
>;

/** A burst of sparks is over by then, and a new ball isn't. */
const SPARKS = seconds(0.5);

/** Undefined if the rally ended too soon to tell. */
export function aftermathOf(
  flight: Flight,
  rally: Rally,
): Aftermath | undefined {
  const { track, turn, peak, falls } = flight;
  const area = areaOf(track.path[peak].frame.window);
  if (turn !== undefined) {
    const back = track.path.slice(turn);
    const serve = settingOff(back);
    return serve && {
      afters: [back[0], serve].map(({ frame }) =>
        frameAfter(rally, frame, LAG)
      ),
      serve,
      hasBounced: serve === back[0],
    };
  }
  if (falls) {
    const out = track.path.find(({ figure }) => figure.y > area.height + LATE);
    const done = out?.frame ?? track.gone;
    return done && { afters: [frameAfter(rally, done, LAG)] };
  }
  const lastSeen = track.path.findLast(({ figure }, i) =>
    i <= peak && overlaps(bodyOf(figure), area)
  );
  return lastSeen && afterLoss(lastSeen, flight, rally);
}

function afterLoss(
  lastSeen: Sighting,
  flight: Flight,
  rally: Rally,
): Aftermath | undefined {
  const { track: { gone }, base: { look } } = flight;
  const next = gone &&
    rally.tracks.find(({ first }) =>
      first.frame.position >= gone.position && hasLook(first.figure, look)
    );
  const served = next?.entry;
  const tried = rally.nudges.filter(({ before }) =>
    before.position > lastSeen.frame.position &&
    before.position < (served?.frame.position ?? Infinity)
  );
  const stalled = tried.slice(0, 1).map(({ before }) => before);
  const afters = served && !tried.at(-1)?.isBlind
    ? [...stalled, frameAfter(rally, served.frame, 2 * LAG)]
    : stalled;
  if (afters.length === 0) return undefined;
  const meanwhile = [
    frameAfter(rally, gone ?? lastSeen.frame, SPARKS),
    ...stalled,
  ]
    .filter(({ position }) =>
      position < (next?.first.frame.position ?? Infinity)
    );
  const hasTriedAll = tried.at(-1)?.isBlind && rally.frames.at(-1)!.isWhole &&
    rally.robot.isRunning;
  return {
    afters,
    // A lost ball may cost a life only once some key has asked for the next.
    settled: next && tried.at(-1)?.isBlind ? rally.frames.at(-1) : undefined,
    serve: next
      ? serveOf(next, tried, flight)
      : hasTriedAll
      ? "none"
      : undefined,
    hasStandIn: meanwhile.some((frame) =>
      standInsFor(lastSeen, frame, rally.cast).length > 0
    ),
  };
}

/** Where the next one set off, unless we may have missed that or brought it about. */
function serveOf(
  next: Track,
  tried: Nudge[],
  { track, heading }: Flight,
): Sighting | undefined {
  const { first, path: [, second = first] } = next;
  const cause = tried.findLast(({ before }) =>
    before.position < first.frame.position
  );
  const middle = along(areaOf(first.frame.window), heading);
  const off = along(first.figure, heading) - middle;
  const move = along(second.figure, heading) - along(first.figure, heading);
  const unseen = first.frame.tick - track.gone!.tick;
  // It may have left the middle behind a flash or a banner.
  const isUnderWay = off * move > 0 && !isInMiddle(first, heading) &&
    Math.abs(move) * unseen > Math.abs(off) / 2;
  if (cause?.isBlind || isUnderWay) return undefined;
  return isInMiddle(first, heading) ? first : settingOff(next.path);
}
