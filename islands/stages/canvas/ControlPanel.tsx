import type { JSX } from "preact";
import type { Action } from "../../../engine/exercise.ts";
import type { StageProps } from "./props.ts";
import { Live } from "../../ui/Live.tsx";

const PLAYER_ACTIONS = {
  play: "play",
  pause: "togglePause",
  newGame: "newGame",
  exit: "exit",
} as const;

export function ControlPanel(
  { player, view, controls }: StageProps,
): JSX.Element | null {
  const { state, phase, paused } = view.snapshot;
  const buttons = Object.entries(controls.buttons);
  if (buttons.length === 0) return null;

  function perform(action: Action): void {
    if (typeof action === "string") player[PLAYER_ACTIONS[action]]();
    else player.input(action);
  }

  return (
    <div class="control-panel">
      <div class="buttons">
        {buttons.map(([label, action]) => (
          <button
            key={label}
            type="button"
            class={action === "play" && phase === "ready"
              ? "primary"
              : undefined}
            data-button={label}
            aria-pressed={action === "pause"
              ? paused && phase !== "over"
              : undefined}
            disabled={!view.ready}
            onClick={() => perform(action)}
          >
            {label}
          </button>
        ))}
      </div>
      {controls.readouts && (
        <dl class="readouts">
          {Object.entries(controls.readouts(state)).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <Live text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
