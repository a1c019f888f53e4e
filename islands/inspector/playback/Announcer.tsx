import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RuleEvent } from "../../../engine/game.ts";
import type { PanelProps } from "../props.ts";

const QUIET_MS = 1000;

/** Tells a screen reader what happens, at most once a second. */
export function Announcer({ player, exercise }: PanelProps): JSX.Element {
  const [speech, setSpeech] = useState({ text: "", count: 0 });

  useLayoutEffect(() => {
    let waiting: RuleEvent[] = [];
    let isQuiet = true;
    let lastPosition = player.value.snapshot.position;

    function speak(): void {
      isQuiet = waiting.length === 0;
      if (isQuiet) return;
      const text = waiting.map(exercise.explain).join(" ");
      setSpeech(({ count }) => ({ text, count: count + 1 }));
      waiting = [];
      setTimeout(speak, QUIET_MS);
    }

    return player.onSnapshot(({ fresh, latest, position, running }) => {
      const steppedOntoEvent = !running && fresh.length === 0 &&
        position !== lastPosition && latest[0]?.step === position;
      const events = steppedOntoEvent
        ? latest.map(({ event }) => event)
        : fresh.filter(({ rule }) => exercise.announced.includes(rule));
      lastPosition = position;
      // If more happens than can be spoken, the newest event of each rule is what matters.
      const isSuperseded = (old: RuleEvent): boolean =>
        steppedOntoEvent || events.some(({ rule }) => rule === old.rule);
      waiting = [...waiting.filter((old) => !isSuperseded(old)), ...events];
      if (isQuiet) speak();
    });
  }, []);

  // A new element each time, so that the same words twice running are still spoken.
  return (
    <div class="visually-hidden" role="status" data-announcer="">
      <span key={speech.count}>{speech.text}</span>
    </div>
  );
}
