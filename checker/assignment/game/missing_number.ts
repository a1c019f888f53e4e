// Whether a score or a count of lives is nowhere on show.
import { type Observation, shareOf } from "../../kit.ts";
import type { Casting } from "./casting.ts";
import type { Thing } from "./file.ts";
import { changesTo, type Game } from "./game.ts";
import { spokenThing } from "./presence.ts";

/** A number is missing only if no other could be it, and no picture keeps count. */
export function absenceOfNumber(
  thing: Thing,
  { seen }: Casting,
  game: Game,
): Observation | undefined {
  const numbers = game.countings.get(thing.name)!;
  const { meetings, glimpses } = game.played;
  const frames = [
    seen.last,
    ...glimpses,
    ...meetings.flatMap(({ before, afters }) => [before, ...afters]),
  ];
  if (frames.some((frame) => numbers.candidatesIn(frame).length > 0)) {
    return undefined;
  }
  const message = `We never saw ${spokenThing(thing)}.`;
  const telling = meetings.filter(({ afters }) => afters.length > 0);
  const changes = changesTo(thing.name, telling, game);
  const isKeptBySome = changes.some(({ then, own }) =>
    shareOf(own, (one) => numbers.isMetBySome(one, then)) >= 1 / 2
  );
  // Hearts show that they keep count only once a ball is lost.
  const isUntried = changes.length > 0 &&
    changes.every(({ own }) => own.length === 0);
  // What we took for a clock may count something that we failed to see.
  const mayBeClock = frames.some(({ readouts }) =>
    readouts.some(({ name }) => numbers.isUnnamedClock(name))
  );
  return telling.length === 0 || isUntried || mayBeClock || isKeptBySome ||
      telling.some((one) => numbers.isCountedOtherwise(one))
    ? { unless: message }
    : { missing: message, hint: "Show it in the window, as text." };
}
