// A midterm, from the download to the gradebook, over two visits.
import { parse } from "csv-parse/sync";
import { expect } from "expect";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "../support/access.ts";
import { browserSuite, launchWithProfile } from "../support/browser.ts";
import { asUploads, choose } from "../support/check_page.ts";
import {
  addDownload,
  checkClass,
  saved,
  sheetRow,
  showTab,
  totals,
  untilFinished,
  untilStored,
} from "../support/class_page.ts";
import { textOf } from "../support/command.ts";
import { temporaryFolder } from "../support/folder.ts";
import { canvasGradebook, moodleWorksheet } from "../support/gradebooks.ts";
import { midtermDownload, studentOf } from "../support/midterm.ts";
import { button } from "../support/page.ts";

const test = browserSuite();
const COMMENT = "Use && here, not <b>||</b>.";

const AFTER_FIRST_VISIT = [
  200,
  172.92, // 3 of 4 rules, 3½ of 4, and 11 of 12: 37.5 + 43.75 + 91.67
  190, // 40 + 50 + 100
  175, // 50 + 25 + 100
  170, // 50 + 50 + 70
  165, // 40 + 25 + 100
  200,
  170, // 50 + 50 + 70
  150, // 50 + 0 + 100
  160, // 50 + 50 + 60
  150, // 50 + 0 + 100
  null, // passed over
  200,
  200,
  150, // 25 + 25 + 100
];
/** The third has mended question 1, and a latecomer has one right answer and one with a fault: 50 + 37.5 + 0. */
const AFTER_SECOND_VISIT = [...AFTER_FIRST_VISIT.with(2, 200), 87.5];

const studentRow = (page, index) => page.locator("tr[data-student]").nth(index);
const group = (page, words) => page.locator("[data-group]", { hasText: words });
const untilCase = (page, number) =>
  page.getByText(`Case ${number} of 5`).waitFor();

async function firstVisit(page) {
  await page.goto("/midterm/check#class");
  await checkClass(page, { "midterm.zip": midtermDownload() });
  expect(await totals(page)).toEqual(
    AFTER_FIRST_VISIT.map((total) => total === 200 ? total : null),
  );
  await expectAccessible(page);

  await studentRow(page, 1).locator("[data-rule=C4] button").click();
  await page.getByText("Replay of C4").waitFor();
  await page.keyboard.press("h");
  await sheetRow(page, "C4").getByText("The checker gave 0.").waitFor();
  expect(await sheetRow(page, "C4").getAttribute("data-verdict")).toBe(
    "broken",
  );
  await page.getByLabel("Comment for the student").fill(COMMENT);
  await expectAccessible(page);
  await showTab(page, "Q4");
  await button(sheetRow(page, "R7"), "Full").click();
  await page.goBack();

  await showTab(page, "By rule");
  await group(page, "Login Doesn't compile").getByLabel("Marks for").fill("40");
  await group(page, "scissors Doesn't compile").getByLabel("Marks for").fill(
    "70",
  );
  const circles = group(page, "circle Doesn't compile");
  await button(circles, "Half").click();
  await circles.getByLabel("Note on").fill("Build it before you hand it in.");
  await button(circles, "Add the note").click();
  await expectAccessible(page);

  await button(page, "Go through the undecided").click();
  for (const [index, key] of ["h", "z", "z", "n"].entries()) {
    await untilCase(page, index + 1);
    await page.keyboard.press(key);
  }
  await untilCase(page, 5);
  await page.getByLabel("Marks for the whole program").fill("60");
  await page.keyboard.press("Enter");
  await showTab(page, "Students");
  expect(await totals(page)).toEqual(AFTER_FIRST_VISIT);
  await untilStored(page);
}

async function secondVisit(page) {
  await page.goto("/midterm/check#class");
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.getByRole("link", { name: "midterm", exact: true }).click();
  await untilFinished(page);
  expect(await totals(page)).toEqual(AFTER_FIRST_VISIT);
  expect(workers).toEqual([]);

  await addDownload(page, {
    "late.zip": midtermDownload({ 503: "right - - -", 516: "right wrong - -" }),
  });
  expect(await totals(page)).toEqual(AFTER_SECOND_VISIT.with(2, null));
  await studentRow(page, 2).locator("th button").click();
  await sheetRow(page, "L1").getByText("You gave this 10 for the earlier work.")
    .waitFor();
  await button(page, "Drop them all").click();
  await page.goBack();
  expect(await totals(page)).toEqual(AFTER_SECOND_VISIT);
}

async function handBack(page) {
  await showTab(page, "Hand back");
  const students = AFTER_SECOND_VISIT.map((_, index) => studentOf(501 + index));
  const give = (csv) =>
    page.getByLabel("Choose the gradebook").setInputFiles(
      asUploads({ "grades.csv": csv }),
    );
  const filled = async () =>
    parse(textOf(await saved(page, "Save the gradebook")), { bom: true });

  await give("a,b\n1,2\n");
  await page.getByRole("alert").getByText("neither a Canvas gradebook")
    .waitFor();
  const canvas = canvasGradebook(students);
  await give(canvas);
  await page.getByLabel("Put the marks in").selectOption({
    label: "Midterm (802)",
  });
  await page.getByText("15 marks will be filled in.").waitFor();
  expect(await page.getByLabel("Not decided yet").getByRole("listitem").count())
    .toBe(1);
  await expectAccessible(page);
  expect(await filled()).toEqual(
    parse(canvas).map((cells, row) =>
      row < 3 ? cells : cells.with(6, String(AFTER_SECOND_VISIT[row - 3] ?? ""))
    ),
  );

  await give(moodleWorksheet(students));
  await page.getByText("scaled from 200 to the gradebook's maximum of 100")
    .waitFor();
  const [, ...rows] = await filled();
  expect(rows.map((cells) => cells[3]).join()).toBe(
    "100,86.46,100,87.5,85,82.5,100,85,75,80,75,,100,100,75,43.75",
  );
  expect(rows[1][7]).toBe(
    "<p>Use &amp;&amp; here, not &lt;b&gt;||&lt;/b&gt;.</p>",
  );
  expect(rows[3][7]).toContain("Build it before you hand it in.");

  const pages = Object.entries(
    unzipSync(await saved(page, "Save the feedback zip")),
  );
  expect(pages.map(([path]) => path.split("_").slice(1).join("_")))
    .toEqual(
      students.map(({ id }) => `${id}_assignsubmission_file/feedback.html`),
    );
  const sheet = await page.context().newPage();
  await sheet.route("**", (route) => route.abort());
  await sheet.setContent(strFromU8(pages[1][1]));
  const text = await sheet.locator("body").innerText();
  for (
    const words of [
      "Your mark: 172.92 of 200",
      COMMENT,
      ">= Height",
      "A message box says “Access Granted!”",
    ]
  ) {
    expect(text).toContain(words);
  }
  expect(
    await sheet.locator("img").evaluateAll((all) =>
      all.map(({ naturalWidth }) => naturalWidth > 100)
    ),
  ).toEqual([true, true, true]);
}

test("a midterm is marked over two visits, and fills in both gradebooks", async ({ origin }) => {
  using profile = temporaryFolder();
  for (const steps of [[firstVisit], [secondVisit, handBack]]) {
    await using browser = await launchWithProfile(profile.path, origin);
    const errors = [];
    browser.on("weberror", (error) => errors.push(error.error().stack));
    for (const step of steps) await step(browser.pages()[0]);
    expect(errors).toEqual([]);
  }
});

test("one student's answers are checked as a paper, and a class's download is offered as a class", async ({ open }) => {
  const page = await open("/midterm/check?skip=C1");
  const download = midtermDownload({ 501: "right wrong right right" });
  await choose(
    page,
    Object.fromEntries(
      Object.entries(unzipSync(download)).map((
        [path, bytes],
      ) => [path.split("/")[1], bytes]),
    ),
  );
  // 50 + two of the circle's three rules + 100
  await page.getByText("Windfall would give 183.33 of 200.").waitFor({
    timeout: 120_000,
  });
  await page.locator("[data-check] [data-rule=C4][data-verdict=broken]")
    .waitFor();
  expect(await page.getByRole("tab", { name: "Q3" }).innerText()).toContain(
    "not counted",
  );
  expect(await page.getByText("this question's own page").getAttribute("href"))
    .toBe("/circle/check?skip=C1");
  await expectAccessible(page);

  await choose(page, {
    "all.zip": midtermDownload({ 501: "right - - -", 502: "- right - -" }),
  });
  await button(page, "Check it as a class").click();
  await untilFinished(page);
  expect(await totals(page)).toEqual([50, 50]);
});
