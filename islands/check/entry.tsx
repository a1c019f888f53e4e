import { hydrate } from "preact";
import { islandRoot, readPageData } from "../page/page_data.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import { CheckIsland } from "./CheckIsland.tsx";
import type { CheckPageData } from "./page_data.ts";
import { CheckState } from "./state.ts";

hydrate(
  <CheckIsland state={new CheckState(readPageData<CheckPageData>())} />,
  islandRoot("stage")!,
);
guardPresses();
