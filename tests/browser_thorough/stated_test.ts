// A teacher states a default, keeps it through all that the page does, and takes it out again.
import { expect } from "expect";
import { browserSuite, ready } from "../support/browser.ts";
import {
  button,
  copyMoment,
  move,
  newSeed,
  openTab,
  shareLink,
  untilVariable,
} from "../support/page.ts";

const test = browserSuite();
const search = (link) => new URL(link).search;

async function apply(page, boxes = {}) {
  await openTab(page, "Settings");
  for (const [name, text] of Object.entries(boxes)) {
    await page.locator(`#${name}-box`).fill(text);
  }
  await Promise.all([page.waitForEvent("load"), button(page, "Apply").click()]);
  await ready(page);
  return search(page.url());
}

/** The address, the Share tab's links, and each link to another page of the exercise. */
async function expectEverywhere(page, query) {
  const links = [
    await shareLink(page),
    page.url(),
    ...await page.locator("a[href^='/fish']", { hasNotText: "defaults" })
      .evaluateAll((all) => all.map(({ href }) => href)),
  ];
  expect([...new Set(links.map(search))]).toEqual([query]);
  expect(await page.locator("#embed-snippet").inputValue())
    .toContain(query.replaceAll("&", "&amp;"));
}

test("fault 68: stated defaults outlast Apply, the switches, a new seed, a reload and Back", async ({ open }) => {
  const stated = "?fishWidth=40&barriers=15";
  const page = await open(`/fish${stated}&part=D`);
  await expectEverywhere(page, `${stated}&part=D`);
  expect(await apply(page)).toBe(`${stated}&part=D`);

  await openTab(page, "Settings");
  await page.getByRole("radio", { name: "F" }).check();
  await expectEverywhere(page, stated);
  await page.getByLabel("Hide the code").check();
  await newSeed(page);
  await expectEverywhere(page, `${stated}&code=off`);
  await page.reload().then(() => ready(page));
  await expectEverywhere(page, `${stated}&code=off`);
  await page.goBack();
  await page.goBack();
  await page.waitForURL(/part=D/);
  await ready(page);
  await expectEverywhere(page, `${stated}&part=D`);
});

test("fault 68: a moment's link keeps stated defaults, and opens with or without them", async ({ open }) => {
  const page = await open("/fish?seed=3&barriers=15&pace=3");
  await move(page, "Next move");
  const link = await copyMoment(page);
  expect(search(link)).toBe("?seed=3&barriers=15&pace=3");
  for (const url of [link, link.replace("&barriers=15&pace=3", "")]) {
    await untilVariable(await open(url), "fishX", 0);
  }
  await openTab(page, "Share");
  expect(await page.locator("#checking-link").inputValue()).toContain("pace=3");
});

test("fault 68: Apply states what was typed and nothing else, and an emptied box is left out", async ({ open }) => {
  const page = await open("/fish");
  expect(await apply(page)).toBe("");
  expect(await apply(page, { rows: "10", food: "30" })).toBe(
    "?rows=10&food=30",
  );
  expect(await apply(page, { rows: "" })).toBe("?food=30");

  await openTab(page, "Settings");
  await page.locator("#columns-box").press("ArrowUp");
  expect(await apply(page)).toBe("?columns=16&food=30");
  await openTab(page, "Settings");
  await page.getByRole("link", { name: "Back to the defaults" }).click();
  await page.waitForURL(/\/fish$/);

  expect(await apply(await open("/fish?part=F"))).toBe("?part=F");
});

test("fault 68: without scripts, New seed keeps stated defaults", async ({ open }) => {
  const page = await open("/circle?radius=20", {
    javaScriptEnabled: false,
    wait: false,
  });
  await newSeed(page);
  await page.waitForURL(/\?radius=20&seed=\d+$/);
});
