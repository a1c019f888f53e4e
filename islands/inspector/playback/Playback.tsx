import type { JSX } from "preact";
import { useStore } from "../../player/hooks.ts";
import { Announcer } from "./Announcer.tsx";
import { OverlaySwitches } from "./OverlaySwitches.tsx";
import { PlaybackBar } from "./PlaybackBar.tsx";
import type { PanelProps } from "../props.ts";
import { ShownBanner } from "./ShownBanner.tsx";
import { Tools } from "./Tools.tsx";

/** All that sits under a game's window. */
export function Playback(props: PanelProps): JSX.Element {
  const { player, exercise } = props;
  const view = useStore(player);
  return (
    <>
      {view.shown && (
        <ShownBanner
          shown={view.shown}
          label="Back to my game"
          hasStrayed={view.snapshot.example?.hasStrayed}
          landmarks={player.landmarks}
          onClose={() => player.stopShowing()}
        />
      )}
      <PlaybackBar {...props} view={view} />
      {exercise.canvas && (
        <OverlaySwitches player={player} canvas={exercise.canvas} view={view} />
      )}
      <Tools {...props} view={view} />
      <Announcer {...props} />
    </>
  );
}
