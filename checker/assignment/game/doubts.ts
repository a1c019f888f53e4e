// Why what looks like a fault at a meeting may be a misreading of ours.
import { bottom, type Maybe } from "../../kit.ts";
import { isSide } from "./file.ts";
import type { Meeting } from "./flights.ts";
import { falls, type Game } from "./game.ts";
import type { Claim } from "./play.ts";
import { spokenTarget } from "./words.ts";

/** What falls may be taken away at the basket's height, and then it never passed anything. */
export function shortOf(
  { event, fate, end, thing, target }: Meeting,
  game: Game,
): Maybe<string> {
  const { frame, figure } = end;
  const isShort = bottom(figure) + figure.height < frame.window.height;
  return falls(thing, game) && event === "passes" && fate === "gone" &&
    isShort &&
    `The ${thing} vanishes before it gets to ${spokenTarget(target)}.`;
}

/** A thing that nothing ever affects may be scenery that was mistaken for it. */
export function doubtOver(
  { thing, target }: Claim,
  { cast, played }: Game,
  meant: Meeting[],
): string | undefined {
  const own = meant.filter((one) => one.thing === thing);
  const { looks } = cast.free.find((one) => one.thing.name === thing)!;
  const isAffected = ({ event, fate, struck }: Meeting): boolean =>
    event === "touches" &&
    (fate === "turned" || fate === "gone" || struck?.fate === "gone");
  const untried = looks.some((look) => {
    const near = played.meetings.filter((one) =>
      one.look === look && !isSide(one.target)
    );
    return near.length > 0 && !near.some(({ event }) => event === "touches");
  });
  if (looks.length > 1 && (untried || !own.some(isAffected))) {
    return `Several things move, and we couldn't tell which is the ${thing}.`;
  }
  const crowd = cast.still.find((one) => one.thing.name === target);
  if (
    crowd && !crowd.isSure &&
    !own.some((one) => one.target === target && isAffected(one))
  ) {
    return `We couldn't tell which of the shapes are each a ${target}.`;
  }
}
