import { type ComponentType, hydrate } from "preact";
import type { Game } from "../../engine/game.ts";
import type { Fields } from "../../engine/settings.ts";
import { startPage } from "../page/start.ts";
import { connectPageLoop } from "../player/page_loop.ts";
import type { Player } from "../player/player.ts";

export type ElementStage<State> = ComponentType<{ player: Player<State> }>;

/** Starts a game that is made of elements. It has no clock, and so needs no worker. */
export function startElements<State>(
  { game, fields }: { game: Game<State>; fields: Fields },
  Stage: ElementStage<State>,
): void {
  startPage<State>({
    fields,
    connect: ({ receive }) => connectPageLoop(game, receive),
    mount: (player, root) => hydrate(<Stage player={player} />, root),
  });
}
