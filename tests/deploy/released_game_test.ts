// Follows the guide in docs/architecture.md, with a game that was written to the first release's
// and has had the steps in CHANGELOG.md.
import { expect } from "expect";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { DESKTOP, launchChromium, ready } from "../support/browser.ts";
import {
  button,
  copyMoment,
  untilPixel,
  untilVariable,
  variable,
} from "../support/page.ts";
import { startServer } from "../support/server.ts";
import { cleanCopy, run } from "./checkout.ts";

const LIFT = "#8040c0";

async function register(checkout) {
  await cp(
    join(checkout, "tests/support/released_game"),
    join(checkout, "exercises/lift"),
    { recursive: true },
  );
  const registry = join(checkout, "exercises/mod.ts");
  const listed = (await Deno.readTextFile(registry)).replace(
    /^\];$/m,
    "  lift,\n$&",
  );
  await Deno.writeTextFile(
    registry,
    `import { exercise as lift } from "./lift/mod.ts";\n${listed}`,
  );
}

Deno.test("a released game type-checks, builds, plays, and passes the tests that all games share", async () => {
  await using copy = await cleanCopy();
  await register(copy.path);
  await run("deno check exercises", copy.path);
  await run("deno task build", copy.path);

  await using server = await startServer({
    cwd: copy.path,
    args: ["task", "--quiet", "serve"],
  });
  await using browser = await launchChromium();
  const page = await browser.newPage(DESKTOP);
  await page.goto(`${server.origin}/lift?seed=1`);
  await ready(page);
  await button(page, "Ground").click();
  await untilVariable(page, "floor", 0);
  await page.locator(".screen").press("ArrowUp");
  await untilVariable(page, "floor", 1);
  await untilPixel(page, { x: 200, y: 140, height: 200 }, LIFT);
  // It has no background, so the place that it left must have been cleared.
  const opacity = await page.locator("canvas").evaluate((canvas) => {
    const graphics = new OffscreenCanvas(400, 200).getContext("2d");
    graphics.drawImage(canvas, 0, 0, 400, 200);
    return graphics.getImageData(200, 180, 1, 1).data[3];
  });
  expect(opacity).toBe(0);

  const link = await copyMoment(page);
  const reopened = await browser.newPage();
  await reopened.goto(link);
  await ready(reopened);
  expect(await variable(reopened, "floor")).toBe(1);

  expect(await run(`deno task freeze ${link}`, copy.path)).toContain("floor");
  await run(
    "deno test --no-check tests/engine tests/exercises/rulebooks_test.ts tests/routes",
    copy.path,
  );
});
