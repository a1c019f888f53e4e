import { useRef } from "preact/hooks";
import { isMainPress, whenReleased } from "./presses.ts";

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 50;

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
  onContextMenu(event: Event): void;
}

/** A button's handlers that call `act` for a click, and again and again while it is held down. */
export function useHold(act: (isRepeat: boolean) => void): Handlers {
  const hold = useRef({ act, isDown: false, hasRepeated: false }).current;
  hold.act = act;
  return {
    onPointerDown(event: PointerEvent): void {
      if (!isMainPress(event)) return;
      Object.assign(hold, { isDown: true, hasRepeated: false });
      let timer = setTimeout(function repeat(): void {
        hold.act(hold.hasRepeated);
        hold.hasRepeated = true;
        timer = setTimeout(repeat, REPEAT_MS);
      }, FIRST_REPEAT_MS);
      whenReleased(event, () => {
        clearTimeout(timer);
        hold.isDown = false;
      });
    },
    onClick({ detail }: MouseEvent): void {
      const endsHold = hold.hasRepeated && detail > 0;
      if (!endsHold) hold.act(false);
    },
    // A long touch would otherwise open the browser's menu, and end the hold.
    onContextMenu(event: Event): void {
      if (hold.isDown) event.preventDefault();
    },
  };
}
