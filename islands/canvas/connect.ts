import type { Reply, Request, WorkerMessage } from "../../workers/protocol.ts";
import { loadInspector } from "../load_inspector.ts";
import type { Player } from "../player.ts";

/** Hands a canvas to a worker. If that can't be done, the same loop runs on the page's thread. */
export function connectWorker(player: Player, surface: HTMLElement): void {
  /** What the page has asked, kept until a loop is known to have heard it. */
  let unheard: Request[] | undefined = [];
  let worker: Worker | undefined;
  player.send = (request) => {
    unheard?.push(request);
    worker?.postMessage(request);
  };

  async function fallBack(): Promise<void> {
    worker?.terminate();
    worker = undefined;
    const { connectPageLoop, exercise } = await loadInspector(player);
    // A page's canvas has all of an offscreen one's methods that the painter uses.
    const canvas = replaceCanvas(surface) as unknown as OffscreenCanvas;
    connectPageLoop(player, exercise.game!).paintOn(
      canvas,
      exercise.canvas!.scene,
    );
    unheard?.forEach(player.send);
  }

  try {
    const canvas = replaceCanvas(surface).transferControlToOffscreen();
    worker = new Worker(player.page.files.worker, { type: "module" });
    worker.postMessage({ type: "canvas", canvas } satisfies WorkerMessage, [
      canvas,
    ]);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      unheard = undefined;
      player.receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (!unheard) player.receive({ type: "failed", message: event.message });
      else if (worker) fallBack();
    };
  } catch {
    fallBack();
  }
}

/** A canvas can be transferred only once, so each attempt gets a new one. */
function replaceCanvas(surface: HTMLElement): HTMLCanvasElement {
  surface.querySelector("canvas")?.remove();
  const canvas = document.createElement("canvas");
  canvas.setAttribute("role", "img");
  return surface.appendChild(canvas);
}
