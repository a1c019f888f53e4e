import type { Exercise } from "../../engine/exercise.ts";
import {
  MomentError,
  readMoment,
  trimMoment,
  writeMoment,
} from "../../engine/moment.ts";
import { begin, open } from "../actions.ts";
import { variantPath } from "../links.ts";
import type { Player } from "../player.ts";
import { copyText } from "./clipboard.ts";
import { linkOrigin } from "./variant.ts";

/** Pauses, and gives the address of this moment. If it is past the limits, the page says so instead. */
export async function momentPath(
  player: Player,
  exercise: Exercise,
): Promise<string | undefined> {
  player.send({ type: "pause" });
  const recording = await player.record();
  try {
    const fragment = writeMoment(
      { ...exercise, game: exercise.game! },
      recording,
    );
    return `${
      variantPath(exercise, { ...recording, hideCode: player.page.hideCode })
    }#${fragment}`;
  } catch (error) {
    if (!(error instanceof MomentError)) throw error;
    player.update({ notice: error.message });
  }
}

export async function copyMoment(
  player: Player,
  exercise: Exercise,
): Promise<void> {
  const path = await momentPath(player, exercise);
  if (!path) return;
  const url = linkOrigin(player.page) + path;
  const { position } = player.value.snapshot;
  player.update({ momentLink: { url, position, copied: await copyText(url) } });
}

export function openMoment(
  player: Player,
  exercise: Exercise,
  fragment: string,
): void {
  try {
    open(
      player,
      readMoment(
        { ...exercise, game: exercise.game! },
        player.value.setup,
        trimMoment(fragment),
      ),
      true,
    );
  } catch (error) {
    if (!(error instanceof MomentError)) throw error;
    // A game in progress is worth more than a bad paste.
    const isPlaying = player.value.ready;
    if (!isPlaying) begin(player);
    player.update({
      isOpening: false,
      notice: `${error.message} ${
        isPlaying
          ? "Your game is unchanged."
          : "Here is the game from its start instead."
      }`,
    });
  }
}
