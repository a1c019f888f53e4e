import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Landmarks } from "../../page/landmarks.ts";

export function FullScreen(
  { landmarks, disabled }: { landmarks: Landmarks; disabled: boolean },
): JSX.Element {
  const [isFull, setFull] = useState(false);
  useLayoutEffect(() => {
    document.addEventListener(
      "fullscreenchange",
      () => setFull(document.fullscreenElement !== null),
    );
  }, []);
  function toggle(): void {
    const change = isFull
      ? document.exitFullscreen()
      : landmarks.play.current!.requestFullscreen();
    // If the browser refuses, the page simply stays as it was.
    change.catch(() => {});
  }
  return (
    <button
      type="button"
      disabled={disabled || !document.fullscreenEnabled}
      onClick={toggle}
    >
      {isFull ? "Leave full screen" : "Full screen"}
    </button>
  );
}
