import type { JSX } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { emptyRecording } from "../../engine/game.ts";
import { Run } from "../../engine/run.ts";
import { attemptScenario, recordScenario } from "../../engine/scenario.ts";
import type { Settings } from "../../engine/settings.ts";
import { stageOf } from "../../islands/stages/mod.tsx";
import type { Site } from "../site.ts";
import { SceneSvg } from "./SceneSvg.tsx";

interface Props {
  site: Site;
  exercise: Exercise;
  settings: Settings;
  seed?: number;
  /** Fills a small card, cropping if need be. Otherwise it is whole, and described. */
  isThumbnail?: boolean;
}

/** A picture of an exercise in play. */
export function Portrait(
  {
    site,
    exercise,
    settings,
    seed,
    isThumbnail,
  }: Props,
): JSX.Element {
  const { slug, title, game, canvas, fields } = exercise;
  const label = isThumbnail ? undefined : `${title}, in play`;
  const { shared } = site.manifest;
  if (canvas) {
    const request = {
      game,
      fields,
      settings,
      room: isThumbnail ? 320 : 720,
      ...canvas.portrait,
    };
    // A stated seed must show its own game, even if that is only its first state.
    const recording = seed === undefined
      ? recordScenario(request)
      : attemptScenario(request, { seed, settings }) ??
        emptyRecording({ seed, settings });
    const { state } = new Run(game, recording).replay(
      recording,
      recording.length,
    );
    return (
      <SceneSvg
        scene={canvas.scene}
        state={state}
        fit={isThumbnail ? "xMidYMid slice" : undefined}
        label={label}
      />
    );
  }
  const { Portrait } = stageOf(exercise);
  if (Portrait) return <Portrait files={shared} label={label} />;
  return (
    <img
      src={shared[`${slug}.svg`]}
      alt={label ?? ""}
      width={320}
      height={200}
    />
  );
}
