// Why what looks like a fault at a meeting may be a misreading of ours.
import {
  bottom,
  isOnShow,
  isSameSize,
  type Maybe,
  type Sighting,
} from "../../kit.ts";
import type { Look } from "./cast.ts";
import { isSide } from "./file.ts";
import type { Meeting } from "./flights.ts";
import { falls, type Game, isCounted } from "./game.ts";
import { isAtCentre } from "./middle.ts";
import { othersFalling } from "./overlaps.ts";
import { type Claim, isOf } from "./play.ts";
import { extentOf, isCompact, sceneryIn } from "./scenery.ts";
import { spokenTarget } from "./words.ts";

/** A ball that waits to be served is no larger than this share of the window. */
const WAITING_BALL = 1 / 8;

export function doubtAt(meeting: Meeting, game: Game): Maybe<string> {
  if (meeting.event !== "passes") return undefined;
  const { thing, hasStandIn } = meeting;
  return hasStandIn && `We may have lost sight of the ${thing}.` ||
    shortOf(meeting, game) || goalPostOf(meeting, game) ||
    endingOf(meeting, game);
}

/** What falls may be taken away at the basket's height, and then it never passed anything. */
function shortOf(
  { fate, end, thing, target }: Meeting,
  game: Game,
): Maybe<string> {
  const { frame, figure } = end;
  const isShort = bottom(figure) + figure.height < frame.window.height;
  return falls(thing, game) && fate === "gone" &&
    isShort &&
    `The ${thing} vanishes before it gets to ${spokenTarget(target)}.`;
}

/** A side that lets it out in some places has a goal in it, and a wall beside that. */
function goalPostOf(pass: Meeting, game: Game): Maybe<string> {
  return pass.hasBounced && !hasScored(pass, game) &&
    game.played.meetings.some((other) =>
      isOf(pass, other) && isServed(other)
    ) &&
    `The ${pass.thing} gets past only a part of ${spokenTarget(pass.target)}.`;
}

/** One that came back before, and now doesn't, was the last of its game. */
function endingOf(pass: Meeting, { played }: Game): Maybe<string> {
  return pass.serve === "none" &&
    played.meetings.some((other) =>
      isOf(pass, other) && other.before.run === pass.before.run &&
      isServed(other)
    ) && "Your game may have ended.";
}

function hasScored({ before, afters }: Meeting, game: Game): boolean {
  return afters.some((after) => isCounted(before, after, game));
}

function isServed({ serve, hasBounced }: Meeting): boolean {
  return typeof serve === "object" && !hasBounced;
}

/** What was taken for the thing, or for its target, may be scenery. */
export function doubtOver(
  { thing, target }: Claim,
  game: Game,
  meant: Meeting[],
): Maybe<string> {
  const own = meant.filter((one) => one.thing === thing);
  const crowd = game.cast.still.find((one) => one.thing.name === target);
  if (mayBeDecoy(thing, own, game)) {
    return `What moves may be scenery, while the ${thing} waits to be served.`;
  }
  if (hasRival(thing, own, game)) {
    return `Several things move, and we couldn't tell which is the ${thing}.`;
  }
  return crowd && !crowd.isSure &&
    !own.some((one) => one.target === target && isAffected(one)) &&
    `We couldn't tell which of the shapes are each a ${target}.`;
}

/** Its touch of another thing had some effect. */
function isAffected({ event, target, fate, struck }: Meeting): boolean {
  return event === "touches" && !isSide(target) &&
    (fate === "turned" || fate === "gone" || struck?.fate === "gone");
}

/** Neither a paddle nor a number heeds it, and something like a ball stands in the middle. */
function mayBeDecoy(thing: string, own: Meeting[], game: Game): boolean {
  const isHeeded = (one: Meeting): boolean =>
    isAffected(one) ||
    hasScored(one, game);
  const isWaitingBall = ({ frame, figure }: Sighting): boolean =>
    isCompact(figure) && isOnShow(figure, frame) &&
    extentOf(figure) < WAITING_BALL * frame.window.height &&
    isAtCentre({ frame, figure });
  return !falls(thing, game) && !own.some(isHeeded) &&
    own.some(({ before: frame }) =>
      sceneryIn(frame, game.cast).some((figure) =>
        isWaitingBall({ frame, figure })
      )
    );
}

/** Of several kinds that move, the one that is meant may be one that we never tried. */
function hasRival(thing: string, own: Meeting[], game: Game): boolean {
  const { cast, played } = game;
  const { looks } = cast.free.find((one) => one.thing.name === thing)!;
  const isUntried = (look: Look): boolean => {
    const near = played.meetings.filter((one) =>
      one.look === look && !isSide(one.target)
    );
    return near.length > 0 && !near.some(({ event }) => event === "touches");
  };
  if (looks.length === 1) return false;
  if (looks.some(isUntried)) return true;
  const isHeeded = own.some(isAffected);
  return falls(thing, game)
    ? own.some((meeting) =>
      othersFalling(meeting, cast).some((other) =>
        !isHeeded || isSameSize(other, meeting.contact.figure)
      )
    )
    : !isHeeded;
}
