import type { GameExercise, Rule } from "../../../engine/exercise.ts";
import {
  emptyRecording,
  type Recording,
  type RuleEvent,
} from "../../../engine/game.ts";
import { Run } from "../../../engine/run.ts";
import { recordScenario } from "../../../engine/scenario.ts";
import { type Settings, spell } from "../../../engine/settings.ts";
import type { Player } from "../../player/player.ts";
import { markAtEnd } from "../../player/mark.ts";

/** Plays a rule's scenario, points at its part of the exercise, or both, in a game of its own. */
export function showMe(
  player: Player,
  exercise: GameExercise,
  { id, scenario, pointer }: Rule,
  origin: HTMLElement,
): void {
  const shown = {
    rule: id,
    origin,
    caption: pointer?.caption,
    at: pointer?.at,
  };
  if (!scenario) return player.show(shown, emptyRecording(player.value.setup));

  const { settings } = player.value.setup;
  const recording = recordScenario({
    ...exercise,
    rule: id,
    scenario,
    settings,
    room: player.room,
  });
  const caption = (shown.caption ?? outcome(exercise, recording, id)) +
    differences(settings, recording.settings);
  player.show({ ...shown, caption, hasScenario: true }, recording);
  const area = pointer?.area;
  if (area) markAtEnd(player, recording, (state) => ({ marked: area(state) }));
}

/** What the log says the last time that the rule applies in the example. */
function outcome(
  { game, explain }: GameExercise,
  recording: Recording,
  rule: string,
): string {
  const events: RuleEvent[] = [];
  new Run(game, recording, ({ event }) => events.push(event)).replay(
    recording,
    recording.length,
  );
  return explain(events.findLast((event) => event.rule === rule)!);
}

function differences(own: Settings, example: Settings): string {
  const changed = Object.keys(example).filter((name) =>
    example[name] !== own[name]
  )
    .map((name) => `\`${name}\` is ${spell(example[name] ?? "automatic")}`);
  if (changed.length === 0) return "";
  return ` In this example, ${new Intl.ListFormat("en-GB").format(changed)}.`;
}
