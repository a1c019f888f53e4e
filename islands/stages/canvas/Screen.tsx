import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { StageProps } from "./props.ts";
import { Live } from "../../ui/Live.tsx";
import { whenLanded, whenPressed } from "../../ui/gestures/presses.ts";

/** How far from its middle a finger reaches, in screen pixels. */
const FINGER_REACH = 22;

interface Props extends StageProps {
  picture: string;
  /** The element that holds the canvas. */
  surface: RefObject<HTMLDivElement | null>;
}

/** The canvas's place in the window: turns presses into logical pixels, and describes the picture. */
export function Screen(
  { player, view, controls, picture, surface }: Props,
): JSX.Element {
  const { state } = view.snapshot;
  const [pointer, setPointer] = useState("");
  const description = controls.describe(state);
  useLayoutEffect(() => {
    surface.current!.querySelector("canvas")?.setAttribute(
      "aria-label",
      description,
    );
  }, [description, view.ready]);

  /** Measured at each event, so that scrolling, zooming and turning the phone can't mislead it. */
  function locate(
    { clientX, clientY }: PointerEvent,
  ): { x: number; y: number; scale: number } {
    const box = surface.current!.getBoundingClientRect();
    const size = controls.size(state);
    const scale = box.height / size.height;
    const scaleAcross = controls.isFluid?.(state)
      ? scale
      : box.width / size.width;
    const toLogical = (length: number): number =>
      Math.max(0, Math.round(length));
    return {
      x: toLogical((clientX - box.left) / scaleAcross),
      y: toLogical((clientY - box.top) / scale),
      scale,
    };
  }

  function track(event: PointerEvent): void {
    if (!view.showsPointer) return;
    const { x, y } = locate(event);
    setPointer(`x = ${x}, y = ${y}`);
  }

  function press(event: PointerEvent): void {
    track(event);
    if (!controls.press) return;
    const { x, y, scale } = locate(event);
    const reach = event.pointerType === "mouse"
      ? undefined
      : Math.round(FINGER_REACH / scale);
    const input = controls.press(x, y, reach);
    if (!view.snapshot.running) {
      return whenPressed(event, () => player.input(input));
    }
    whenLanded(
      event,
      (isTentative) => player.input(input, isTentative),
      (wasTap) => player.settle(wasTap),
    );
  }

  // "application" makes a screen reader pass the keys through to the game.
  const takesKeys = controls.keys &&
    {
      ref: player.landmarks.screen,
      role: "application",
      tabIndex: 0,
      "aria-label": `${player.page.title} game`,
      "aria-describedby": "picture-in-words",
    } as const;
  return (
    <div
      class="screen"
      data-pressable=""
      {...takesKeys}
      onPointerDown={press}
      onPointerMove={track}
    >
      <div
        class="surface"
        ref={surface}
        dangerouslySetInnerHTML={{ __html: picture }}
      />
      <span id="picture-in-words" hidden>
        <Live text={description} />
      </span>
      {view.showsPointer && (
        <span class="pointer-label">
          <Live text={pointer || "Point at the game"} />
        </span>
      )}
    </div>
  );
}
