// Every game's page starts here.
import type { Input } from "../../engine/game.ts";
import type { Fields } from "../../engine/settings.ts";
import type * as InspectorEntry from "../inspector/entry.tsx";
import type { Receive, Send } from "../player/connection.ts";
import { Player } from "../player/player.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import { Address } from "./address.ts";
import { keepFocus } from "./focus.ts";
import { listenForKeys } from "./keys.ts";
import { islandRoot, type PageData, readPageData } from "./page_data.ts";

/** What differs between a canvas game and one that is made of elements. */
interface Stage<State> {
  connect(context: {
    page: PageData;
    root: HTMLElement;
    receive: Receive;
    loadInspector(): Promise<InspectorEntry.Inspector>;
  }): Send;
  /** Brings the stage's markup to life. */
  mount(player: Player<State>, root: HTMLElement): void;
  fields: Fields;
  keys?: Record<string, Input>;
}

export function startPage<State>(stage: Stage<State>): void {
  const page = readPageData();
  const root = islandRoot("stage")!;

  let inspector: Promise<InspectorEntry.Inspector> | undefined;
  const loadInspector = (): Promise<InspectorEntry.Inspector> =>
    inspector ??= importInspector(
      page.files.inspector,
      () => player.offerRetry(),
    )
      .then(({ mount }) => mount(player));

  const player: Player<State> = new Player(page, {
    connect: (receive) => stage.connect({ page, root, receive, loadInspector }),
    loadInspector,
  });
  player.landmarks.play.current = root.closest("div.play");
  stage.mount(player, root);
  guardPresses();
  listenForKeys(player, stage.keys);
  keepFocus(player.landmarks);

  // The inspector waits for the loop's first answer, so that it doesn't delay the first frame.
  player.subscribe(() => {
    if (player.value.ready || player.value.failure) loadInspector();
  });
  new Address(player, { slug: page.slug, fields: stage.fields }).follow();
}

async function importInspector(
  url: string,
  untilRetry: () => Promise<void>,
): Promise<typeof InspectorEntry> {
  for (let attempt = 0;; attempt++) {
    try {
      // Browsers remember a failed import, so each retry needs an address of its own.
      return await import(url + (attempt ? `?retry=${attempt}` : ""));
    } catch {
      await untilRetry();
    }
  }
}
