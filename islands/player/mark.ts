import type { Recording } from "../../engine/game.ts";
import type { Box } from "../../engine/shapes.ts";
import type { AnyPlayer } from "./player.ts";

/** Marks an area on the example's last moment only, until something else is shown. */
export function markAtEnd(
  player: AnyPlayer,
  recording: Recording,
  area: (state: unknown) => Box | undefined,
): void {
  const { shown } = player.value;
  let isMarked = false;
  function mark(): void {
    const { position, state, example } = player.value.snapshot;
    const isShown = player.value.shown === shown;
    const shouldMark = isShown && example?.hasStrayed === false &&
      position === recording.length;
    if (shouldMark || isMarked) {
      player.setLook({ marked: shouldMark ? area(state) : undefined });
    }
    isMarked = shouldMark;
    if (!isShown) stop();
  }
  const stop = player.subscribe(mark);
  mark();
}
