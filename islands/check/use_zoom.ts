// Magnifies a program's picture within its box, which then scrolls.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../engine/numbers.ts";
import type { Point } from "../../runtime/mod.ts";

const STEP = 1.6;
/** In the page's pixels to one of the program's. */
const SCALE = { greatest: 3, tooSmall: 0.5 };
/** Safari refuses a larger canvas. */
const MOST_PIXELS = 16e6;

export interface Zoom {
  /** At 1, the whole picture fits. */
  power: number;
  zoomIn(): void;
  zoomOut(): void;
}

/** `screen` is the picture, and `width` its width in the program's pixels. */
export function useZoom(
  screen: RefObject<HTMLElement | null>,
  width: number,
): Zoom {
  const [power, setPower] = useState(1);
  const latest = useRef({ power, width });
  latest.current.width = width;

  /** What was at `from` on the page ends up at `to`. */
  function zoomBy(factor: number, from?: Point, to = from): void {
    const picture = screen.current!;
    const box = picture.parentElement!;
    const before = picture.getBoundingClientRect();
    const middle = (): Point => middleOf(box.getBoundingClientRect());
    const most = Math.min(
      SCALE.greatest * latest.current.width / before.width,
      Math.sqrt(MOST_PIXELS / before.width / before.height) / devicePixelRatio,
    );
    const { x, y } = from ?? middle();
    const wanted = latest.current.power * Math.min(factor, most);
    const next = latest.current.power = wanted < 1.02 ? 1 : wanted;
    // Not left to the next render, as the box must be able to scroll at once.
    picture.style.setProperty("--power", String(next));
    box.toggleAttribute("data-zoomed", next > 1);
    setPower(next);
    const after = picture.getBoundingClientRect();
    const target = to ?? middle();
    const growth = after.width / before.width;
    box.scrollLeft += after.left + (x - before.left) * growth - target.x;
    box.scrollTop += after.top + (y - before.top) * growth - target.y;
  }

  useLayoutEffect(() => {
    const picture = screen.current!;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    let last: { middle: Point; spread: number } | undefined;
    function pinch(event: TouchEvent): void {
      const [one, other] = event.touches;
      const was = last;
      last = other && {
        middle: {
          x: (one.clientX + other.clientX) / 2,
          y: (one.clientY + other.clientY) / 2,
        },
        spread: Math.hypot(
          one.clientX - other.clientX,
          one.clientY - other.clientY,
        ),
      };
      if (last && event.cancelable) event.preventDefault();
      if (last && was && event.type === "touchmove") {
        zoomBy(last.spread / (was.spread || 1), was.middle, last.middle);
      }
    }
    picture.addEventListener("touchstart", pinch, options);
    picture.addEventListener("touchmove", pinch, options);

    // On an upright phone, a wide picture that still fitted would be no bigger than before.
    document.addEventListener("fullscreenchange", () => {
      zoomBy(0);
      const { width, height } = picture.getBoundingClientRect();
      const scale = width / latest.current.width;
      if (document.fullscreenElement && scale < SCALE.tooSmall) {
        zoomBy(clamp(innerHeight / 2 / height, 1, 1 / scale));
      }
    }, options);
    return () => listening.abort();
  }, []);

  return { power, zoomIn: () => zoomBy(STEP), zoomOut: () => zoomBy(1 / STEP) };
}

function middleOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
