import { hydrate } from "preact";
import { exercise } from "../../exercises/login/mod.ts";
import { islandRoot, readPageData } from "../page_data.ts";
import { LoginSidebar } from "./LoginSidebar.tsx";
import { LoginStage } from "./LoginStage.tsx";
import { createLoginStore } from "./store.ts";

const page = readPageData();
const store = createLoginStore(page);
const sidebar = islandRoot("sidebar");
hydrate(<LoginStage page={page} store={store} />, islandRoot("stage")!);
if (sidebar) {
  hydrate(
    <LoginSidebar page={page} store={store} exercise={exercise} />,
    sidebar,
  );
}
