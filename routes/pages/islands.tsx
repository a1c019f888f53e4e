import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Exercise } from "../../engine/exercise.ts";
import { CanvasStage } from "../../islands/canvas/CanvasStage.tsx";
import { Playback } from "../../islands/inspector/Playback.tsx";
import { Sidebar } from "../../islands/inspector/Sidebar.tsx";
import { variantPath } from "../../islands/links.ts";
import { LoginSidebar } from "../../islands/login/LoginSidebar.tsx";
import { LoginStage } from "../../islands/login/LoginStage.tsx";
import { createLoginStore } from "../../islands/login/store.ts";
import type { PageData } from "../../islands/page_data.ts";
import { Player } from "../../islands/player.ts";
import { MatchStage } from "../../islands/rock_paper_scissors/MatchStage.tsx";
import { WindowsStage } from "../../islands/windows/WindowsStage.tsx";
import { SceneSvg } from "./SceneSvg.tsx";

type Islands = Record<"stage" | "playback" | "sidebar", JSX.Element | null>;

/** The islands of an exercise's page, as the browser will find them when it hydrates. */
export function islandsFor(exercise: Exercise, page: PageData): Islands {
  if (exercise.game) {
    const player = new Player(page);
    return {
      stage: gameStage(exercise, page),
      playback: <Playback player={player} exercise={exercise} />,
      sidebar: <Sidebar player={player} exercise={exercise} />,
    };
  }
  const store = createLoginStore(page);
  const fullPage = (
    <p class="tools">
      <a
        href={variantPath(exercise, {
          ...page.setup,
          seed: undefined,
          hideCode: page.hideCode,
        })}
        target="_blank"
      >
        Open the full page
      </a>
    </p>
  );
  return {
    stage: <LoginStage page={page} store={store} />,
    playback: page.embed ? fullPage : null,
    sidebar: <LoginSidebar page={page} store={store} exercise={exercise} />,
  };
}

function gameStage({ slug, canvas }: Exercise, page: PageData): JSX.Element {
  if (canvas) {
    const picture = renderToString(
      <SceneSvg scene={canvas.scene} state={page.first!.state} fit="none" />,
    );
    return (
      <CanvasStage
        player={new Player(page)}
        controls={canvas.controls}
        picture={picture}
      />
    );
  }
  return slug === "windows"
    ? <WindowsStage player={new Player(page)} />
    : <MatchStage player={new Player(page)} />;
}
