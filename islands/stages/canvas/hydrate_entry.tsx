import { hydrate } from "preact";
import type { Controls } from "../../../engine/exercise.ts";
import type { Player } from "../../player/player.ts";
import { CanvasStage } from "./CanvasStage.tsx";

export function hydrateStage(
  player: Player,
  controls: Controls,
  root: HTMLElement,
): void {
  hydrate(<CanvasStage player={player} controls={controls} />, root);
}
