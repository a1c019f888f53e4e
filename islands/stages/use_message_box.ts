import { useLayoutEffect, useState } from "preact/hooks";
import { useSelection } from "../player/hooks.ts";
import type { Player } from "../player/player.ts";

/** Which of a stage's message boxes is open, if any. It closes when Back brings another game. */
export function useMessageBox<Name>(
  player: Player,
): [Name | undefined, (name?: Name) => void] {
  const [name, setName] = useState<Name>();
  useLayoutEffect(() => setName(undefined), [
    useSelection(player, (view) => view.gameId),
  ]);
  return [name, setName];
}
