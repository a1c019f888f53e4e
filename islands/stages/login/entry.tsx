import { hydrate } from "preact";
import { exercise } from "../../../exercises/login/mod.ts";
import { followFormAddress } from "../../page/form_address.ts";
import { islandRoot, readPageData } from "../../page/page_data.ts";
import { guardPresses } from "../../ui/gestures/presses.ts";
import { loginIslands } from "./islands.tsx";
import { LoginState } from "./state.ts";

const state = new LoginState(readPageData());
const { stage, sidebar } = loginIslands(state);
const sidebarRoot = islandRoot("sidebar");
hydrate(stage, islandRoot("stage")!);
if (sidebarRoot) hydrate(sidebar, sidebarRoot);
guardPresses();
followFormAddress(state, exercise);
