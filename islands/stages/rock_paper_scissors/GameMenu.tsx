import type { JSX } from "preact";
import type {
  MatchEvent,
  MatchInput,
} from "../../../exercises/rock-paper-scissors/rules.ts";
import type { Player } from "../../player/player.ts";
import { Menu } from "../../ui/Menu.tsx";
import { MessageBox } from "../../ui/MessageBox.tsx";
import { useMessageBox } from "../use_message_box.ts";

export function GameMenu(
  { player, disabled }: { player: Player; disabled: boolean },
): JSX.Element {
  const [form, setForm] = useMessageBox<"confirm" | "about">(player);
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
    if (answer === "Yes") startNewGame(player);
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

function startNewGame(player: Player): void {
  // A fresh seed makes it another game, so that the page and its links name the seed in use.
  if (!player.value.seedStated && !player.value.shown) player.newGame();
  const input: MatchInput = { type: "newGame", seed: player.value.setup.seed };
  player.input(input);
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
