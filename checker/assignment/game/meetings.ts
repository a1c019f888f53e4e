// Reads a rally afterwards for the times when a free thing plainly touched, missed or passed something.
import {
  type Approach,
  approachesIn,
  areaOf,
  bodyOf,
  frontOf,
  type Heading,
  HEADINGS,
  lengthOn,
  type Track,
} from "../../kit.ts";
import { aftermathOf } from "./aftermath.ts";
import { meetSide } from "./at_sides.ts";
import { meetSteered } from "./at_steered.ts";
import { type Cast, type Free, hasLook, type Look } from "./cast.ts";
import { type Side, SIDES } from "./file.ts";
import {
  fateAtEnd,
  type Flight,
  LAG,
  leadAt,
  type Meeting,
} from "./flights.ts";
import type { Rally } from "./rally.ts";

/** The tracks of a free thing. Of several balls in play at once, none can be told from another. */
export function tracksOf(
  rally: Rally,
  { thing, looks }: Free,
): [Track, Look][] {
  return looks.flatMap((look) => {
    const own = rally.tracks.filter(({ first }) => hasLook(first.figure, look));
    const isAlone = (track: Track): boolean =>
      own.every((other) =>
        other === track ||
        Math.min(track.path.at(-1)!.frame.tick, other.path.at(-1)!.frame.tick) -
              Math.max(track.first.frame.tick, other.first.frame.tick) < LAG
      );
    return own.filter((track) => thing.moves === "down" || isAlone(track))
      .map((track): [Track, Look] => [track, look]);
  });
}

export function meetingsIn(rally: Rally, cast: Cast): Meeting[] {
  return cast.free.flatMap((free) =>
    tracksOf(rally, free).flatMap(([track, look]) => {
      const boxes = track.path.map(({ figure }) => bodyOf(figure));
      return SIDES.flatMap((side) => {
        const heading = HEADINGS[side];
        return approachesIn(boxes, heading).filter((one) =>
          free.thing.moves === "down" || !isRunaway(one, track, heading)
        ).flatMap((approach) =>
          meetingsOf(side, rally, cast, {
            ...approach,
            track,
            boxes,
            heading,
            size: lengthOn(boxes[approach.peak], heading.axis),
            edge: frontOf(areaOf(track.first.frame.window), heading),
            base: { thing: free.thing.name, look },
            falls: free.thing.moves === "down",
          })
        );
      });
    })
  );
}

function meetingsOf(
  side: Side,
  rally: Rally,
  cast: Cast,
  flight: Flight,
): Meeting[] {
  const guard = cast.steered.find(({ thing }) => thing.place === side);
  const atGuard = guard && meetSteered(guard, flight, rally);
  const isOpen = !guard || atGuard?.event === "misses" ||
    atGuard?.fate === "through";
  const atSide = isOpen ? meetSide(side, flight, rally, cast) : undefined;
  const meetings = [atGuard, atSide].filter((one) => one !== undefined);
  const first = guard ? atGuard : atSide;
  const pass = first && hasPassed(first, !!guard, flight, rally) &&
    aftermathOf(flight, rally);
  if (!pass) return meetings;
  // What a miss costs may show only once the thing has gone.
  if (first.event === "misses") first.afters = pass.afters;
  return [...meetings, {
    ...first,
    ...pass,
    event: "passes",
    target: side,
    circumstance: undefined,
  }];
}

function hasPassed(
  { event, fate }: Meeting,
  isGuarded: boolean,
  flight: Flight,
  rally: Rally,
): boolean {
  const hasEnded = fate === "gone" || fate === "stopped";
  if (!isGuarded) return hasEnded || fate === "through";
  if (fate !== "through") return hasEnded && event === "misses";
  const hasTurned = flight.turn !== undefined;
  const isOut = leadAt(flight, flight.peak) + flight.stride >= flight.edge ||
    !hasTurned && fateAtEnd(flight, rally) !== undefined;
  // One that wasn't plainly missed may have been caught, or sent back from behind.
  return isOut && (event === "misses" || !flight.falls && !hasTurned);
}

/** The robot keeps a rally going for longer than a person can, until the ball leaps over things. */
function isRunaway(
  { stride }: Approach,
  { first, firstMove = 0 }: Track,
  { axis }: Heading,
): boolean {
  return stride > 4 * firstMove &&
    stride > lengthOn(areaOf(first.frame.window), axis) / 30;
}
