import type { JSX } from "preact";
import { variantPath } from "../../../engine/links.ts";
import { exercise } from "../../../exercises/login/mod.ts";
import type { Islands, PageData } from "../../page/page_data.ts";
import { LoginSidebar } from "./LoginSidebar.tsx";
import { LoginStage } from "./LoginStage.tsx";
import { LoginState } from "./state.ts";

export function loginIslands(page: PageData): Islands {
  const state = new LoginState(page);
  return {
    stage: <LoginStage state={state} />,
    playback: page.embed ? <FullPageLink hideCode={page.hideCode} /> : null,
    sidebar: <LoginSidebar state={state} />,
  };
}

function FullPageLink({ hideCode }: { hideCode: boolean }): JSX.Element {
  return (
    <p class="tools">
      <a
        href={variantPath(exercise, { settings: {}, hideCode })}
        target="_blank"
      >
        Open the full page
      </a>
    </p>
  );
}
