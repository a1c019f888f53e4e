import type { Game } from "../../engine/game.ts";
import type { Scene } from "../../engine/shapes.ts";
import { Loop } from "../../workers/loop.ts";
import type { Receive, Send } from "./connection.ts";

/** Runs a game's loop on the page's own thread, just as a worker would. */
export function connectPageLoop(
  game: Game,
  receive: Receive,
  painting?: { canvas: HTMLCanvasElement; scene: Scene },
): Send {
  const loop = new Loop(game, {
    // Copied as a worker's message is, since the rules change their state in place.
    reply: (reply) => receive(structuredClone(reply)),
    requestFrame: (callback) => requestAnimationFrame(callback),
  });
  if (painting) {
    // A page's canvas has all of an offscreen one's methods that the painter uses.
    loop.paintOn(painting.canvas as unknown as OffscreenCanvas, painting.scene);
  }
  return (request) => loop.handle(request);
}
