import type { GameExercise } from "../../../engine/exercise.ts";
import {
  MomentError,
  readMoment,
  trimMoment,
  writeMoment,
} from "../../../engine/moment.ts";
import { variantPath } from "../../../engine/links.ts";
import { linkOrigin } from "../../page/page_data.ts";
import type { Player } from "../../player/player.ts";
import { copyText } from "./clipboard.ts";

/** Pauses, and gives the address of this moment. If it is past the limits, the page says so instead. */
export async function momentPath(
  player: Player,
  exercise: GameExercise,
): Promise<string | undefined> {
  player.pause();
  const recording = await player.record();
  try {
    const fragment = writeMoment(
      exercise,
      recording,
    );
    return `${
      variantPath(exercise, { ...recording, hideCode: player.page.hideCode })
    }#${fragment}`;
  } catch (error) {
    if (!(error instanceof MomentError)) throw error;
    player.setNotice(error.message);
  }
}

export async function copyMoment(
  player: Player,
  exercise: GameExercise,
): Promise<void> {
  const path = await momentPath(player, exercise);
  if (!path) return;
  const url = linkOrigin(player.page) + path;
  const { position } = player.value.snapshot;
  player.setMomentLink({ url, position, copied: await copyText(url) });
}

export function openMoment(
  player: Player,
  exercise: GameExercise,
  fragment: string,
): void {
  try {
    player.open(
      readMoment(
        exercise,
        player.value.setup,
        trimMoment(fragment),
      ),
      true,
    );
  } catch (error) {
    if (!(error instanceof MomentError)) throw error;
    // A game in progress is worth more than a bad paste.
    const isPlaying = player.value.ready;
    if (!isPlaying) player.begin();
    const outcome = isPlaying
      ? "Your game is unchanged."
      : "Here is the game from its start instead.";
    player.setNotice(`${error.message} ${outcome}`);
  }
}
