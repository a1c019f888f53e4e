import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  type Desktop,
  type DesktopInput,
  MOST_OPEN,
} from "../../../exercises/windows/rules.ts";
import type { Player } from "../../player/player.ts";
import { useStore } from "../../player/hooks.ts";
import { GameWindow } from "../GameWindow.tsx";
import { MessageBox } from "../../ui/MessageBox.tsx";
import { ChildWindow } from "./ChildWindow.tsx";
import { MainForm } from "./MainForm.tsx";
import { useMessageBox } from "../use_message_box.ts";

export function WindowsStage(
  { player }: { player: Player<Desktop> },
): JSX.Element {
  const view = useStore(player);
  const { windows } = view.snapshot.state;
  const [box, setBox] = useMessageBox<"limit">(player);
  const send = (input: DesktopInput): void => player.input(input);
  const createButton = useRef<HTMLButtonElement>(null);

  function create(): void {
    if (player.value.snapshot.state.windows.length === MOST_OPEN) {
      setBox("limit");
    }
    send({ type: "create" });
  }

  // The elements stay in order of title and z-index stacks them, as moving one would drop its focus.
  const layered = windows.map((window, layer) => ({ window, layer })).sort((
    a,
    b,
  ) => a.window.title - b.window.title);
  return (
    <GameWindow player={player} view={view} class="windows">
      <div class="workspace">
        <MainForm
          disabled={!view.ready}
          buttonRef={createButton}
          onCreate={create}
        />
        <div class="desktop" role="group" aria-label="Desktop">
          {windows.length === 0 && <p class="hint">New windows open here.</p>}
          {layered.map(({ window, layer }) => (
            <ChildWindow
              key={window.title}
              {...window}
              layer={layer}
              isOnTop={layer === windows.length - 1}
              send={send}
              lastResort={createButton}
            />
          ))}
        </div>
      </div>
      {box && (
        <MessageBox
          title="Create"
          onClose={() => setBox(undefined)}
        >
          The limit of {MOST_OPEN}{" "}
          open windows is reached. Close one to make room for another.
        </MessageBox>
      )}
    </GameWindow>
  );
}
