import type { JSX } from "preact";
import { variantPath } from "../../../engine/links.ts";
import { exercise } from "../../../exercises/login/mod.ts";
import { HowToPlay } from "../../inspector/panels/HowToPlay.tsx";
import type { Islands } from "../../page/page_data.ts";
import { LoginSidebar } from "./LoginSidebar.tsx";
import { LoginStage } from "./LoginStage.tsx";
import type { LoginState } from "./state.ts";

export function loginIslands(state: LoginState): Islands {
  const { page } = state;
  return {
    stage: <LoginStage state={state} />,
    playback: page.embed ? <FullPageLink hideCode={page.hideCode} /> : null,
    howToPlay: <HowToPlay exercise={exercise} settings={page.setup.settings} />,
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
