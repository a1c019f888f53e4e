import type { JSX, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../../../engine/numbers.ts";
import {
  type DesktopInput,
  MAX_X,
  MAX_Y,
  type ModelessWindow,
  MOST_OPEN,
} from "../../../exercises/windows/rules.ts";
import { drag, nudge, type Offset } from "../../ui/gestures/drag.ts";
import { isMainPress, whenPressed } from "../../ui/gestures/presses.ts";

interface Props extends ModelessWindow {
  layer: number;
  isOnTop: boolean;
  send(input: DesktopInput): void;
  /** Gets the focus when the last window closes. */
  lastResort: RefObject<HTMLElement | null>;
}

/** Its place is a fraction of the desktop's free space, so it fits on any screen. */
export function ChildWindow(
  { title, x, y, colour, layer, isOnTop, send, lastResort }: Props,
): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // A whole drag is one input, sent when it ends.
  const [dragged, setDragged] = useState<Offset>();
  const place = dragged ?? { x, y };
  const position = { "--across": place.x / MAX_X, "--down": place.y / MAX_Y };

  const movedBy = (offset: Offset): Offset => ({
    x: clamp(Math.round(x + offset.x), 0, MAX_X),
    y: clamp(Math.round(y + offset.y), 0, MAX_Y),
  });

  function raise(): void {
    if (!isOnTop) send({ type: "raise", title });
  }

  function moveTo(target: Offset): void {
    if (target.x !== x || target.y !== y) {
      send({ type: "move", title, ...target });
    }
  }

  function close(): void {
    const all = [...dialog.current!.parentElement!.querySelectorAll("dialog")];
    const index = all.indexOf(dialog.current!);
    const neighbour = (all[index - 1] ?? all[index + 1])?.querySelector(
      "button",
    );
    (neighbour ?? lastResort.current)
      ?.focus({ preventScroll: true });
    send({ type: "close", title });
  }

  function startDrag(event: PointerEvent): void {
    if (!isMainPress(event)) return;
    // A finger raises the window by moving it or by a tap, so a swipe that does neither is no input.
    if (event.pointerType === "mouse") raise();
    const { offsetWidth, offsetHeight, parentElement: desktop } = dialog
      .current!;
    const across = MAX_X / Math.max(1, desktop!.clientWidth - offsetWidth);
    const down = MAX_Y / Math.max(1, desktop!.clientHeight - offsetHeight);
    let target = { x, y };
    drag(
      event,
      (offset) =>
        setDragged(
          target = movedBy({ x: offset.x * across, y: offset.y * down }),
        ),
      (isFinished) => {
        setDragged(undefined);
        if (isFinished) moveTo(target);
      },
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") return close();
    const offset = nudge(event);
    if (offset) moveTo(movedBy(offset));
  }

  return (
    <>
      <dialog
        ref={dialog}
        open
        class={`window child-window${isOnTop ? " on-top" : ""}`}
        aria-label={String(title)}
        style={{
          ...position,
          backgroundColor: colour,
          "--layer": dragged ? MOST_OPEN : layer,
        }}
        onPointerDown={(event) =>
          (event.target as Element).closest("button") ||
          whenPressed(event, raise)}
        data-pressable=""
        onKeyDown={onKeyDown}
      >
        <div class="title-bar">
          <button
            type="button"
            class="title"
            aria-label={`Move window ${title}`}
            onPointerDown={startDrag}
            onClick={raise}
          >
            {title}
          </button>
          <button
            type="button"
            class="close"
            aria-label={`Close window ${title}`}
            onClick={close}
          >
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d="m4 4 8 8m0-8-8 8" />
            </svg>
          </button>
        </div>
      </dialog>
      <div class="focus-outline" style={position} />
    </>
  );
}
