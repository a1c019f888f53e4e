import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProgramState } from "../../checker/program_game.ts";
import type { WindowView } from "../../runtime/mod.ts";
import { frontWindow, messageBox } from "../../checker/sight/front_window.ts";
import type { View } from "../player/view.ts";
import { watchPixels } from "../stages/canvas/watch.ts";
import { Live } from "../ui/Live.tsx";
import { TitleBar } from "../ui/WindowFrame.tsx";
import type { Replayer } from "./replayer.ts";
import { useProgramInput } from "./use_program_input.ts";

/** For a phone, which has no keyboard until there is a text box. */
const TOUCH_KEYS = {
  "←": "ArrowLeft",
  "↑": "ArrowUp",
  "↓": "ArrowDown",
  "→": "ArrowRight",
  "Space": " ",
  "Enter": "Enter",
};
const PRESSABLE = ["button", "check-box", "radio-button"];

/** The canvas that the worker paints a program's window on, and all that takes input for it. */
export function ProgramScreen(
  { replayer, view }: { replayer: Replayer; view: View<ProgramState> },
): JSX.Element {
  const { state: { screen, problem }, phase } = view.snapshot;
  const window = frontWindow(screen);
  const box = messageBox(screen);
  const canvas = useRef<HTMLCanvasElement>(null);
  const input = useProgramInput(replayer);
  useLayoutEffect(() => {
    replayer.paintOn(canvas.current!.transferControlToOffscreen());
    return watchPixels(replayer, canvas.current!);
  }, []);

  // A closed program keeps its last size, so that the bar below doesn't jump.
  const size = useRef({ width: 400, height: 300 });
  if (window) size.current = window;
  const { width, height } = size.current;
  return (
    <>
      <div
        class="well"
        style={{
          "--width": Math.max(1, width),
          "--height": Math.max(1, height),
        }}
      >
        <div
          class="screen"
          ref={replayer.landmarks.screen}
          role="application"
          aria-label="The program. While it plays, it takes every key but Tab."
          tabIndex={0}
          data-pressable=""
          data-live={view.snapshot.running && !view.shown || undefined}
          {...input.screen}
        >
          <canvas ref={canvas} role="img" aria-label={describe(window)} />
        </div>
        {box && (
          <div
            class="window program-message"
            role="group"
            aria-label="Message box"
          >
            <TitleBar title={box.title} />
            <p>
              <Live
                text={box.controls.filter(({ kind }) => kind === "label").map((
                  { text },
                ) => text).join(" ")}
              />
            </p>
            <Buttons window={box} onPress={input.press} />
          </div>
        )}
        {phase === "over" && !view.shown && (
          <p class="ending" role="status">
            <Live
              text={problem
                ? `${problem.file}, line ${problem.line}: ${problem.message}`
                : "The program has ended."}
            />
          </p>
        )}
      </div>
      {window && (
        <div class="program-buttons">
          <Buttons window={window} onPress={input.press} />
        </div>
      )}
      {!view.shown && (
        <div class="touch-keys" role="group" aria-label="Keys">
          {Object.entries(TOUCH_KEYS).map(([label, key]) => (
            <button
              key={key}
              type="button"
              aria-label={key.trim() || label}
              onClick={() => input.tapKey(key)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** A window's buttons as real ones, for the keyboard and for screen readers. */
function Buttons(
  { window, onPress }: { window: WindowView; onPress(control: number): void },
): JSX.Element {
  return (
    <div class="answers">
      {window.controls.filter(({ kind, visible }) =>
        visible && PRESSABLE.includes(kind)
      ).map((control) => (
        <button
          key={control.id}
          type="button"
          aria-disabled={!control.enabled}
          onClick={() => onPress(control.id)}
        >
          <Live text={control.text || "A button with no text"} />
        </button>
      ))}
    </div>
  );
}

function describe(window?: WindowView): string {
  if (!window) return "No window is open.";
  const controls = window.controls.filter(({ visible }) => visible);
  const texts = [
    ...window.shapes,
    ...controls,
    ...controls.flatMap(({ shapes }) => shapes),
  ]
    .flatMap((one) => "text" in one && one.text ? [one.text] : []);
  const says = texts.length > 0
    ? ` It says: ${[...new Set(texts)].slice(-20).join(", ")}.`
    : "";
  return `A window of ${window.width} by ${window.height}.${says}`;
}
