// A canvas game's worker.
import { game } from "this-exercise/game.ts";
import { scene } from "this-exercise/scene.ts";
import { Loop } from "./loop.ts";
import type { WorkerMessage } from "./protocol.ts";

const loop = new Loop(game, {
  reply: (reply) => postMessage(reply),
  // Bound here so that a worker with no frame callback fails at once, and the page takes over.
  requestFrame: requestAnimationFrame.bind(self),
});

addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
  if (data.type === "canvas") loop.paintOn(data.canvas, scene);
  else loop.handle(data);
});
