import type { GameExercise } from "../../engine/exercise.ts";
import type { Player } from "../player/player.ts";

/** What each panel of a game's page is given. */
export interface PanelProps {
  player: Player;
  exercise: GameExercise;
}
