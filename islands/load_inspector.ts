import type { InspectorBundle, Player } from "./player.ts";

/** Loads and hydrates the inspector, once. After a failure it waits to be told to retry. */
export function loadInspector(player: Player): Promise<InspectorBundle> {
  return player.inspector ??= importUntilLoaded(player).then((bundle) => {
    bundle.mount(player, bundle.exercise);
    return bundle;
  });
}

async function importUntilLoaded(player: Player): Promise<InspectorBundle> {
  for (let attempt = 0;; attempt++) {
    try {
      // Browsers remember a failed import, so each retry needs an address of its own.
      return await import(
        player.page.files.inspector + (attempt ? `?retry=${attempt}` : "")
      );
    } catch {
      await new Promise<void>((retryInspector) =>
        player.update({ retryInspector })
      );
      player.update({ retryInspector: undefined });
    }
  }
}
