// What followed once a free thing had got past a side of the window.
import { areaOf, bodyOf, overlaps } from "../../kit.ts";
import { hasLook } from "./cast.ts";
import { LATE } from "./at_sides.ts";
import { type Flight, frameAfter, LAG, type Meeting } from "./flights.ts";
import type { Rally } from "./rally.ts";

/** What follows when a thing has got past. Undefined if the rally ended too soon to tell. */
export function aftermathOf(
  { track, turn, peak, falls, base: { look } }: Flight,
  rally: Rally,
): Pick<Meeting, "afters" | "serve" | "hasBounced"> | undefined {
  const { frames, nudges, tracks } = rally;
  const area = areaOf(track.path[peak].frame.window);
  if (turn !== undefined) {
    return {
      afters: [frameAfter(rally, track.path[turn].frame, LAG)],
      serve: track.path[turn],
      hasBounced: true,
    };
  }
  if (falls) {
    const out = track.path.find(({ figure }) => figure.y > area.height + LATE);
    const done = out?.frame ?? track.gone;
    return done && { afters: [frameAfter(rally, done, LAG)] };
  }
  const inPlay = track.path.findLast(({ figure }, i) =>
    i <= peak && overlaps(bodyOf(figure), area)
  );
  if (!inPlay) return undefined;
  const next = track.gone &&
    tracks.find(({ first }) =>
      first.frame.position >= track.gone!.position &&
      hasLook(first.figure, look)
    );
  const tried = nudges.filter(({ before }) =>
    before.position > inPlay.frame.position &&
    before.position < (next?.entry?.frame.position ?? Infinity)
  );
  const served = next?.entry;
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
