import { game } from "../../exercises/rock-paper-scissors/game.ts";
import { startDomGame } from "../start_dom_game.tsx";
import { MatchStage } from "./MatchStage.tsx";

startDomGame(game, MatchStage);
