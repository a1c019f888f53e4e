// Reads a rally afterwards for the times when a free thing plainly touched, missed or passed something.
import {
  along,
  type Approach,
  approachesIn,
  areaOf,
  backOf,
  bodyOf,
  type Box,
  centre,
  distance,
  type Frame,
  frontOf,
  type Heading,
  HEADINGS,
  lengthOn,
  originOf,
  otherAxis,
  overlaps,
  pairsOf,
  seconds,
  type Sighting,
  type Track,
  widen,
} from "../../kit.ts";
import {
  boxOfSteered,
  type Cast,
  crowdOf,
  type Free,
  hasLook,
  type Look,
  type Steered,
} from "./cast.ts";
import { type GameEvent, type Side, SIDES } from "./file.ts";
import type { Rally } from "./rally.ts";

/** What became of the free thing. */
export type Fate = "turned" | "through" | "gone" | "stopped" | "slid";

export interface Meeting {
  thing: string;
  /** One that only grazes is no case, but it may have changed the score. */
  event: GameEvent | "grazes";
  target: string;
  look: Look;
  contact: Sighting;
  /** Absent if that can't be told. */
  fate?: Fate;
  /** Where the fate shows best. */
  end: Sighting;
  /** The numbers are read in `before`, and then in the first of `afters` in which they have changed. */
  before: Frame;
  afters: Frame[];
  /** Such as the half of a paddle that it came to. */
  circumstance?: string;
  /** After it passed: where the next one showed, or that none did. */
  serve?: Sighting | "none";
  /** It came back off the side that it passed, and `serve` is where it did. */
  hasBounced?: boolean;
  /** Of a hit on a still thing: what became of that, and how many went in all. */
  struck?: {
    sighting: Sighting;
    fate: "gone" | "changed" | "stayed";
    gone: number;
  };
}

/** One approach of one free thing. */
interface Flight extends Approach {
  track: Track;
  boxes: Box[];
  heading: Heading;
  size: number;
  edge: number;
  base: Pick<Meeting, "thing" | "look">;
  falls: boolean;
}

/** A touch is within this share of a paddle's length from its middle, and a miss is clear of it by this share. */
const [WELL_WITHIN, WELL_CLEAR] = [0.36, 0.3];
/** A wall may stand this far in from the edge, as a share of the window. */
const WALL = 1 / 6;
/** A form's frame, and a little more, may hide a late bounce. */
const LATE = 50;
/** A number may show its change this many frames late. */
export const LAG = 3;

export function frameAfter(
  { frames }: Rally,
  frame: Frame,
  count: number,
): Frame {
  const index = frames.findIndex(({ position }) => position >= frame.position);
  return frames[Math.max(0, index + count)] ?? frames.at(-1)!;
}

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
        return approachesIn(boxes, heading).flatMap((approach) =>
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
  const atEdge =
    guard && atGuard?.event !== "misses" && atGuard?.fate !== "through"
      ? undefined
      : meetSide(side, flight, rally, cast);
  const hasEnded = flight.turn === undefined &&
    (atGuard?.fate === "gone" || atGuard?.fate === "stopped");
  const reach = frontOf(flight.boxes[flight.peak], flight.heading) +
    flight.stride;
  const start = guard ? atGuard : atEdge;
  const hasPassed = guard
    ? (atGuard?.event === "misses" && hasEnded ||
      atGuard?.fate === "through" &&
        (reach >= flight.edge ||
          flight.turn === undefined && fateAtEnd(flight, rally)) &&
        (atGuard.event === "misses" ||
          !flight.falls && flight.turn === undefined))
    : atEdge?.fate && atEdge.fate !== "turned" && atEdge.fate !== "slid";
  const pass = hasPassed && aftermathOf(flight, rally);
  // What a miss costs may show only once the thing has gone.
  if (pass && atGuard?.event === "misses") atGuard.afters = pass.afters;
  return [
    atGuard,
    atEdge,
    pass &&
    {
      ...start!,
      circumstance: undefined,
      event: "passes" as const,
      target: side,
      ...pass,
    },
  ].flatMap((one) => one || []);
}

/** How a flight ended that never turned back. Undefined if the rally ended first. */
function fateAtEnd(
  { track, falls }: Flight,
  { robot, unusual, tracks }: Rally,
): Fate | undefined {
  if (track.gone) {
    // The end of a game or a level takes away all that is falling, wherever it is.
    const isSweptAway = unusual.has(track.gone) ||
      tracks.filter(({ gone }) => gone === track.gone).length > 2;
    return falls && isSweptAway ? undefined : "gone";
  }
  if (robot.ticks - track.last.frame.tick >= seconds(1)) return "stopped";
}

function meetSteered(
  steered: Steered,
  flight: Flight,
  rally: Rally,
): Meeting | undefined {
  const {
    track: { path },
    boxes,
    heading,
    start,
    peak,
    turn,
    stride,
    size,
    edge,
  } = flight;
  const paddleAt = (i: number): Box | undefined =>
    boxOfSteered(steered, path[i].frame);
  const [first, last] = [
    paddleAt(start),
    paddleAt(peak) ?? paddleAt(Math.max(0, peak - LAG)),
  ];
  if (!first) return undefined;
  const [face, far] = [
    backOf(last ?? first, heading),
    frontOf(last ?? first, heading),
  ];
  const lead = (i: number): number => frontOf(boxes[i], heading);
  const indexWhere = (isSo: (i: number) => boolean): number | undefined => {
    for (let i = start; i <= peak; i++) if (isSo(i)) return i;
  };
  const ending = turn === undefined ? fateAtEnd(flight, rally) : "turned";
  // A generous test of contact acts before the two are seen to touch.
  const isEarly = ending && lead(peak) >= face - size - 2 * stride;
  const reached = indexWhere((i) => lead(i) + stride >= face);
  const arrival = reached ?? (isEarly ? peak : undefined);
  if (arrival === undefined || lead(start) > face - size - 2 * stride) {
    return undefined;
  }

  const behind = indexWhere((i) => lead(i) - size > far + stride);
  const level = indexWhere((i) => along(boxes[i], heading) > far) ?? peak;
  const axis = otherAxis(heading.axis);
  const offsets = (until: number): number[] =>
    Array.from({ length: until - arrival + 2 }, (_, step) => {
      const i = arrival - 1 + step;
      const paddle = paddleAt(i);
      return paddle
        ? (centre(boxes[i])[axis] - centre(paddle)[axis]) /
          lengthOn(paddle, axis)
        : NaN;
    });
  const clear = 0.5 + WELL_CLEAR +
    0.75 * lengthOn(boxes[peak], axis) / lengthOn(first, axis);
  const within = offsets(Math.max(level, arrival));
  const event = within.every((one) => Math.abs(one) <= WELL_WITHIN)
    ? "touches"
    : offsets(behind ?? peak).every((one) => Math.abs(one) >= clear)
    ? "misses"
    : "grazes";

  let fate: Fate | undefined = behind === undefined ? ending : "through";
  const leap = Math.max(
    ...pairsOf(boxes.slice(peak, turn === undefined ? 0 : turn + 1)).map((
      [a, b],
    ) => distance(a, b)),
  );
  if (
    fate === "turned" && event === "misses" &&
    leap > 2 * distance(boxes[peak - 1], boxes[peak]) + 2
  ) {
    // It may have been served again from close by.
    fate = undefined;
  } else if (
    fate === "turned" && event === "misses" && lead(peak) + stride >= edge
  ) {
    // It bounced off the side behind. If the paddle stands against that, the two can't be told apart.
    fate = lead(peak) - face > 2 * stride || lead(peak) >= edge
      ? "through"
      : undefined;
  }
  const isDeep = along(boxes[peak], heading) > face + 2 * stride &&
    lead(peak) + stride >= edge;
  // It may have been the side behind that turned it.
  if (fate === "turned" && event === "touches" && isDeep) fate = undefined;
  const next = rally.tracks.find(({ first }) =>
    first.frame === flight.track.gone
  );
  // A fast ball that is set clear of the paddle seems to vanish, and another to appear.
  if (
    event === "touches" && fate === "gone" && !flight.falls && next &&
    Math.abs(along(next.first.figure, heading) - face) < 4 * stride + 2 * size
  ) fate = undefined;
  if (fate !== "turned" && reached === undefined && !flight.falls) {
    fate = undefined;
  }
  const hasGone = turn === undefined && flight.track.gone;
  const done = flight.falls && hasGone || path[behind ?? peak].frame;
  return {
    ...flight.base,
    event,
    target: steered.thing.name,
    contact: path[arrival],
    fate,
    end: path[fate === "turned" ? turn! : behind ?? peak],
    before: frameAfter(rally, path[arrival].frame, -LAG),
    afters: fate ? [frameAfter(rally, done, LAG)] : [],
    circumstance: within[1] < 0 ? "first half" : "second half",
  };
}

function meetSide(
  side: Side,
  flight: Flight,
  rally: Rally,
  cast: Cast,
): Meeting | undefined {
  const {
    track: { path },
    boxes,
    heading,
    start,
    peak,
    turn,
    stride,
    size,
    edge,
  } = flight;
  const lead = (i: number): number => frontOf(boxes[i], heading);
  const area = areaOf(path[peak].frame.window);
  const wall = edge - WALL * lengthOn(area, heading.axis);
  const beyond = edge + size + Math.max(LATE, 2 * stride);
  const hasTurned = turn !== undefined && lead(peak) <= beyond;
  if (
    lead(peak) + stride < (hasTurned ? wall : edge) ||
    lead(start) + stride >= edge
  ) {
    return undefined;
  }
  let [arrival, end] = [start, start];
  while (arrival < peak && lead(arrival) + stride < edge) arrival++;
  while (end < peak && lead(end) <= beyond) end++;
  const axis = otherAxis(heading.axis);
  const slide = Math.abs(
    centre(boxes.at(-1)!)[axis] - centre(boxes[peak])[axis],
  );
  const hasSlid = stride >= 1 && slide > lengthOn(area, axis) / 4 &&
    lead(boxes.length - 1) + stride >= edge;
  const fate = hasTurned
    ? "turned"
    : lead(peak) > beyond
    ? "through"
    : hasSlid
    ? "slid"
    : fateAtEnd(flight, rally);
  // In a corner, or beside something else, it may have been that which it met.
  const isClear = (i: number): boolean => {
    const near = widen(boxes[i], size + flight.track.stride);
    const { frame } = path[Math.max(0, i - 1)];
    const isBehind = (steered: Steered): boolean => {
      const [box, way] = [
        boxOfSteered(steered, frame),
        HEADINGS[steered.thing.place!],
      ];
      return !box ||
        steered.thing.place !== side && frontOf(near, way) > backOf(box, way);
    };
    return overlaps(
      boxes[i],
      widen(
        area,
        ...axis === "x"
          ? [-size, beyond + LATE] as const
          : [beyond + LATE, -size] as const,
      ),
    ) &&
      !cast.steered.some(isBehind) &&
      (lead(peak) + stride >= edge ||
        cast.still.every((one) => crowdOf(one, frame, near).length === 0));
  };
  const across = centre(boxes.at(-1)!)[axis] / lengthOn(area, axis);
  const isPlain = isClear(arrival) &&
    (fate !== "gone" && fate !== "stopped" ||
      isClear(boxes.length - 1) && across > WALL && across < 1 - WALL);
  return {
    ...flight.base,
    event: isPlain ? "touches" : "grazes",
    target: side,
    contact: path[arrival],
    fate,
    end:
      path[fate === "turned" ? turn! : fate === "slid" ? path.length - 1 : end],
    before: frameAfter(rally, path[arrival].frame, -LAG),
    afters: [],
  };
}

/** What follows when a thing has got past. Undefined if the rally ended too soon to tell. */
function aftermathOf(
  { track, turn, peak, falls, base: { look } }: Flight,
  rally: Rally,
): Pick<Meeting, "afters" | "serve" | "hasBounced"> | undefined {
  const { frames, nudges, tracks } = rally;
  const { frame: furthest } = track.path[peak];
  if (turn !== undefined) {
    return {
      afters: [frameAfter(rally, track.path[turn].frame, LAG)],
      serve: track.path[turn],
      hasBounced: true,
    };
  }
  if (falls) {
    const area = areaOf(furthest.window);
    const out = track.path.find(({ figure }) => figure.y > area.height + LATE);
    const done = out?.frame ?? track.gone;
    return done && { afters: [frameAfter(rally, done, LAG)] };
  }
  const area = areaOf(furthest.window);
  const inPlay = track.path.findLast(({ figure }, i) =>
    i <= peak && overlaps(bodyOf(figure), area)
  )!;
  const next = track.gone &&
    tracks.find(({ first }) =>
      first.frame.position >= track.gone!.position &&
      originOf(first.figure) === originOf(look.model) &&
      hasLook(first.figure, look)
    );
  const tried = nudges.filter(({ before }) =>
    before.position > inPlay.frame.position &&
    before.position < (next?.entry?.frame.position ?? Infinity)
  );
  const served = next?.path.find((one) => one === next.entry);
  const afters = [
    ...tried.slice(0, 1).map(({ before }) => before),
    ...served && !tried.at(-1)?.isBlind
      ? [frameAfter(rally, served.frame, 2 * LAG)]
      : [],
  ];
  if (afters.length === 0) return undefined;
  const cause = next &&
    tried.findLast(({ before }) => before.position < next.first.frame.position);
  const hasTriedAll = tried.at(-1)?.isBlind && frames.at(-1)!.isWhole &&
    rally.robot.isRunning;
  return {
    afters,
    serve: next
      ? cause?.isBlind ? undefined : next.first
      : hasTriedAll
      ? "none"
      : undefined,
  };
}
