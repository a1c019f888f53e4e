import type { Controls } from "../../../engine/exercise.ts";
import type { Player } from "../../player/player.ts";
import type { View } from "../../player/view.ts";

/** What each piece of a canvas game's window is given. */
export interface StageProps {
  player: Player;
  view: View;
  controls: Controls;
}
