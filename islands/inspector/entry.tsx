// All that a game's page loads after its first frame.
import { hydrate } from "preact";
import { exercise as thisExercise } from "this-exercise/mod.ts";
import type { GameExercise } from "../../engine/exercise.ts";
import { islandRoot } from "../page/page_data.ts";
import type { Receive, Send } from "../player/connection.ts";
import { connectPageLoop } from "../player/page_loop.ts";
import type { Player } from "../player/player.ts";
import { Sidebar } from "./panels/Sidebar.tsx";
import { Playback } from "./playback/Playback.tsx";
import { copyMoment, openMoment } from "./share/moments.ts";

const exercise = thisExercise as GameExercise;

/** What the page's first script leaves to this one, to stay small. */
export interface Inspector {
  openMoment(fragment: string): void;
  copyMoment(): Promise<void>;
  runLoopOnPage(receive: Receive, canvas: HTMLCanvasElement): Send;
}

export function mount(player: Player): Inspector {
  const sidebar = islandRoot("sidebar");
  hydrate(
    <Playback player={player} exercise={exercise} />,
    islandRoot("playback")!,
  );
  if (sidebar) {
    hydrate(<Sidebar player={player} exercise={exercise} />, sidebar);
  }
  return {
    openMoment: (fragment) => openMoment(player, exercise, fragment),
    copyMoment: () => copyMoment(player, exercise),
    runLoopOnPage: (receive, canvas) =>
      connectPageLoop(
        exercise.game,
        receive,
        exercise.canvas && { canvas, scene: exercise.canvas.scene },
      ),
  };
}
