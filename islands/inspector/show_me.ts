import type { Exercise, Rule } from "../../engine/exercise.ts";
import { recordScenario } from "../../engine/scenario.ts";
import type { Box } from "../../engine/shapes.ts";
import { reopen, stopShowing } from "../actions.ts";
import type { Player } from "../player.ts";

export function markArea(player: Player, marked: Box | undefined): void {
  player.send({ type: "look", look: { marked } });
}

/** Plays a rule's scenario, points at its part of the exercise, or both. */
export function showMe(
  player: Player,
  { game, fields }: Exercise,
  { id, scenario, pointer }: Rule,
): void {
  if (player.value.exited) reopen(player);
  stopShowing(player);
  const shown = {
    rule: id,
    isExample: scenario !== undefined,
    caption: pointer?.caption,
    at: pointer?.at,
  };
  player.update({ shown });
  if (!scenario) return player.send({ type: "pause" });

  const { settings } = player.value.setup;
  const recording = recordScenario({
    game: game!,
    fields,
    rule: id,
    scenario,
    settings,
    room: player.room,
  });
  if (pointer?.area) {
    // The mark shows on the example's last moment only, which is where it was measured.
    let isMarked = false;
    const stop = player.subscribe(() => {
      const { position, state } = player.value.snapshot;
      const isShown = player.value.shown === shown;
      const shouldMark = isShown && position === recording.length;
      if (shouldMark || isMarked) {
        markArea(player, shouldMark ? pointer.area!(state) : undefined);
      }
      isMarked = shouldMark;
      if (!isShown) stop();
    });
  }
  player.send({ type: "showExample", recording });
}
