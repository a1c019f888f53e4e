import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Landmarks } from "../../page/landmarks.ts";
import { Live } from "../../ui/Live.tsx";
import { useHydrated } from "../../ui/use_hydrated.ts";

export function FullScreen(
  { landmarks, disabled }: { landmarks: Landmarks; disabled?: boolean },
): JSX.Element | null {
  const [isFull, setFull] = useState(false);
  useLayoutEffect(() => {
    const follow = (): void => setFull(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    // This one stays, as full screen also ends when its element and this button are removed.
    document.addEventListener("fullscreenchange", markPage);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  function toggle(): void {
    // A page marks the element that holds both the game and its variables.
    const whole = landmarks.play.current!.closest("[data-full-screen]")!;
    const change = isFull
      ? document.exitFullscreen()
      : whole.requestFullscreen();
    // If the browser refuses, the page simply stays as it was.
    change.catch(() => {});
  }
  // An iPhone has no full screen for a part of a page, and nor has a frame that isn't allowed it.
  if (useHydrated() && !document.fullscreenEnabled) return null;
  return (
    <button
      type="button"
      disabled={disabled}
      onClick={toggle}
    >
      <Live text={isFull ? "Leave full screen" : "Full screen"} />
    </button>
  );
}

function markPage(): void {
  document.documentElement.classList.toggle(
    "full-screen",
    document.fullscreenElement !== null,
  );
}
