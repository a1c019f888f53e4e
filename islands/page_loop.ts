import type { Game } from "../engine/game.ts";
import { Loop } from "../workers/loop.ts";
import type { Player } from "./player.ts";

/** Runs a game's loop on the page's own thread, just as a worker would. */
export function connectPageLoop(player: Player, game: Game): Loop {
  const loop = new Loop(game, {
    // Copied as a worker's message is, since the rules change their state in place.
    reply: (reply) => player.receive(structuredClone(reply)),
    requestFrame: (callback) => requestAnimationFrame(callback),
  });
  player.send = (request) => loop.handle(request);
  return loop;
}
