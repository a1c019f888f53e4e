// Works out what the computer picked in each round, from its words, its pictures or the results.
import { best, groupBy, isHabit, theOnly } from "../../../checker/kit.ts";
import { type Pick, PICKS, type Winner } from "../rules.ts";
import type { Round } from "./rounds.ts";

export interface Reading {
  /** Where the computer's picks were read. From the results alone, the winner can't be judged. */
  source: "words" | "pictures" | "results";
  /** The rounds whose picture of the computer's pick isn't what was played. */
  mispictured: Round[];
  /** The player's picks that are played as if they were others, if there are any. */
  misheard?: Map<Pick, Pick>;
}

const ORDERS = ["012", "021", "102", "120", "201", "210"];

/** Each pick beats the one before it in `PICKS`. */
export function winnerOf(player: Pick, computer: Pick): Winner {
  const lead = (PICKS.indexOf(player) - PICKS.indexOf(computer) + 3) % 3;
  return (["draw", "player", "computer"] as const)[lead];
}

/** Sets each round's `computer` and `due`. */
export function readPicks(rounds: Round[]): Reading {
  const played = rounds.filter(({ player }) => player);
  const pictured = picturedPicks(played);
  const isWritten =
    played.filter(({ written }) => written).length > played.length / 2;
  const shown = (round: Round) =>
    isWritten ? round.written : pictured.get(round);
  const misheard = findMisheard(played, shown);
  const mispictured = isWritten
    ? played.filter((round) =>
      round.written && (pictured.get(round) ?? round.written) !== round.written
    )
    : misheard
    ? []
    : findMispictured(played, pictured);
  const isShown = isWritten ||
    pictured.size > played.length / 2 && mispictured.length === 0;
  for (const round of played) {
    round.computer = isShown ? shown(round) : impliedPick(round);
    round.due = round.computer && !misheard
      ? winnerOf(round.player!, round.computer)
      : undefined;
  }
  const source = isWritten ? "words" : isShown ? "pictures" : "results";
  return { source, mispictured, misheard };
}

/** The program's own verdict, where we are sure that it is this round's and not one left over. */
function decision({ said, counted, isFresh }: Round): Winner | undefined {
  if (counted) return !said || said === counted ? counted : undefined;
  return isFresh ? said : undefined;
}

function impliedPick(round: Round): Pick | undefined {
  const winner = decision(round) ?? (round.counted ? undefined : round.said);
  return PICKS.find((pick) => winnerOf(round.player!, pick) === winner);
}

/** By the names of the files, or else by the player's own pictures, or else by what fits the results. */
function picturedPicks(rounds: Round[]): Map<Round, Pick> {
  const collect = (pickOf: (round: Round) => Pick | undefined) =>
    new Map(rounds.flatMap((round) => {
      const pick = pickOf(round);
      return pick ? [[round, pick] as const] : [];
    }));
  if (rounds.every(({ chancy }) => chancy.length === 0)) {
    return collect(({ steady, player }) => {
      const picks = steady.flatMap(({ pick }) => pick ?? []);
      return picks.length === 2 && picks.includes(player!)
        ? picks[1 - picks.indexOf(player!)]
        : undefined;
    });
  }
  const owners = groupBy(
    rounds.flatMap(({ steady, player }) =>
      steady.map(({ look }) => ({ look, player }))
    ),
    ({ look }) => look,
  );
  const ownerOf = new Map(
    [...owners].map(([look, all]) => [
      look,
      theOnly(all.map(({ player }) => player)),
    ]),
  );
  const isDrawn = (look: string) => look.includes(",");
  const named = collect(({ chancy }) =>
    theOnly(
      chancy.flatMap(({ pick, look }) =>
        pick ?? (isDrawn(look) ? undefined : ownerOf.get(look)) ?? []
      ),
    )
  );
  if (named.size === rounds.length) return named;
  const looks = looksOf(rounds);
  const order = bestOrder(rounds, (round) => looks.get(round));
  return order && order.fit >= 2 / 3 ? collect(order.pickOf) : new Map();
}

/** What the pictures that change by chance look like, without those that only show the result. */
function looksOf(rounds: Round[]): Map<Round, string> {
  const keys = new Set(
    rounds.flatMap(({ chancy }) => chancy.map(({ key }) => key)),
  );
  const ofResult = [...keys].filter((key) => {
    const showing = rounds.filter(({ chancy }) =>
      chancy.some((one) => one.key === key)
    );
    return theOnly(showing.map(({ said }) => said)) &&
      !theOnly(showing.map(({ player }) => player));
  });
  return new Map(rounds.map((round) => [
    round,
    String(
      round.chancy.map(({ key }) => key).filter((key) =>
        !ofResult.includes(key)
      ),
    ),
  ]));
}

/** The way of taking three looks for the three picks that explains the most results. */
function bestOrder(
  rounds: Round[],
  lookOf: (round: Round) => string | undefined,
) {
  const looks = [...new Set(rounds.map(lookOf))];
  const decided = rounds.filter(decision);
  if (looks.length > 3 || looks.length < 2 || decided.length < 30) {
    return undefined;
  }
  return best(
    ORDERS.map((order) => {
      const pickOf = (round: Round) =>
        PICKS[Number(order[looks.indexOf(lookOf(round))])];
      const fitting = decided.filter((round) =>
        winnerOf(round.player!, pickOf(round)) === decision(round)
      );
      return { pickOf, fit: fitting.length / decided.length };
    }),
    ({ fit }) => fit,
  );
}

/** Either one picture stands for two picks, or the pictures have changed places. */
function findMispictured(
  rounds: Round[],
  pictured: Map<Round, Pick>,
): Round[] {
  const decided = rounds.filter((round) =>
    pictured.has(round) && decision(round)
  );
  const isOff = (round: Round) => impliedPick(round) !== pictured.get(round);
  const isAmbiguous = [
    ...groupBy(decided, (round) => `${round.player} ${pictured.get(round)}`)
      .values(),
  ]
    .filter((group) =>
      [...groupBy(group, decision).values()].filter(({ length }) => length >= 3)
        .length > 1
    )
    .length > 1;
  const isReordered =
    bestOrder(decided, (round) => pictured.get(round))?.fit === 1;
  return (isAmbiguous || isReordered) && isHabit(decided, impliedPick, isOff)
    ? decided.filter(isOff)
    : [];
}

/** All of a pick's results are another pick's, and no picture of it shows as the player's. */
function findMisheard(
  rounds: Round[],
  shown: (round: Round) => Pick | undefined,
): Reading["misheard"] {
  const groups = groupBy(
    rounds.filter((round) => shown(round) && decision(round)),
    ({ player }) => player!,
  );
  const playedAs = new Map([...groups].map(([pick, group]) => [
    pick,
    new Set(group.map(shown)).size > 1 && group.length >= 10
      ? PICKS.find((as) =>
        group.every((round) => winnerOf(as, shown(round)!) === decision(round))
      )
      : undefined,
  ]));
  const misheard = [...playedAs].filter(([pick, as]) =>
    as && as !== pick && playedAs.get(as) === as &&
    !groups.get(pick)![0].steady.some((picture) => picture.pick === pick)
  );
  return misheard.length > 0 ? new Map(misheard as [Pick, Pick][]) : undefined;
}
