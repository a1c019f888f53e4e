import { hydrate } from "preact";
import { islandRoot, readPageData } from "../page/page_data.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import { CheckIsland } from "./CheckIsland.tsx";
import type { CheckPageData } from "./page_data.ts";
import { CheckState } from "./state.ts";

const state = new CheckState(readPageData<CheckPageData>());
hydrate(<CheckIsland state={state} />, islandRoot("stage")!);
guardPresses();
state.resume();
