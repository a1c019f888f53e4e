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
  return {
    down: (point) => touch("touchStart", point),
    up: () => touch("touchEnd"),
    /** The taps are stamped 100 ms long and 100 ms apart, however busy the machine is. */
    async tap(point, count = 1) {
      const start = Date.now();
      for (let half = 0; half < 2 * count; half++) {
        await touch(
          half % 2 ? "touchEnd" : "touchStart",
          half % 2 ? undefined : point,
          (start + half * TAP_MS) / 1000,
        );
        await hold(TAP_MS);
      }
    },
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
