import type { JSX } from "preact";
import type { Move } from "../../../engine/session.ts";
import { isClosed, type View } from "../../player/view.ts";
import { Switch } from "../../ui/Switch.tsx";
import type { PanelProps } from "../props.ts";
import { Scrubber } from "./Scrubber.tsx";
import { type Label, TransportButton } from "./TransportButton.tsx";
import { Why } from "./Why.tsx";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

export function PlaybackBar(
  { player, exercise, view }: PanelProps & { view: View },
): JSX.Element {
  const { position, length, phase, running, speed, trying } = view.snapshot;
  const { hasClock } = player.page;
  const atStart = position === 0;
  const atEnd = position === length && (!hasClock || phase === "over");

  const moveButton = (
    label: Label,
    move: Move,
    isSpent: boolean,
  ): JSX.Element => (
    <TransportButton
      label={label}
      isSpent={isSpent}
      repeats
      onPress={(isRepeat) => player.move(move, isRepeat)}
    />
  );

  return (
    <fieldset
      class="bar"
      aria-label="Playback"
      disabled={!view.ready || isClosed(view)}
    >
      <Scrubber player={player} snapshot={view.snapshot} hasClock={hasClock} />
      <div class="transport">
        {moveButton("Previous event", "previousEvent", atStart)}
        {moveButton("Step back", "stepBack", atStart)}
        {hasClock && (
          <TransportButton
            label={running ? "Pause" : "Play"}
            isSpent={!running && atEnd}
            onPress={() => running ? player.pause() : player.play()}
          />
        )}
        {moveButton("Step", "step", atEnd)}
        {moveButton("Next event", "nextEvent", atEnd)}
      </div>
      {hasClock && (
        <div class="bar-options">
          <select
            aria-label="Speed"
            autocomplete="off"
            value={speed}
            onChange={(event) =>
              player.setSpeed(Number(event.currentTarget.value))}
          >
            {SPEEDS.map((option) => (
              <option key={option} value={option}>{`${option}×`}</option>
            ))}
          </select>
          <Switch
            label="Try an input"
            on={trying}
            onChange={(on) => player.setTrying(on)}
          />
        </div>
      )}
      <Why exercise={exercise} view={view} />
    </fieldset>
  );
}
