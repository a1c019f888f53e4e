import type { Setup } from "../../engine/game.ts";
import { type Linked, variantPath } from "../../engine/links.ts";
import type { Player } from "../player/player.ts";
import { currentVariant } from "../player/view.ts";

/** Some social sites add the second to every link. */
const NO_MOMENT = ["", "_=_"];

/** Opens the game that the address asks for, now and whenever its fragment changes. */
export function followAddress(player: Player): void {
  addEventListener("hashchange", () => {
    // Coming Back from an anchor to a moment that was opened before must not undo the play since.
    if (!history.state?.wasOpened) openMomentInAddress(player);
  });
  if (!openMomentInAddress(player)) player.begin();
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
  player.openMoment(fragment);
  return true;
}

/** Begins a game with another seed or other settings, and makes the address follow. */
export function changeSetup(
  player: Player,
  exercise: Linked,
  changes: Partial<Setup>,
): void {
  player.begin(changes);
  const path = variantPath(exercise, currentVariant(player.page, player.value));
  const follow = (): void => history.replaceState(history.state, "", path);
  follow();
  // The entries that this page's anchors left in the history still have the old query.
  globalThis.onpopstate = () => {
    if (location.pathname + location.search !== path) follow();
  };
}
