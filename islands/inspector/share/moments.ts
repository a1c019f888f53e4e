import type { GameExercise } from "../../../engine/exercise.ts";
import type { Recording, Setup } from "../../../engine/game.ts";
import {
  MomentError,
  readMoment,
  trimMoment,
  writeMoment,
} from "../../../engine/moment.ts";
import { fullPagePath } from "../../../engine/links.ts";
import { linkOrigin } from "../../page/page_data.ts";
import type { Player } from "../../player/player.ts";
import { currentVariant } from "../../player/view.ts";
import { copyText } from "../../ui/clipboard.ts";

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
    const path = fullPagePath(exercise, {
      ...currentVariant(player.page, player.value),
      // An example has a seed and settings of its own.
      seed: recording.seed,
      settings: recording.settings,
    });
    return `${path}#${fragment}`;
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
  const { revision } = player.value;
  player.setMomentLink({ url, revision, copied: await copyText(url) });
}

/** The run that a link's fragment holds, or a sentence that says why there is none. */
export function readFragment(
  exercise: GameExercise,
  setup: Setup,
  fragment: string,
): Recording | string {
  try {
    return readMoment(exercise, setup, trimMoment(fragment));
  } catch (error) {
    if (!(error instanceof MomentError)) throw error;
    return error.message;
  }
}
