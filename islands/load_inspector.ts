import type { Exercise } from "../engine/exercise.ts";
import type * as GameInspector from "./inspector/mod.tsx";
import type { Player } from "./player.ts";

/** The bundle of all that the first frame doesn't need. The build adds `exercise` to it. */
type Bundle = typeof GameInspector & { exercise: Exercise };

let loading: Promise<Bundle> | undefined;
let retry = () => {};

/** Loads and hydrates the inspector, once. After a failure it waits for `retryInspector`. */
export function loadInspector(player: Player): Promise<Bundle> {
  return loading ??= importUntilLoaded(player).then((bundle) => {
    bundle.mount(player, bundle.exercise);
    return bundle;
  });
}

export function retryInspector(): void {
  retry();
}

async function importUntilLoaded(player: Player): Promise<Bundle> {
  for (let attempt = 0;; attempt++) {
    try {
      // Browsers remember a failed import, so each retry needs an address of its own.
      return await import(
        player.page.files.inspector + (attempt ? `?retry=${attempt}` : "")
      );
    } catch {
      player.update({ inspectorFailed: true });
      await new Promise<void>((resolve) => retry = resolve);
      player.update({ inspectorFailed: false });
    }
  }
}
