import { hasModifier } from "./keys.ts";
import { whenReleased } from "./presses.ts";

export interface Offset {
  x: number;
  y: number;
}

const ARROWS: Record<string, Offset> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Claims an arrow key, and says how far it nudges: 10 pixels, or 1 with Shift. */
export function nudge(event: KeyboardEvent): Offset | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow || hasModifier(event)) {
    return undefined;
  }
  event.preventDefault();
  const distance = event.shiftKey ? 1 : 10;
  return { x: arrow.x * distance, y: arrow.y * distance };
}

/** Follows a drag from its `pointerdown`, in screen pixels. It ends unfinished if the browser cancels it. */
export function drag(
  start: PointerEvent,
  onMove: (offset: Offset) => void,
  onEnd: (isFinished: boolean) => void,
): void {
  const handle = start.currentTarget as HTMLElement;
  handle.setPointerCapture(start.pointerId);
  handle.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (pointerId === start.pointerId) {
      onMove({ x: clientX - start.clientX, y: clientY - start.clientY });
    }
  };
  whenReleased(start, (isFinished) => {
    handle.onpointermove = null;
    onEnd(isFinished);
  });
}
