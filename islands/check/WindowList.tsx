import type { JSX } from "preact";
import type { ProgramInput, WindowView } from "../../runtime/mod.ts";
import { nudge } from "../ui/gestures/drag.ts";
import { Live } from "../ui/Live.tsx";

interface Props {
  /** Back to front. */
  windows: WindowView[];
  disabled: boolean;
  send(input: ProgramInput): void;
  onChosen(): void;
}

/** A taskbar, so that no window is lost behind another. An arrow key on a button moves its window. */
export function WindowList(
  { windows, disabled, send, onChosen }: Props,
): JSX.Element {
  const front = windows.at(-1)!;
  const move = ({ id, x, y }: WindowView, by = { x: 0, y: 0 }): void =>
    send({ type: "move", window: id, x: x + by.x, y: y + by.y });
  return (
    <div class="window-list" role="group" aria-label="Windows">
      {windows.toSorted((a, b) => a.id - b.id).map((window) => (
        <button
          key={window.id}
          type="button"
          aria-label={`Window: ${window.title || "no title"}`}
          aria-pressed={window === front}
          disabled={disabled || !window.enabled}
          onClick={() => {
            move(window);
            onChosen();
          }}
          onKeyDown={(event) => {
            const by = nudge(event);
            if (by) move(window, by);
          }}
        >
          <Live text={window.title || "No title"} />
        </button>
      ))}
    </div>
  );
}
