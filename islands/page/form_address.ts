import { type Linked, variantPath } from "../../engine/links.ts";
import type { Store } from "../player/store.ts";
import type { Shown } from "../player/view.ts";
import { ExampleEntry } from "./example_entry.ts";
import type { PageData } from "./page_data.ts";
import { TabHistory } from "./tab_history.ts";

type FormState = Store<{ hideCode: boolean; shown?: Shown }> & {
  page: PageData;
  setHideCode(hideCode: boolean): void;
  show(shown?: Shown): void;
};

/** A form has no game to keep, so its history follows only "Hide the code" and "Show me". */
export function followFormAddress(state: FormState, exercise: Linked): void {
  const history = new TabHistory();
  const example = new ExampleEntry(history);
  // The server has read the first query, however it was spelt. Any other is one that we wrote.
  const firstQuery = location.search;
  const addressHidesCode = (): boolean =>
    location.search === firstQuery
      ? state.page.hideCode
      : location.search.includes("code=off");

  function follow(): void {
    const { hideCode, shown } = state.value;
    if (shown) example.add();
    if (hideCode === addressHidesCode()) return;
    const { setup: { settings }, skip } = state.page;
    history.replace(
      {},
      variantPath(exercise, { settings, skip, hideCode }) + location.hash,
    );
  }
  state.subscribe(follow);
  addEventListener("popstate", (event) => {
    const wasShowing = state.value.shown !== undefined;
    const isFromExample = example.arrive();
    const isNew = event.state === null;
    history.dropWaiting();
    history.replace(example.state);
    if (isFromExample) {
      // The two entries are one place, so the switch and the open tab stay as they are.
      event.stopImmediatePropagation();
      state.show(undefined);
      if (!wasShowing) globalThis.history.back();
      return;
    }
    const hideCode = addressHidesCode();
    if (wasShowing && !isNew) state.show(undefined);
    state.setHideCode(hideCode);
  });
}
