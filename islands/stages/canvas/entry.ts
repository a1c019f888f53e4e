// A canvas game's first script. It gets the picture moving, and only then fetches Preact.
import { controls } from "this-exercise/controls.ts";
import { fields } from "this-exercise/settings.ts";
import { startPage } from "../../page/start.ts";
import { connectWorker } from "../../player/worker_loop.ts";
import type * as HydrateEntry from "./hydrate_entry.tsx";
import { watchSize, watchVisibility } from "./watch.ts";

/** These two elements are needed before Preact is there to give them a `ref`. */
function part(root: HTMLElement, name: "surface" | "room"): HTMLElement {
  return root.querySelector(`.${name}`)!;
}

startPage({
  fields,
  keys: controls.keys,

  connect: ({ page, root, receive, loadInspector }) =>
    connectWorker({
      url: page.files.worker,
      surface: part(root, "surface"),
      receive,
      fallBack: async (canvas) =>
        (await loadInspector()).runLoopOnPage(receive, canvas),
    }),

  async mount(player, root) {
    watchSize(player, controls, part(root, "surface"), part(root, "room"));
    watchVisibility(player);
    // Its chunks are asked for with it, which saves a round trip.
    const [stage] = await Promise.all(
      player.page.stageScripts.map((url) => import(url)),
    );
    (stage as typeof HydrateEntry).hydrateStage(player, controls, root);
  },
});
