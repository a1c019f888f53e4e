import type { Recording } from "../../engine/game.ts";
import type { Marks } from "../../workers/protocol.ts";
import type { AnyPlayer } from "./player.ts";

const NO_MARKS: Marks = { marked: undefined, named: undefined };

/** Marks the example's last moment only, until something else is shown. */
export function markAtEnd(
  player: AnyPlayer,
  recording: Recording,
  marksOn: (state: unknown) => Marks,
): void {
  const { shown } = player.value;
  let isMarked = false;
  function mark(): void {
    const { position, state, example } = player.value.snapshot;
    const isShown = player.value.shown === shown;
    const shouldMark = isShown && example?.hasStrayed === false &&
      position === recording.length;
    if (shouldMark || isMarked) {
      player.setLook({ ...NO_MARKS, ...shouldMark && marksOn(state) });
    }
    isMarked = shouldMark;
    if (!isShown) stop();
  }
  const stop = player.subscribe(mark);
  mark();
}
