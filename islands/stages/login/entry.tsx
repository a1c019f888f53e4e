import { hydrate } from "preact";
import { exercise } from "../../../exercises/login/mod.ts";
import { followFormAddress } from "../../page/form_address.ts";
import {
  islandRoot,
  type Islands,
  readPageData,
} from "../../page/page_data.ts";
import { guardPresses } from "../../ui/gestures/presses.ts";
import { loginIslands } from "./islands.tsx";
import { LoginState } from "./state.ts";

const state = new LoginState(readPageData());
// It must hear "popstate" before the tabs do.
followFormAddress(state, exercise);
for (const [name, island] of Object.entries(loginIslands(state))) {
  const root = islandRoot(name as keyof Islands);
  if (root && island) hydrate(island, root);
}
guardPresses();
