import type {
  ControlKind,
  ControlView,
  Screen,
  WindowView,
} from "../../runtime/mod.ts";
import { isLevel } from "./boxes.ts";

/** Those of these kinds that are in view, in reading order. */
export function controlsIn(
  window: WindowView,
  ...kinds: ControlKind[]
): ControlView[] {
  return window.controls
    .filter(({ kind, visible, clip }) =>
      visible && kinds.includes(kind) && clip.width > 0 && clip.height > 0
    )
    .sort((a, b) => isLevel(a, b) ? a.x - b.x : a.y - b.y);
}

export function windowWithId(
  id: number | undefined,
  { windows }: Screen,
): WindowView | undefined {
  return windows.find((window) => window.id === id);
}

/** Words might be painted in a picture, where we can't read them. */
export function hasPictures({ shapes, controls }: WindowView): boolean {
  return [...shapes, ...controls.flatMap((control) => control.shapes)].some((
    { kind },
  ) => kind === "image") ||
    controls.some(({ visible, image }) => visible && image !== undefined);
}
