import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "../../../engine/exercise.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Size } from "../../../engine/shapes.ts";
import { drag, nudge, type Offset } from "../../ui/gestures/drag.ts";
import type { StageProps } from "./props.ts";
import { isMainPress } from "../../ui/gestures/presses.ts";

interface Props extends StageProps {
  resizing: NonNullable<Controls["resize"]>;
  surface: RefObject<HTMLElement | null>;
  /** The element whose styles size the window. */
  area: RefObject<HTMLElement | null>;
}

export function ResizeHandle(
  { player, view, controls, resizing, surface, area }: Props,
): JSX.Element {
  const { min, max, to } = resizing;
  const { state, paused, trying } = view.snapshot;
  const shown = controls.size(state);
  // Keys can come faster than the worker answers, so each builds on the size last asked for.
  const asked = useRef(shown);
  const answered = useRef(shown);
  if (!isSame(shown, answered.current) || paused && !trying) {
    asked.current = answered.current = shown;
  }

  function resize(from: Size, { x, y }: Offset, scale = 1): void {
    const side = (length: number): number =>
      clamp(Math.round(length), min, max);
    const size = {
      width: side(from.width + x / scale),
      height: side(from.height + y / scale),
    };
    if (isSame(size, asked.current)) return;
    asked.current = size;
    player.input(to(size));
  }

  // The window is normally scaled to fit. That would move the corner away from the pointer, so a
  // drag fixes the scale, and it stays fixed until the game or the page's size changes.
  const refit = (): void => area.current?.classList.remove("held");
  useLayoutEffect(refit, [view.gameId, view.shown]);
  useLayoutEffect(() => {
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, []);

  function onPointerDown(event: PointerEvent): void {
    if (!isMainPress(event)) return;
    const { classList, style } = area.current!;
    const { left, width } = surface.current!.getBoundingClientRect();
    const scale = width / shown.width;
    style.setProperty("--held-scale", `${scale}px`);
    style.setProperty(
      "--held-left",
      `${left - area.current!.getBoundingClientRect().left}px`,
    );
    classList.add("held", "dragging");
    drag(
      event,
      (offset) => resize(shown, offset, scale),
      () => classList.remove("dragging"),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const offset = nudge(event);
    if (!offset) return;
    refit();
    resize(asked.current, offset);
  }

  return (
    <button
      type="button"
      class="resize-handle"
      aria-label={`Resize the window with the arrow keys. It is ${shown.width} by ${shown.height}.`}
      title="Drag to resize"
      disabled={!view.ready}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M14 3 3 14M14 8l-6 6M14 13l-1 1" />
      </svg>
    </button>
  );
}

function isSame(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
