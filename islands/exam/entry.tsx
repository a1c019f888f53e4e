import { hydrate } from "preact";
import type { PaperPageData } from "../check/page_data.ts";
import { islandRoot, readPageData } from "../page/page_data.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import { ExamIsland } from "./ExamIsland.tsx";
import { ExamState } from "./state.ts";

hydrate(
  <ExamIsland state={new ExamState(readPageData<PaperPageData>())} />,
  islandRoot("stage")!,
);
guardPresses();
