import { hydrate } from "preact";
import { CheckState } from "../check/state.ts";
import { islandRoot, readPageData } from "../page/page_data.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import type { RunIslandData } from "./page_data.ts";
import { RunIsland } from "./RunIsland.tsx";

const state = new CheckState(readPageData<RunIslandData>());
hydrate(<RunIsland state={state} />, islandRoot("stage")!);
guardPresses();
state.resume();
