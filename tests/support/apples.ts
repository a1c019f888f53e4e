import { barButton, move, position, seek, variable } from "./page.ts";

/** Steps to the first apple's fall, then scrubs back until it is low enough to catch. Leaves the game paused. */
export async function untilCatchable(page, y = 300) {
  // The last ticks of a game that is stopping would pass for a move.
  await barButton(page, "Pause").waitFor({ state: "hidden" });
  while (await variable(page, "missed") === 0) await move(page, "Next event");
  await move(page, "Step back");
  const [{ y: lowest, speed }] = await variable(page, "falling");
  await seek(
    page,
    await position(page) - Math.round((lowest - y) * 60 / speed),
  );
  return (await variable(page, "falling"))[0];
}
