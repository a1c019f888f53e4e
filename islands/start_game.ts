import type { Input } from "../engine/game.ts";
import { begin } from "./actions.ts";
import { listenForKeys } from "./keys.ts";
import { loadInspector } from "./load_inspector.ts";
import type { Player } from "./player.ts";

/** Opens the game that the address asks for, then loads the rest of the page. */
export function startGame(
  player: Player,
  gameKeys?: Record<string, Input>,
): void {
  listenForKeys(player, gameKeys);
  const stopWaiting = player.subscribe(() => {
    if (!player.value.ready && !player.value.failure) return;
    stopWaiting();
    loadInspector(player);
  });
  addEventListener("hashchange", () => openMomentInAddress(player));
  if (!openMomentInAddress(player)) begin(player);
}

/** A fragment that isn't an anchor on the page is meant as a moment, however damaged. */
function openMomentInAddress(player: Player): boolean {
  const fragment = location.hash.slice(1);
  if (!fragment || document.getElementById(fragment)) return false;
  loadInspector(player).then(({ openMoment, exercise }) =>
    openMoment(player, exercise, fragment)
  );
  return true;
}
