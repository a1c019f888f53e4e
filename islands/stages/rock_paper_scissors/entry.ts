import { game } from "../../../exercises/rock-paper-scissors/game.ts";
import { startElements } from "../start_elements.tsx";
import { MatchStage } from "./MatchStage.tsx";

startElements({ game, fields: {} }, MatchStage);
