import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lastPart, tidyPath } from "../../checker/intake/paths.ts";
import type { ProgramState } from "../../checker/program_game.ts";
import type { Sound } from "../../runtime/mod.ts";
import { usePreference } from "../page/preferences.ts";
import { Live } from "../ui/Live.tsx";
import { Speaker } from "../ui/speaker.ts";
import { Switch } from "../ui/Switch.tsx";
import type { Replayer } from "./replayer.ts";

/** How long a sound's name stays on show, on the program's own clock. */
const CAPTION_MS = 3000;
/** A sound older than this was passed over by a seek, and isn't played. */
const FRESH_MS = 600;
const USES_SOUND = /Sound(Player|File|s\.)|Minim/;

interface Props {
  replayer: Replayer;
  state: ProgramState;
  /** It is the second of two programs, and only the first is heard. */
  isBeside?: boolean;
}

/** Plays the program's sounds, and names each for those who can't hear it. */
export function ProgramSound(
  { replayer, state, isBeside }: Props,
): JSX.Element | null {
  const { sources, media = [] } = replayer.project;
  const [muted, setMuted] = usePreference(replayer.history, "mute");
  const bytesOf = ({ file }: Sound): Uint8Array | undefined =>
    media.find(({ path }) => path === file)?.bytes;

  useLayoutEffect(() => {
    if (muted || isBeside) return;
    const speaker = new Speaker();
    let before = replayer.value.snapshot;
    const stopListening = replayer.onSnapshot((now) => {
      const { sound, soundsPlayed, time } = now.state;
      const isNew = (before.running || now.trying) &&
        soundsPlayed > before.state.soundsPlayed;
      const bytes = sound && time - sound.time < FRESH_MS && bytesOf(sound);
      if (isNew || now.position < before.position) speaker.stop();
      if (isNew && bytes) speaker.play(bytes);
      before = now;
    });
    return () => {
      stopListening();
      speaker.stop();
    };
  }, [muted]);

  if (!sources.some(({ text }) => USES_SOUND.test(text))) return null;
  const { sound, time } = state;
  const isSounding = sound && time - sound.time < CAPTION_MS;
  return (
    <div class="program-sound">
      <p class={isSounding ? "sounding" : undefined}>
        <Live
          text={isSounding
            ? `♪ ${lastPart(tidyPath(sound.file))}${
              bytesOf(sound) ? "" : " (not among the files)"
            }`
            : "No sound"}
        />
      </p>
      {!isBeside && <Switch label="Mute" on={muted} onChange={setMuted} />}
    </div>
  );
}
