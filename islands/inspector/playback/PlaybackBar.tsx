import type { JSX } from "preact";
import type { View } from "../../player/view.ts";
import { Switch } from "../../ui/Switch.tsx";
import type { PanelProps } from "../props.ts";
import { Scrubber } from "./Scrubber.tsx";
import { Why } from "./Why.tsx";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const ICONS = {
  "Previous event": "M1 3h2v10H1zM9 3v10L3 8zM15 3v10L9 8z",
  "Step back": "M11 3h2v10h-2zM9.5 3v10L3 8z",
  "Play": "M4 2v12l10-6z",
  "Pause": "M3 2h4v12H3zM9 2h4v12H9z",
  "Step": "M3 3h2v10H3zM6.5 3v10L13 8z",
  "Next event": "M13 3h2v10h-2zM7 3v10l6-5zM1 3v10l6-5z",
};

export function PlaybackBar(
  { player, exercise, view }: PanelProps & { view: View },
): JSX.Element {
  const { position, length, phase, running, speed, trying } = view.snapshot;
  const { hasClock } = player.page;
  const atStart = position === 0;
  const atEnd = position === length && (!hasClock || phase === "over");

  // aria-disabled rather than disabled, which would drop the focus at either end.
  const button = (
    label: keyof typeof ICONS,
    isSpent: boolean,
    onClick: () => void,
  ): JSX.Element => (
    <button
      type="button"
      aria-disabled={isSpent}
      onClick={isSpent ? undefined : onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[label]} />
      </svg>
      <span key={label}>{label}</span>
    </button>
  );

  return (
    <fieldset
      class="bar"
      aria-label="Playback"
      disabled={!view.ready || view.exited}
    >
      <Scrubber player={player} snapshot={view.snapshot} hasClock={hasClock} />
      <div class="transport">
        {button("Previous event", atStart, () => player.move("previousEvent"))}
        {button("Step back", atStart, () => player.move("stepBack"))}
        {hasClock &&
          (running
            ? button("Pause", false, () => player.pause())
            : button("Play", atEnd, () => player.play()))}
        {button("Step", atEnd, () => player.move("step"))}
        {button("Next event", atEnd, () => player.move("nextEvent"))}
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
