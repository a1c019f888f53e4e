import { hydrate } from "preact";
import type { Controls } from "../../engine/exercise.ts";
import { islandRoot, readPageData } from "../page_data.ts";
import { Player } from "../player.ts";
import { startGame } from "../start_game.ts";
import { CanvasStage } from "./CanvasStage.tsx";
import { connectWorker } from "./connect.ts";
import { watchSize, watchVisibility } from "./watch.ts";

/** The body of every canvas game's script. The build makes an entry point for each. */
export function start(controls: Controls): void {
  const player = new Player(readPageData());
  const root = islandRoot("stage")!;
  const surface = root.querySelector<HTMLElement>(".surface")!;
  // The worker goes first, so that it starts up while the page hydrates.
  connectWorker(player, surface);
  watchSize(player, controls, surface, root.querySelector(".room")!);
  watchVisibility(player, surface);
  startGame(player, controls.keys);
  hydrate(<CanvasStage player={player} controls={controls} />, root);
}
