// How a round's result is settled, shown and put into words.
import type { Evidence } from "../../../checker/kit.ts";
import { type Pick, PICKS, type Winner } from "../rules.ts";
import { isIn } from "./display.ts";
import type { Round } from "./rounds.ts";

export const WINNERS: Winner[] = ["draw", "player", "computer"];
export const SPOKEN: Record<Winner, string> = {
  player: "a win for the player",
  computer: "a win for the computer",
  draw: "a draw",
};

/** Each pick beats the one before it in `PICKS`. */
export function winnerOf(player: Pick, computer: Pick): Winner {
  return WINNERS.at(PICKS.indexOf(player) - PICKS.indexOf(computer))!;
}

/** The winner, where the picks and the program's words don't disagree about it. */
export function agreedWinner(round: Round): Winner | undefined {
  const { said, due, isSilent, counted } = round;
  if (said) return said === (due ?? counted ?? said) ? said : undefined;
  return isSilent && counted !== due ? undefined : due;
}

/** Marks the result. Without one, it cites a line that the round ran, if any left a trace. */
export function onResult({ result, before, end, chancy }: Round): Evidence {
  const { frame, texts } = end;
  if (result) return { ...result.evidence, until: frame };
  const changed = texts.find((one) => !isIn(before.texts, one)) ?? chancy[0];
  return { frame, places: changed?.evidence.places ?? [frame.window.source] };
}

/** It completes "With …". */
export function pairingOf({ player, computer }: Partial<Round>): string {
  return `your ${player} against the computer's ${computer}`.toLowerCase();
}
