import type { Game } from "../engine/game.ts";
import type { Scene } from "../engine/shapes.ts";
import { Loop } from "./loop.ts";
import type { WorkerMessage } from "./protocol.ts";

/** The body of every canvas game's worker. The build makes an entry point for each. */
export function runWorker(game: Game, scene: Scene): void {
  // Bound here so that a worker with no frame callback fails at once, and the page takes over.
  const requestFrame = requestAnimationFrame.bind(self);
  const loop = new Loop(game, {
    reply: (reply) => postMessage(reply),
    requestFrame,
  });
  addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
    if (data.type === "canvas") loop.paintOn(data.canvas, scene);
    else loop.handle(data);
  });
}
