// The cases of a rule that a number changes, from the meetings in which nothing else could have changed it.
import { groupBy, shareOf } from "../../kit.ts";
import { type Judged, risesIn } from "./counting.ts";
import { type Counts, isSide } from "./file.ts";
import type { Meeting } from "./flights.ts";
import type { Game } from "./game.ts";
import { isDuring } from "./overlaps.ts";
import { claimsOf, isOf } from "./play.ts";

/** Late in this share of the meetings, a number creeps to its value or waits for something. */
const LATE = 1 / 4;

/** `meetings` are those of one claim, and `meant` those of every claim. */
export function countingCases(
  then: Counts,
  meetings: Meeting[],
  happening: string,
  game: Game,
  meant: Meeting[],
): (meeting: Meeting) => Judged | undefined {
  const { things, cast, played, rules, countings } = game;
  const numbers = countings.get(then.number)!;
  // A number that should stay as it is can be known only by its words, or by what does change it.
  const [changed] = then.by !== 0 ? [] : rules.flatMap((rule) => {
    const { then: other } = rule;
    if (
      other.type !== "counts" || other.number !== then.number || other.by === 0
    ) return [];
    const claims = claimsOf(rule, things);
    const own = meant.filter((one) => claims.some((claim) => isOf(claim, one)));
    return numbers.counterFor(own.filter(isReadable), other) ?? [];
  });
  const counter = changed ??
    numbers.counterFor(meetings.filter(isReadable), then);
  const all = played.meetings.filter((one) =>
    one.afters.length > 0 && !isSide(one.target)
  );
  const kindOf = ({ look, event }: Meeting): string =>
    `${cast.free.flatMap(({ looks }) => looks).indexOf(look)} ${event}`;
  const kinds = groupBy(all, kindOf);
  const isMute = new Map(
    [...kinds].map(([kind, own]) => [kind, leavesAlone(own, counter)]),
  );
  const isLate = shareOf(
    meetings.filter(isReadable),
    (one) => numbers.isLate(one, then),
  ) >= LATE;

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
    return judged.fault && isLate
      ? {
        unless: `Your ${then.number} changes only a while after ${happening}.`,
      }
      : judged;
  };
}

/** A brick that outlasts its hit may well score nothing yet. */
function isReadable({ afters, struck }: Meeting): boolean {
  return afters.length > 0 && (!struck || struck.gone > 0);
}

/** A number at 0 may have nothing to lose, so it says less. */
function leavesAlone(meetings: Meeting[], counter = ""): boolean {
  const read = meetings.filter((one) => risesIn(one).has(counter));
  const telling = read.filter(({ before }) => before.readout(counter)!.value);
  const hasChanged = (one: Meeting): unknown => risesIn(one).get(counter);
  return shareOf(telling.length > 0 ? telling : read, hasChanged) < 1 / 2;
}
