import type { Exercise } from "../../engine/exercise.ts";
import type { Setup } from "../../engine/game.ts";
import { begin } from "../actions.ts";
import { type Variant, variantPath } from "../links.ts";
import type { PageData } from "../page_data.ts";
import type { Player, View } from "../player.ts";

/** Where the links that we hand out begin. */
export function linkOrigin(page: PageData): string {
  return page.publicUrl ?? location.origin;
}

export function currentVariant(
  { hideCode, embed }: PageData,
  { setup, seedStated }: Pick<View, "setup" | "seedStated">,
): Variant {
  return {
    settings: setup.settings,
    seed: seedStated ? setup.seed : undefined,
    hideCode,
    embed,
  };
}

/** Begins a game with another seed or other settings, and makes the address follow. */
export function changeSetup(
  player: Player,
  exercise: Exercise,
  changes: Partial<Setup>,
): void {
  begin(player, { ...player.value.setup, ...changes });
  const path = variantPath(exercise, currentVariant(player.page, player.value));
  const follow = (): void => history.replaceState(history.state, "", path);
  follow();
  // The entries that this page's anchors left in the history still have the old query.
  globalThis.onpopstate = () => {
    if (location.pathname + location.search !== path) follow();
  };
}
