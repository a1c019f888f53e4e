import type { Exercise, Pointer, Rule } from "../../engine/exercise.ts";
import type { Recording, RuleEvent } from "../../engine/game.ts";
import { Run } from "../../engine/run.ts";
import { recordScenario } from "../../engine/scenario.ts";
import { type Settings, spell } from "../../engine/settings.ts";
import type { Box } from "../../engine/shapes.ts";
import { reopen, stopShowing } from "../actions.ts";
import type { Player } from "../player.ts";

export function markArea(player: Player, marked: Box | undefined): void {
  player.send({ type: "look", look: { marked } });
}

/** Plays a rule's scenario, points at its part of the exercise, or both. */
export function showMe(
  player: Player,
  exercise: Exercise,
  { id, scenario, pointer }: Rule,
): void {
  if (player.value.exited) reopen(player);
  stopShowing(player);
  if (!scenario) {
    player.update({
      shown: { rule: id, caption: pointer!.caption, at: pointer!.at },
    });
    return player.send({ type: "pause" });
  }

  const { settings } = player.value.setup;
  const recording = recordScenario({
    ...exercise,
    game: exercise.game!,
    rule: id,
    scenario,
    settings,
    room: player.room,
  });
  const caption = (pointer?.caption ?? outcome(exercise, recording, id)) +
    differences(settings, recording.settings);
  player.update({
    shown: { rule: id, isExample: true, caption, at: pointer?.at },
  });
  if (pointer?.area) markAtEnd(player, recording, pointer.area);
  player.send({ type: "showExample", recording });
}

/** What the log says the last time that the rule applies in the example. */
function outcome(
  { game, explain }: Exercise,
  recording: Recording,
  rule: string,
): string {
  const events: RuleEvent[] = [];
  new Run(game!, recording, ({ event }) => events.push(event)).replay(
    recording,
    recording.length,
  );
  return explain(events.findLast((event) => event.rule === rule)!);
}

function differences(own: Settings, example: Settings): string {
  const changed = Object.keys(example).filter((name) =>
    example[name] !== own[name]
  )
    .map((name) => `${name} = ${spell(example[name])}`);
  return changed.length > 0 ? ` This example has ${changed.join(", ")}.` : "";
}

/** Marks an area on the example's last moment only, until something else is shown. */
function markAtEnd(
  player: Player,
  recording: Recording,
  area: NonNullable<Pointer["area"]>,
): void {
  const { shown } = player.value;
  let isMarked = false;
  const stop = player.subscribe(() => {
    const { position, state } = player.value.snapshot;
    const isShown = player.value.shown === shown;
    const shouldMark = isShown && position === recording.length;
    if (shouldMark || isMarked) {
      markArea(player, shouldMark ? area(state) : undefined);
    }
    isMarked = shouldMark;
    if (!isShown) stop();
  });
}
