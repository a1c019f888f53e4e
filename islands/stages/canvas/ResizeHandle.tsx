import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Controls } from "../../../engine/exercise.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Size } from "../../../engine/shapes.ts";
import { drag, nudge, type Offset } from "../../ui/gestures.ts";
import type { StageProps } from "./props.ts";

interface Props extends StageProps {
  resizing: NonNullable<Controls["resize"]>;
  surface: RefObject<HTMLElement | null>;
}

export function ResizeHandle(
  { player, view, controls, resizing, surface }: Props,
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

  function onPointerDown(event: PointerEvent): void {
    const scale = surface.current!.clientWidth / shown.width;
    drag(event, (offset) => resize(shown, offset, scale));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const offset = nudge(event);
    if (offset) resize(asked.current, offset);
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
