import type { Exercise } from "../../engine/exercise.ts";
import type { Player } from "../player.ts";

/** What each panel of a game's page is given. */
export interface PanelProps {
  player: Player;
  exercise: Exercise;
}
