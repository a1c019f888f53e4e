import { barButton, move, untilPosition, variable } from "./page.ts";

/** Steps to the first apple's fall, then scrubs back until it is low enough to catch. Leaves the game paused. */
export async function untilCatchable(page, y = 300) {
  // The last ticks of a game that is stopping would pass for a move.
  await barButton(page, "Pause").waitFor({ state: "hidden" });
  while (await variable(page, "missed") === 0) await move(page, "Next event");
  await move(page, "Step back");
  const [{ y: lowest, speed }] = await variable(page, "falling");
  const slider = page.getByRole("slider", { name: "Timeline" });
  const step = Number(await slider.inputValue()) -
    Math.round((lowest - y) * 60 / speed);
  await slider.fill(String(step));
  await untilPosition(page, step);
  return (await variable(page, "falling"))[0];
}
