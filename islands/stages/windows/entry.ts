import { game } from "../../../exercises/windows/game.ts";
import { startElements } from "../start_elements.tsx";
import { WindowsStage } from "./WindowsStage.tsx";

startElements({ game, fields: {} }, WindowsStage);
