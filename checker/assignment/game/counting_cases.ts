// The cases of a rule that a number changes, from the meetings in which nothing else could have changed it.
import { groupBy, type Maybe, overlaps, shareOf, widen } from "../../kit.ts";
import { boxOfSteered, type Cast } from "./cast.ts";
import { type Judged, risesIn } from "./counting.ts";
import { type Counts, isSide, type When } from "./file.ts";
import type { Meeting } from "./flights.ts";
import { changesTo, falls, type Game } from "./game.ts";
import { isDuring, othersFalling } from "./overlaps.ts";

/** Late in this share of the meetings, a number creeps to its value or waits for something. */
const OFTEN_LATE = 1 / 4;

/** `meetings` are those of one claim, and `meant` those of every claim. */
export function countingCases(
  then: Counts,
  meetings: Meeting[],
  happening: string,
  game: Game,
  meant: Meeting[],
): (meeting: Meeting) => Judged | undefined {
  const { cast, played, countings } = game;
  const numbers = countings.get(then.number)!;
  // A number that should stay as it is can be known only by its words, or by what does change it.
  const [changed] = then.by !== 0 ? [] : changesTo(then.number, meant, game)
    .flatMap((one) =>
      numbers.counterFor(one.own.filter(isReadable), one.then) ?? []
    );
  const counter = changed ??
    numbers.counterFor(meetings.filter(isReadable), then);
  const all = played.meetings.filter((one) =>
    one.afters.length > 0 && !isSide(one.target)
  );
  const kindOf = ({ look, event }: Meeting): string =>
    `${cast.free.flatMap(({ looks }) => looks).indexOf(look)} ${event}`;
  const kinds = groupBy(all, kindOf);
  const isMute = new Map(
    [...kinds].map((
      [kind, own],
    ) => [kind, leavesAlone(clearestOf(own), counter)]),
  );

  return (meeting) => {
    const isHarmless = (other: Meeting): boolean =>
      kindOf(other) === kindOf(meeting)
        ? then.by === 0 || !!meeting.struck
        : (other.look !== meeting.look || other.event === "misses") &&
            isMute.get(kindOf(other))! ||
          !!meeting.struck && !!other.struck;
    const isOfMany = (meeting.struck?.gone ?? 1) > 1 &&
      typeof then.by === "number";
    const isPlain = isReadable(meeting) && !isOfMany && !meeting.isDisturbed &&
      all.every((other) => !isDuring(other, meeting) || isHarmless(other));
    if (!isPlain) return undefined;
    const judged = numbers.judge(meeting, then, counter, happening);
    const doubt = judged.fault && falls(meeting.thing, game) &&
      isCrowdedAt(meeting, cast) &&
      "Other things fall too, and we couldn't follow them.";
    return { ...judged, doubt };
  };
}

export function doubtOverTiming(
  { then }: When,
  meetings: Meeting[],
  happening: string,
  { countings }: Game,
): Maybe<string> {
  if (then.type !== "counts") return undefined;
  const numbers = countings.get(then.number)!;
  const late = shareOf(
    meetings.filter(isReadable),
    (one) => numbers.isLate(one, then),
  );
  return late >= OFTEN_LATE &&
    `We saw the ${then.number} change only a while after ${happening}.`;
}

/** Something that we don't follow was falling close to a basket. */
function isCrowdedAt(meeting: Meeting, cast: Cast): boolean {
  const baskets = cast.steered.flatMap((one) =>
    boxOfSteered(one, meeting.contact.frame) ?? []
  );
  return othersFalling(meeting, cast).some((other) =>
    baskets.some((box) => overlaps(widen(box, box.width), other))
  );
}

/** A brick that outlasts its hit may well score nothing yet. */
function isReadable({ afters, struck }: Meeting): boolean {
  return afters.length > 0 && (!struck || struck.gone > 0);
}

function clearestOf(meetings: Meeting[]): Meeting[] {
  const clear = meetings.filter(({ isClear }) => isClear);
  return clear.length > 0 ? clear : meetings;
}

/** A number at 0 may have nothing to lose, so it says less. */
function leavesAlone(meetings: Meeting[], counter = ""): boolean {
  const read = meetings.filter((one) => risesIn(one).has(counter));
  const telling = read.filter(({ before }) => before.readout(counter)!.value);
  const hasChanged = (one: Meeting): unknown => risesIn(one).get(counter);
  return shareOf(telling.length > 0 ? telling : read, hasChanged) < 1 / 2;
}
