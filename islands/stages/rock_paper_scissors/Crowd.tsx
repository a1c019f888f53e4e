import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type {
  Match,
  Sound,
} from "../../../exercises/rock-paper-scissors/rules.ts";
import type { Player } from "../../player/player.ts";
import { usePreference } from "../../page/preferences.ts";
import { Switch } from "../../ui/Switch.tsx";
import { Speaker } from "./speaker.ts";

const CAPTIONS: Record<Sound, string> = {
  groan: "The crowd groans.",
  cheer: "The crowd cheers and claps.",
  yawn: "The crowd yawns and murmurs.",
};

/** Plays each round's sound, and captions it. */
export function Crowd(
  { player, disabled }: { player: Player<Match>; disabled: boolean },
): JSX.Element {
  const speaker = useMemo(() => new Speaker(), []);
  const [muted, setMuted] = usePreference("mute");
  const [caption, setCaption] = useState("");
  const url = (sound: string): string => player.page.files[`${sound}.mp3`];

  useLayoutEffect(() => {
    if (!muted && !disabled) {
      Object.keys(CAPTIONS).forEach((sound) => speaker.preload(url(sound)));
    }
    const stopListening = player.onSnapshot(
      async ({ fresh, state: { sound } }) => {
        setCaption(sound ? CAPTIONS[sound] : "");
        // Seeking leaves `fresh` empty, so it shows a round's caption and plays nothing.
        const isNewRound = fresh.some(({ rule }) => rule === "R7");
        speaker.stop();
        if (isNewRound && sound && !muted && !await speaker.play(url(sound))) {
          setCaption(
            `${CAPTIONS[sound]} (No sound this time; Go will try again.)`,
          );
        }
      },
    );
    return () => {
      stopListening();
      speaker.stop();
    };
  }, [muted, disabled]);

  return (
    <div class="crowd">
      <p class="caption">{caption}</p>
      <Switch label="Mute" on={muted} disabled={disabled} onChange={setMuted} />
    </div>
  );
}
