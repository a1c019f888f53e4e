import { expect } from "expect";
import { expectAccessible, sidewaysScroll } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import { statusAfter } from "../support/check_page.ts";
import { serveCoursePage } from "../support/course_page.ts";
import { button, move } from "../support/page.ts";

const test = browserSuite();

const messages = (page) => page.locator(".program-message p").allTextContents();

test("a mistake plays beside the correct program, stops where they part, and keeps its cause folded", async ({ open }) => {
  const page = await open("/login/mistakes");
  await page.getByRole("link", { name: "wrong password" }).click();
  await page.locator(
    "[data-check][data-status=checked] [data-rule=L4][data-verdict=broken]",
  ).waitFor();
  await page.getByText("Access Denied!", { exact: true }).waitFor();
  await button(page, "Play").waitFor();
  expect(await messages(page)).toEqual(["Access Granted!", "Access Denied!"]);
  expect(await page.locator("main").innerText()).not.toMatch(/\|\||&&|Hint/);

  await page.getByText("Show the cause").click();
  const lines = await page.locator(".changed-lines pre").allTextContents();
  expect(lines).toEqual(
    ["||", "&&"].map((operator) =>
      `if (usernameBox.Text == Username ${operator} passwordBox.Text == Password)`
    ),
  );
  await expectAccessible(page);

  await page.getByRole("slider").press("Home");
  await page.locator(".program-message").first().waitFor({ state: "detached" });
  await move(page, "Step");
  expect(await messages(page)).toEqual([]);
});

test("an embedded mistake fits a phone, and code=off leaves out its lines", async ({ open }) => {
  const page = await open(
    "/circle/mistakes/height-for-client-height?embed=on&code=off",
    PHONE,
  );
  await page.locator("[data-ready]").waitFor();
  expect(await page.locator("canvas").count()).toBe(2);
  expect(await page.locator(".site-header, pre").count()).toBe(0);
  expect(await sidewaysScroll(page)).toBe(0);
});

test("a rule in the rulebook, and a broken one in the results, links to its mistakes", async ({ open }) => {
  const linksOf = (page) =>
    page.locator("[data-rule=C4] .mistake-link a").evaluateAll((all) =>
      all.map((link) => link.getAttribute("href"))
    );
  const paths = ["height-for-client-height", "equals-misses-the-edge"]
    .map((name) => `/circle/mistakes/${name}`);
  expect(await linksOf(await open("/circle?code=off#C4")))
    .toEqual(paths.map((path) => `${path}?code=off`));
  const page = await open("/circle/check");
  await statusAfter(page, () => button(page, "Try a sample").click());
  expect(await linksOf(page)).toEqual(paths);
});

test("fault 73: a mistake in a sandboxed frame gives its address, as a link and as text", async ({ open, origin }) => {
  const address = `${origin}/circle/mistakes/height-for-client-height?code=off`;
  await using course = serveCoursePage(
    [
      "allow-scripts",
      "allow-scripts allow-popups allow-popups-to-escape-sandbox",
    ].map((sandbox, index) =>
      `<iframe id="frame${index}" src="${address}&embed=on" sandbox="${sandbox}" width="320" height="600"></iframe>`
    ).join(""),
  );
  const page = await open(course.url);
  const strict = page.frameLocator("#frame0");
  await strict.getByRole("alert").getByText(address, { exact: true }).waitFor();
  expect(
    await strict.locator("html").evaluate((root) =>
      root.scrollWidth - root.clientWidth
    ),
  ).toBeLessThanOrEqual(0);

  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.frameLocator("#frame1").getByRole("link", { name: "tab of its own" })
      .click(),
  ]);
  await tab.locator("[data-ready]").waitFor();
  expect(tab.url()).toBe(address);
});

test("fault 74: where only the sound differs, its name is what stands out", async ({ open }) => {
  const page = await open(
    "/rock-paper-scissors/mistakes/run-of-draws-never-ends",
    { reducedMotion: "reduce" },
  );
  await page.locator(".sounding", { hasText: "yawn.wav" }).waitFor();
  expect(await page.locator(".program-sound p").allTextContents()).toEqual([
    "♪ yawn.wav",
    "No sound",
  ]);
});
