import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type {
  MatchEvent,
  MatchInput,
} from "../../../exercises/rock-paper-scissors/rules.ts";
import type { Player } from "../../player/player.ts";
import { Menu } from "../../ui/Menu.tsx";
import { MessageBox } from "../../ui/MessageBox.tsx";

export function GameMenu(
  { player, disabled }: { player: Player; disabled: boolean },
): JSX.Element {
  const [form, setForm] = useState<"confirm" | "about">();
  const log = (event: MatchEvent): void => player.note(event);

  const items = {
    "New Game": () => setForm("confirm"),
    "About": () => {
      log({ rule: "R3" });
      setForm("about");
    },
    "Exit": () => {
      log({ rule: "R4" });
      player.exit();
    },
  };

  function onAnswer(answer: string): void {
    const input: MatchInput = { type: "newGame", seed: player.nextSeed() };
    if (answer === "Yes") player.input(input);
    else log({ rule: "R2", accepted: false });
    setForm(undefined);
  }

  return (
    <>
      <Menu label="Game" items={items} disabled={disabled} />
      {form === "confirm" && (
        <MessageBox title="New Game" question onClose={onAnswer}>
          Start a new game? This clears all statistics.
        </MessageBox>
      )}
      {form === "about" && <AboutForm onClose={() => setForm(undefined)} />}
    </>
  );
}

function AboutForm({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <MessageBox title="About" onClose={onClose}>
      <strong>Rock, paper, scissors</strong>
      <p>Rock blunts scissors, scissors cut paper, and paper wraps rock.</p>
      <p>A Windfall reference solution, with its own pictures and sounds.</p>
    </MessageBox>
  );
}
