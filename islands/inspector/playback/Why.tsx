import type { JSX } from "preact";
import type { GameExercise } from "../../../engine/exercise.ts";
import type { Entry } from "../../../engine/run.ts";
import type { View } from "../../player/view.ts";
import { RuleSentence } from "../RuleSentence.tsx";

/** The one sentence that best explains the present moment. */
export function Why(
  { exercise, view }: { exercise: GameExercise; view: View },
): JSX.Element {
  const entry = headline(exercise, view);
  if (!entry) {
    return (
      <p class="why">
        As you play, the last rule that applied is explained here.
      </p>
    );
  }
  return (
    <p class="why" key="sentence">
      <RuleSentence
        id={entry.event.rule}
        text={exercise.explain(entry.event)}
      />
    </p>
  );
}

function headline(
  { game }: GameExercise,
  { snapshot, shown }: View,
): Entry | undefined {
  const { log, latest, position, running } = snapshot;
  const past = log.filter(({ step, isNote }) => step <= position && !isNote);
  const note = log.findLast(({ step, isNote }) => isNote && step === position);
  // Someone who pauses wants to read what has just happened, not that they paused.
  if (
    note && JSON.stringify(note.event) !== JSON.stringify(game.notes?.paused)
  ) return note;
  // Routine events are worth a sentence only when the game stands on one.
  const candidates = !running && latest[0]?.step === position
    ? latest
    : past.filter(({ step }) => step === past.at(-1)!.step);
  return candidates.find(({ event }) => event.rule === shown?.rule) ??
    candidates.findLast(({ event }) => game.notable.includes(event.rule)) ??
    candidates.at(-1);
}
