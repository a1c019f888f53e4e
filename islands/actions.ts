// What the buttons and keys of every game do.
import { emptyRecording, type Recording } from "../engine/game.ts";
import type { Player } from "./player.ts";
import { freshSeed } from "./seed.ts";

export function open(
  player: Player,
  recording: Recording,
  paused: boolean,
): void {
  const setup = { seed: recording.seed, settings: recording.settings };
  // A game that nothing has changed keeps its `setup`, so that panels needn't render again.
  if (JSON.stringify(setup) !== JSON.stringify(player.value.setup)) {
    player.update({ setup });
  }
  player.update({
    exited: false,
    failure: undefined,
    notice: undefined,
    momentLink: undefined,
  });
  stopShowing(player);
  player.send({ type: "open", recording, paused });
}

/** Opens a game at its start. One that moves by itself waits if the visitor prefers less motion. */
export function begin(player: Player, setup = player.value.setup): void {
  const movesByItself = player.initial.snapshot.running;
  open(
    player,
    emptyRecording(setup),
    movesByItself && matchMedia("(prefers-reduced-motion: reduce)").matches,
  );
}

export function nextSeed({ value }: Player): number {
  return value.seedStated ? value.setup.seed : freshSeed();
}

export function newGame(player: Player): void {
  // An example's own "Play again" or "Clear" must not cost the student their game.
  if (player.value.shown?.isExample) return stopShowing(player);
  begin(player, { ...player.value.setup, seed: nextSeed(player) });
  // The address no longer leads to what is on show.
  if (location.hash) {
    history.replaceState(
      history.state,
      "",
      location.pathname + location.search,
    );
  }
}

export function play(player: Player): void {
  player.send({ type: "play" });
  // After the end there is nothing to start but another game.
  const playAgain = player.value.snapshot.phase === "over" &&
    document.querySelector<HTMLElement>(".ending button");
  if (playAgain) playAgain.focus();
  else focusGame();
}

/** While paused, the loop plays no ticks, so the game's clock stops with everything else. */
export function togglePause(player: Player): void {
  const { running, paused } = player.value.snapshot;
  if (running) player.send({ type: "pause" });
  else if (paused) play(player);
}

/** Hands the keys to a game that has some, so that Space doesn't press the last button again. */
export function focusGame(): void {
  document.querySelector<HTMLElement>(".screen[tabindex]")?.focus({
    preventScroll: true,
  });
}

/** Ends "Show me", and returns to the student's own game. */
export function stopShowing(player: Player): void {
  if (player.value.shown?.isExample) player.send({ type: "leaveExample" });
  player.update({ shown: undefined });
}

/** Closes the exercise's window. */
export function exit(player: Player): void {
  // Exit from an example leaves only the example.
  const wasExample = player.value.shown?.isExample;
  stopShowing(player);
  if (wasExample) return;
  player.send({ type: "pause" });
  player.update({ exited: true });
}

/** Opens the window again, on a new game. */
export function reopen(player: Player): void {
  newGame(player);
}
