import { type ComponentType, hydrate } from "preact";
import type { Game } from "../engine/game.ts";
import { islandRoot, readPageData } from "./page_data.ts";
import { connectPageLoop } from "./page_loop.ts";
import { Player } from "./player.ts";
import { startGame } from "./start_game.ts";

/** Starts a game that is made of real elements and has no clock, and so needs no worker. */
export function startDomGame<State>(
  game: Game<State>,
  Stage: ComponentType<{ player: Player<State> }>,
): void {
  const player = new Player<State>(readPageData());
  connectPageLoop(player, game);
  hydrate(<Stage player={player} />, islandRoot("stage")!);
  startGame(player);
}
