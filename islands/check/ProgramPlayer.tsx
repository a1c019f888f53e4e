import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FullScreen } from "../inspector/playback/FullScreen.tsx";
import { PlaybackBar } from "../inspector/playback/PlaybackBar.tsx";
import { RuleSentence } from "../inspector/RuleSentence.tsx";
import { useStore } from "../player/hooks.ts";
import type { View } from "../player/view.ts";
import { Live } from "../ui/Live.tsx";
import { WindowFrame } from "../ui/WindowFrame.tsx";
import { Inspection } from "../work/Inspection.tsx";
import { titleOf } from "./ProgramPicture.tsx";
import { ProgramScreen } from "./ProgramScreen.tsx";
import type { Replayer } from "./replayer.ts";
import type { Inspectors } from "./use_program_input.ts";

interface Props extends Inspectors {
  replayer: Replayer;
  /** What the page calls the program, if it has a button to play it afresh. */
  name?: string;
  /** Its worker has ended, or is busy with a newer program. */
  isInert?: boolean;
}

/** The student's program in a window, with the playback bar, its variables and its console. */
export function ProgramPlayer(
  { replayer, name, isInert, onInspect, onPoint }: Props,
): JSX.Element {
  const view = useStore(replayer);
  const { shown, snapshot: { state, example } } = view;
  useLayoutEffect(() => {
    const pauseIfHidden = (): void =>
      document.hidden ? replayer.pause() : undefined;
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () =>
      document.removeEventListener("visibilitychange", pauseIfHidden);
  }, []);

  return (
    <div class="check-player" data-full-screen="">
      <div class="check-stage" ref={replayer.landmarks.play} inert={isInert}>
        {view.failure && (
          <p class="notice" role="alert">
            Sorry: the replay stopped because of an error of ours.{" "}
            {view.failure}
          </p>
        )}
        <WindowFrame
          frameRef={replayer.landmarks.window}
          class="program-window"
          title={titleOf(state.screen)}
          ready={view.ready}
          status={isInert ? "Stopped" : statusOf(view)}
        >
          <ProgramScreen
            replayer={replayer}
            view={view}
            onInspect={onInspect}
            onPoint={onPoint}
          />
        </WindowFrame>
        <PlaybackBar player={replayer} view={view} hasEvents={false} />
        <div class="banner">
          <p>
            {shown && !example?.hasStrayed
              ? <RuleSentence id={shown.rule} text={shown.caption ?? ""} />
              : (
                <Live text="While it plays, your clicks and keys go to the program." />
              )}
          </p>
          {name && (
            <button
              type="button"
              class="primary"
              onClick={() => replayer.playFromStart()}
            >
              {`Play ${name.toLowerCase()}`}
            </button>
          )}
          <FullScreen landmarks={replayer.landmarks} />
        </div>
      </div>
      <Inspection replayer={replayer} onInspect={onInspect} />
    </div>
  );
}

function statusOf(
  { shown, snapshot: { paused, phase, example } }: View,
): string | undefined {
  if (shown && !example?.hasStrayed) {
    return shown.rule ? `Replay of ${shown.rule}` : "Replay";
  }
  return phase === "over" ? "Stopped" : paused ? "Paused" : undefined;
}
