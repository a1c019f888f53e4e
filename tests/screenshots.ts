// Retakes the pictures in docs/pictures/.
import { DESKTOP, launchChromium, ready } from "./support/browser.ts";
import { asUploads, check, sampleFiles } from "./support/check_page.ts";
import { cell, checkClass, showTab } from "./support/class_page.ts";
import { moodleWorksheet } from "./support/gradebooks.ts";
import { midtermDownload, studentOf } from "./support/midterm.ts";
import { button, move, showMe, someFrames } from "./support/page.ts";
import { run, runAfter } from "./support/run_page.ts";
import { ROOT, startServer } from "./support/server.ts";

const RINGS = `int rings = 0;

void setup() {
  size(600, 400);
  background(255);
  noFill();
  strokeWeight(4);
}

// Each frame adds a ring, until there are twelve.
void draw() {
  rings++;
  stroke(20 * rings, 120, 255 - 20 * rings);
  circle(40 + 40 * rings, 200, 20 * rings);
  println("ring " + rings);
  if (rings == 12) noLoop();
}
`;

await using server = await startServer();
await using browser = await launchChromium();
const page = await browser.newPage({ ...DESKTOP, baseURL: server.origin });
const save = (name) =>
  page.screenshot({ path: `${ROOT}docs/pictures/${name}.png` });

await page.goto("/fish?seed=3");
await ready(page);
for (let event = 0; event < 2; event++) await move(page, "Next move");
await page.getByLabel("Try an input").check();
await page.keyboard.press("ArrowDown");
for (let event = 0; event < 4; event++) await move(page, "Next move");
await save("fish");

// The code stays folded, since the help page shows this picture even on a site that hides the code.
await showMe(page, "F2");
await page.locator(".figure svg").waitFor();
await page.locator("#F2[aria-current]").evaluate((rule) =>
  rule.scrollIntoView()
);
await save("show_me");

await page.goto("/run");
await runAfter(page, () => button(page, "Blank sketch").click());
await run(page, RINGS);
await page.locator("[data-console]", { hasText: "ring 12" }).waitFor();
await someFrames(page);
await save("run");

await page.goto("/fish/check");
await check(page, sampleFiles("fish", 2));
await page.locator("[data-ready]").waitFor();
await someFrames(page);
await save("check");

await page.setViewportSize({ ...DESKTOP.viewport, height: 860 });
await page.goto("/midterm/check#class");
await checkClass(page, { "Midterm, Tuesday.zip": midtermDownload() });
await save("class");

await page.setViewportSize(DESKTOP.viewport);
await cell(page, "Student B", "C4").click();
await page.getByText("Replay of C4").waitFor();
await page.keyboard.press("h");
await someFrames(page);
await save("marking");

await page.goBack();
const saveTab = async (name) => {
  await page.getByRole("tablist", { name: "The class" }).evaluate((tabs) =>
    tabs.scrollIntoView()
  );
  await save(name);
};
await showTab(page, "By rule");
await page.locator("[data-group]").first().getByLabel("Marks for").fill("40");
await saveTab("by_rule");

await showTab(page, "Hand back");
const students = Array.from(
  { length: 16 },
  (_, index) => studentOf(501 + index),
);
await page.getByLabel("Choose the gradebook").setInputFiles(
  asUploads({ "Grades.csv": moodleWorksheet(students) }),
);
await page.getByText("will be filled in").waitFor();
await saveTab("hand_back");

await page.setViewportSize({ ...DESKTOP.viewport, height: 1000 });
await page.goto("/assignment");
await button(page, "Split the bill").click();
await page.locator("[data-recorded='0']").waitFor();
await page.locator(".author-solution .screen :is(input, textarea)").first()
  .focus();
for (const key of [..."57.30", "Tab", "3", "Tab", "Space"]) {
  await page.keyboard.press(key);
}
await page.locator("[data-recorded='3']").waitFor();
await page.locator("[data-review=passes]").waitFor();
await save("assignment");
