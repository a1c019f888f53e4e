import type { Input } from "../engine/game.ts";
import { begin } from "./actions.ts";
import { listenForKeys } from "./keys.ts";
import { loadInspector } from "./load_inspector.ts";
import type { Player } from "./player.ts";

/** Some social sites add the second to every link. */
const NO_MOMENT = ["", "_=_"];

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
  addEventListener("hashchange", () => {
    // Coming Back from an anchor to a moment that was opened before must not undo the play since.
    if (!history.state?.wasOpened) openMomentInAddress(player);
  });
  if (!openMomentInAddress(player)) begin(player);
}

/** A fragment that isn't an anchor on the page is meant as a moment, however damaged. */
function openMomentInAddress(player: Player): boolean {
  const fragment = location.hash.slice(1);
  if (NO_MOMENT.includes(fragment) || document.getElementById(fragment)) {
    return false;
  }
  const rule = document.getElementById(fragment.toUpperCase());
  if (rule) {
    location.replace(`#${rule.id}`);
    return false;
  }
  history.replaceState({ ...history.state, wasOpened: true }, "");
  player.update({ isOpening: true });
  loadInspector(player).then(({ openMoment, exercise }) =>
    openMoment(player, exercise, fragment)
  );
  return true;
}
