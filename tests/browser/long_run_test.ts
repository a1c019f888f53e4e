// The heaviest game, late in its run.
import { expect } from "expect";
import { browserSuite } from "../support/browser.ts";
import { crowdedMoment } from "../support/crowded_fish.ts";
import { button, openMore } from "../support/page.ts";

const test = browserSuite();

test("a trace is made one at a time, can be cancelled, and is refused past its limit", async ({ open }) => {
  const page = await open(crowdedMoment(590));
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  const progress = page.getByRole("progressbar");
  await openMore(page);
  await button(page, "A row per step").click();
  expect(await page.getByRole("alert").textContent())
    .toMatch(/pass the limit of 100 MB\. Try a row per event/);

  // Cancel is pressed from inside the page, so that the table can't be finished first.
  await button(page, "A row per event").evaluate(async (start) => {
    start.click();
    await new Promise((resolve) => setTimeout(resolve));
    start.parentElement.querySelector("progress + button").click();
  });
  await progress.waitFor({ state: "detached" });
  expect([files, await page.getByRole("alert").count()]).toEqual([[], 0]);

  await page.evaluate((path) => location.href = path, crowdedMoment(2));
  await page.getByText("tick 120").waitFor();
  const download = (start) =>
    Promise.all([page.waitForEvent("download"), start()]);
  const steps = button(page, "A row per step");
  // The later clicks of a triple click come after the file is saved.
  const click = (detail) => steps.dispatchEvent("click", { detail });
  await download(() => click(1));
  await progress.waitFor({ state: "detached" });
  await click(2);
  await click(3);
  await download(() => button(page, "A row per event").click());
  expect(files).toEqual(["fish-seed-7-steps.csv", "fish-seed-7-events.csv"]);
});

test("a long table draws its later rows once it is scrolled", async ({ open }) => {
  const page = await open(crowdedMoment(2));
  await page.getByText("tick 120").waitFor();
  const rows = page.locator(".arrays tbody tr");
  expect(await rows.count()).toBe(50);
  await rows.last().scrollIntoViewIfNeeded();
  await rows.nth(399).scrollIntoViewIfNeeded();
  expect(await rows.last().locator("th").textContent()).toBe("399");
});

test("End goes to a long table's very last row", async ({ open }) => {
  const page = await open(crowdedMoment(2));
  await page.getByText("tick 120").waitFor();
  await page.locator(".arrays").focus();
  await page.locator(".arrays tbody tr").nth(399).waitFor();
  await page.keyboard.press("End");
  await page.waitForFunction(() => {
    const { scrollTop, clientHeight, scrollHeight } = document.querySelector(
      ".arrays",
    );
    return scrollTop + clientHeight >= scrollHeight - 1;
  });
});
