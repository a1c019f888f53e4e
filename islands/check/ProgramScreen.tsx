import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProgramState } from "../../checker/program_game.ts";
import { layOut } from "../../workers/check/layout.ts";
import type { View } from "../player/view.ts";
import { ProgramControls } from "./ProgramControls.tsx";
import { ProgramPicture } from "./ProgramPicture.tsx";
import { ProgramSound } from "./ProgramSound.tsx";
import type { Replayer } from "./replayer.ts";
import { type Inspectors, useProgramInput } from "./use_program_input.ts";
import { useZoom } from "./use_zoom.ts";
import { WindowList } from "./WindowList.tsx";

/** For a phone, which has no keyboard until there is a text box. */
const TOUCH_KEYS = {
  "←": "ArrowLeft",
  "↑": "ArrowUp",
  "↓": "ArrowDown",
  "→": "ArrowRight",
  "Space": " ",
  "Enter": "Enter",
};

const WAY_OUT = "Shift+Esc leaves the program.";

interface Props extends Inspectors {
  replayer: Replayer;
  view: View<ProgramState>;
}

/** A program's picture, and all that takes input for it. */
export function ProgramScreen(
  { replayer, view, ...inspectors }: Props,
): JSX.Element {
  const { state, running } = view.snapshot;
  const { landmarks } = replayer;
  const layout = layOut(state.screen);
  const windows = layout.windows.map(({ window }) => window);
  const front = windows.at(-1);
  const input = useProgramInput(replayer, inspectors);
  const { send, takesInput } = input.line;
  const zoom = useZoom(landmarks.screen, layout.width);
  const [dragPans, setDragPans] = useState(true);
  const isZoomed = zoom.power > 1;
  return (
    <>
      <ProgramPicture
        replayer={replayer}
        state={state}
        hidesProblem={view.shown !== undefined}
        send={send}
        wellProps={input.well}
        screenProps={{
          ref: landmarks.screen,
          role: "application",
          "aria-label":
            `The program. While it plays, it takes your keys. ${WAY_OUT}`,
          tabIndex: 0,
          "data-pressable": "",
          "data-live": running && !view.shown || undefined,
          "data-pans": isZoomed && dragPans || undefined,
          ...input.screen,
        }}
      >
        <ProgramControls layout={layout} send={send} />
      </ProgramPicture>
      <div class="program-tools">
        <p class="way-out" ref={input.exit} tabIndex={-1}>{WAY_OUT}</p>
        {windows.length > 1 && (
          <WindowList
            windows={windows}
            disabled={!takesInput}
            send={send}
            onChosen={() => landmarks.focusGame()}
          />
        )}
        {isZoomed && (
          <button
            type="button"
            class="pan"
            aria-pressed={dragPans}
            onClick={() => setDragPans(!dragPans)}
          >
            Pan
          </button>
        )}
        <button
          type="button"
          aria-label="Zoom out"
          aria-disabled={!isZoomed}
          onClick={zoom.zoomOut}
        >
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={zoom.zoomIn}>
          +
        </button>
        <button
          type="button"
          aria-label="Close window"
          title="Close window"
          disabled={!takesInput || !front?.enabled || front.lacksCloseButton}
          onClick={() => {
            send({ type: "close", window: front!.id });
            landmarks.focusGame();
          }}
        >
          ×
        </button>
      </div>
      <ProgramSound replayer={replayer} state={state} />
      {!view.shown && mayReadKeys(replayer) && (
        <div class="touch-keys" role="group" aria-label="Keys">
          {Object.entries(TOUCH_KEYS).map(([label, key]) => (
            <button
              key={key}
              type="button"
              aria-label={key.trim() || label}
              onClick={() => input.keys.tap(key)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function mayReadKeys({ project }: Replayer): boolean {
  return project.sources.some(({ path, text }) =>
    !/\.(resx|Designer\.cs)$/i.test(path) && /\bkey|Key[A-Zs]/.test(text)
  );
}
