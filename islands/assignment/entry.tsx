import { render } from "preact";
import { islandRoot, readPageData } from "../page/page_data.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import { AuthorIsland } from "./AuthorIsland.tsx";
import type { AssignmentPageData } from "./page_data.ts";
import { AuthorState } from "./state.ts";

const state = new AuthorState(readPageData<AssignmentPageData>());
await state.resume();
const root = islandRoot("stage")!;
root.replaceChildren();
render(<AuthorIsland state={state} />, root);
guardPresses();
