import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "../../../engine/exercise.ts";
import type { Player } from "../../player/player.ts";
import { useStore } from "../../player/hooks.ts";
import { GameWindow } from "../GameWindow.tsx";
import { ControlPanel } from "./ControlPanel.tsx";
import { ResizeHandle } from "./ResizeHandle.tsx";
import { Screen } from "./Screen.tsx";
import { Live } from "../../ui/Live.tsx";

interface Props {
  player: Player;
  controls: Controls;
  /** The first picture as SVG. Only the server has it; hydrating leaves it in place. */
  picture?: string;
}

/** The window of any canvas game. Its text is DOM, so that it stays legible at every scale. */
export function CanvasStage(
  { player, controls, picture = "" }: Props,
): JSX.Element {
  const view = useStore(player);
  const { state, phase, paused } = view.snapshot;
  const { width, height } = controls.size(state);
  const [left, right] = controls.corners?.(state) ?? [];
  const surface = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    area.current!.style.setProperty("--width", String(width));
    area.current!.style.setProperty("--height", String(height));
  }, [width, height]);

  const sizing = controls.isFluid?.(state)
    ? "fluid"
    : controls.resize
    ? "resizable"
    : "";
  return (
    <div class="canvas-area" ref={area}>
      <div class="room" />
      <GameWindow
        player={player}
        view={view}
        class={`canvas-window ${sizing}`}
        status={paused && phase !== "over" ? "Paused" : undefined}
      >
        <div class="well">
          <Screen
            player={player}
            view={view}
            controls={controls}
            picture={picture}
            surface={surface}
          />
          <div class="corners">
            {left && (
              <p class="corner-left">
                <Live text={left} />
              </p>
            )}
            {right && <p class="corner-right" key={right}>{right}</p>}
          </div>
          {phase === "over" && (
            <div class="ending">
              <strong>Game over</strong>
              <p>
                <Live text={controls.ending?.(state) ?? ""} />
              </p>
              <button
                type="button"
                class="primary"
                ref={player.landmarks.playAgain}
                onClick={() => player.playAgain()}
              >
                Play again
              </button>
            </div>
          )}
          {controls.resize && (
            <ResizeHandle
              player={player}
              view={view}
              controls={controls}
              resizing={controls.resize}
              surface={surface}
              area={area}
            />
          )}
        </div>
        <ControlPanel player={player} view={view} controls={controls} />
      </GameWindow>
    </div>
  );
}
