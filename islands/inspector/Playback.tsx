import type { JSX } from "preact";
import { stopShowing } from "../actions.ts";
import { useStore } from "../hooks.ts";
import { Announcer } from "./Announcer.tsx";
import { Overlays } from "./Overlays.tsx";
import { PlaybackBar } from "./PlaybackBar.tsx";
import type { PanelProps } from "./props.ts";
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
          {...view.shown}
          onClose={() => stopShowing(player)}
        />
      )}
      <PlaybackBar {...props} view={view} />
      {exercise.canvas && <Overlays {...props} view={view} />}
      <Tools {...props} view={view} />
      <Announcer {...props} />
    </>
  );
}
