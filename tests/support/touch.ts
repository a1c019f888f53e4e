// A real finger, which stays down for a moment and moves in steps.
import { setTimeout as hold } from "node:timers/promises";

const TAP_MS = 100;

export async function finger(page) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, point, timestamp) =>
    devTools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: point ? [{ x: point[0], y: point[1] }] : [],
      timestamp,
    });
  async function slide([x, y], [across, down]) {
    await touch("touchStart", [x, y]);
    for (let step = 1; step <= 8; step++) {
      await touch("touchMove", [x + across * step / 8, y + down * step / 8]);
    }
    await touch("touchEnd");
  }
  /** The taps are stamped 100 ms long and `gap` apart, however busy the machine is. */
  async function tapEach(points, gap = TAP_MS) {
    let time = Date.now();
    for (const point of points) {
      await touch("touchStart", point, time / 1000);
      await hold(TAP_MS);
      await touch("touchEnd", undefined, (time + TAP_MS) / 1000);
      await hold(gap);
      time += TAP_MS + gap;
    }
  }
  return {
    down: (point) => touch("touchStart", point),
    up: () => touch("touchEnd"),
    tap: (point, count = 1) => tapEach(Array(count).fill(point)),
    tapEach,
    slide,
    /** Swipes up from `point`, and waits until the page has scrolled. */
    async swipeUp(point) {
      const from = await page.evaluate(() => scrollY);
      await slide(point, [0, -120]);
      await page.waitForFunction((from) => scrollY > from, from);
    },
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
