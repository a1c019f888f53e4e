import { game } from "../../exercises/windows/game.ts";
import { startDomGame } from "../start_dom_game.tsx";
import { WindowsStage } from "./WindowsStage.tsx";

startDomGame(game, WindowsStage);
