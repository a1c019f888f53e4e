import type { Exercise } from "../../engine/exercise.ts";
import { MomentError, readMoment, writeMoment } from "../../engine/moment.ts";
import { begin, open } from "../actions.ts";
import { variantPath } from "../links.ts";
import type { Player } from "../player.ts";
import { copyText } from "./clipboard.ts";
import { linkOrigin } from "./variant.ts";

export async function copyMoment(
  player: Player,
  exercise: Exercise,
): Promise<void> {
  player.send({ type: "pause" });
  const recording = await player.record();
  try {
    const path = variantPath(exercise, {
      ...recording,
      hideCode: player.page.hideCode,
    });
    const url = `${linkOrigin(player.page)}${path}#${
      writeMoment({ ...exercise, game: exercise.game! }, recording)
    }`;
    player.update({ momentLink: { url, copied: await copyText(url) } });
  } catch (error) {
    if (!(error instanceof MomentError)) throw error;
    player.update({ notice: error.message });
  }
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
        fragment,
      ),
      true,
    );
  } catch (error) {
    if (!(error instanceof MomentError)) throw error;
    // A game in progress is worth more than a bad paste.
    const isPlaying = player.value.ready;
    if (!isPlaying) begin(player);
    player.update({
      notice: `${error.message} ${
        isPlaying
          ? "Your game is unchanged."
          : "Here is the game from its start instead."
      }`,
    });
  }
}
