import { hydrate } from "preact";
import { islandRoot, readPageData } from "../../page/page_data.ts";
import { loginIslands } from "./islands.tsx";

const { stage, sidebar } = loginIslands(readPageData());
const sidebarRoot = islandRoot("sidebar");
hydrate(stage, islandRoot("stage")!);
if (sidebarRoot) hydrate(sidebar, sidebarRoot);
