import type { Controls } from "../../engine/exercise.ts";
import { islandRoot, readPageData } from "../page_data.ts";
import { Player } from "../player.ts";
import { startGame } from "../start_game.ts";
import { connectWorker } from "./connect.ts";
import type * as Stage from "./hydrate.tsx";
import { watchSize, watchVisibility } from "./watch.ts";

/**
 * The body of every canvas game's first script. It gets the picture moving and only then
 * fetches Preact, which the first frame doesn't need.
 */
export async function start(controls: Controls): Promise<void> {
  const player = new Player(readPageData());
  const root = islandRoot("stage")!;
  const surface = root.querySelector<HTMLElement>(".surface")!;
  connectWorker(player, surface);
  watchSize(player, controls, surface, root.querySelector(".room")!);
  watchVisibility(player, surface);
  startGame(player, controls.keys);

  // Its chunks are asked for with it, which saves a round trip.
  const [stage] = await Promise.all(
    player.page.stageScripts.map((url) => import(url)),
  );
  (stage as typeof Stage).hydrateStage(player, controls, root);
}
