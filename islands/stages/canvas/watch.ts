// Tells the loop what only the page can see.
import type { Controls } from "../../../engine/exercise.ts";
import type { Player } from "../../player/player.ts";

/** Keeps the canvas at one pixel per device pixel. `room` is as big as a new game could be. */
export function watchSize(
  player: Player,
  controls: Controls,
  surface: HTMLElement,
  room: HTMLElement,
): void {
  function measure(): void {
    const space = room.getBoundingClientRect();
    if (space.height > 0) {
      const scale = space.height /
        controls.size(player.value.snapshot.state).height;
      player.setRoom(Math.floor(space.width / scale));
    }
    const { width, height } = surface.getBoundingClientRect();
    if (width === 0) return;
    const toPixels = (length: number): number =>
      Math.max(1, Math.round(length * devicePixelRatio));
    player.setLook({
      pixels: { width: toPixels(width), height: toPixels(height) },
    });
  }

  // Zooming, or moving to another display, can change the ratio and leave the size alone.
  function watchRatio(): void {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      watchRatio,
      { once: true },
    );
  }

  const observer = new ResizeObserver(measure);
  observer.observe(surface);
  observer.observe(room);
  watchRatio();
}

/** A game out of sight does no work. One that needs a player also stays paused for their return. */
export function watchVisibility(player: Player): void {
  const needsPlayer = player.initial.snapshot.phase === "ready";
  let isInFrame = true;

  function report(): void {
    if (document.hidden && needsPlayer) player.pause();
    player.setVisible(isInFrame && !document.hidden);
  }

  document.addEventListener("visibilitychange", report);
  if (document.hidden) report();
  // A frame that its page hides or scrolls away gets no visibility event.
  if (self !== top) {
    new IntersectionObserver((entries) => {
      isInFrame = entries.at(-1)!.isIntersecting;
      report();
    }).observe(player.landmarks.play.current!);
  }
}
