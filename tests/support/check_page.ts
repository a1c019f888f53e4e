// What a student does on the checking page.
import { expect } from "expect";
import { Buffer } from "node:buffer";
import { sampleProject } from "../../checker/sample.ts";
import { samples } from "../../exercises/samples.ts";
import { launchChromium } from "./browser.ts";

/** An exercise's sample program, with the first `mistakes` of its mistakes, by path. */
export function sampleFiles(slug, mistakes = 0) {
  const sample = samples[slug];
  const { sources } = sampleProject(sample, sample.mistakes.slice(0, mistakes));
  return Object.fromEntries(sources.map(({ path, text }) => [path, text]));
}

export function asUploads(files) {
  return Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
}

export function choose(page, files) {
  return page.locator("input[type=file]").setInputFiles(asUploads(files));
}

/** Does something that starts a check, and returns that check's status. */
export async function statusAfter(page, act) {
  const [last = 0] = await page.locator("[data-check]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.check));
  await act();
  return await page.locator(`[data-check]:not([data-check="${last}"])`)
    .getAttribute(
      "data-status",
      { timeout: 120_000 },
    );
}

export function check(page, files) {
  return statusAfter(page, () => choose(page, files));
}

export function rulesThatAre(page, verdict) {
  return page.locator(`[data-verdict=${verdict}]`).evaluateAll((all) =>
    all.map(({ dataset }) => dataset.rule)
  );
}

/** Shows that a host serves all that checking needs, with the right headers. */
export async function expectSampleChecked({ origin }) {
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${origin}/circle/check`);
  expect(await statusAfter(page, () => page.getByText("Try a sample").click()))
    .toBe("checked");
}
