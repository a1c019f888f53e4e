import type { Controls } from "../../engine/exercise.ts";
import type { Player, View } from "../player.ts";

/** What each piece of a canvas game's window is given. */
export interface StageProps {
  player: Player;
  view: View;
  controls: Controls;
}
