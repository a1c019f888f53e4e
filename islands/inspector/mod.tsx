// The entry point of all that a game's page loads after its first frame.
import { hydrate } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { islandRoot } from "../page_data.ts";
import type { Player } from "../player.ts";
import { Playback } from "./Playback.tsx";
import { Sidebar } from "./Sidebar.tsx";

export { connectPageLoop } from "../page_loop.ts";
export { copyMoment, openMoment } from "./moments.ts";

export function mount(player: Player, exercise: Exercise): void {
  const sidebar = islandRoot("sidebar");
  hydrate(
    <Playback player={player} exercise={exercise} />,
    islandRoot("playback")!,
  );
  if (sidebar) {
    hydrate(<Sidebar player={player} exercise={exercise} />, sidebar);
  }
}
