import { hydrate } from "preact";
import { islandRoot, readPageData } from "../page/page_data.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import { CheckIsland } from "./CheckIsland.tsx";
import { type PaperPageData, questionPages } from "./page_data.ts";
import { CheckState } from "./state.ts";

const page = readPageData<PaperPageData>();
const state = new CheckState(questionPages(page)[0]);
hydrate(<CheckIsland page={page} state={state} />, islandRoot("stage")!);
guardPresses();
state.resume();
