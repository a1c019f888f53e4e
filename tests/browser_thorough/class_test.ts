// Checking a whole class, as a teacher does it.
import { parse } from "csv-parse/sync";
import { expect } from "expect";
import { expectAccessible, sidewaysScroll } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import { choose } from "../support/check_page.ts";
import {
  cell,
  checkClass,
  exportCsv,
  untilFinished,
  untilStored,
} from "../support/class_page.ts";
import { mark, textOf } from "../support/command.ts";
import { BAD, DOWNLOADS, GOOD, OUTCOMES, zip } from "../support/downloads.ts";
import { button } from "../support/page.ts";

const test = browserSuite();
const PAIR = {
  "class.zip": zip({ "Student A/Form.cs": GOOD, "Student B/Form.cs": BAD }),
};

const outcomes = (page) =>
  page.locator("[data-student]").evaluateAll((rows) =>
    rows.map((row) =>
      [
        row.dataset.status,
        row.querySelector("[data-verdict=broken]")?.dataset.rule,
      ]
        .join(" ").trim()
    )
  );
const asksBeforeLeaving = (page) =>
  page.evaluate(() =>
    !dispatchEvent(new Event("beforeunload", { cancelable: true }))
  );

for (const [site, files] of Object.entries(DOWNLOADS)) {
  test(`a ${site} download gives the same table on the page as from the command`, async ({ open }) => {
    const download = { "download.zip": zip(files) };
    const link = "/circle/check?radius=20&skip=C3&seed=5#class";
    const page = await open(link);
    await checkClass(page, download);
    expect(await outcomes(page)).toEqual(OUTCOMES);
    expect(await page.getByLabel("Files that fit no student").innerText())
      .toContain("notes.txt");

    const csv = textOf(await exportCsv(page));
    expect(mark(download, link, "download.zip", "--class", "--csv"))
      .toEqual({ code: 1, out: csv, error: "" });
    expect(parse(csv, { bom: true, columns: true })[1]).toMatchObject({
      "C3": "skipped",
      "Midterm question 2 (kept)": "2",
      "Midterm question 2 (out of)": "3",
      "note": "",
    });
  });
}

test("a download in the box for one program is offered as a class, whose code loads only then", async ({ open }) => {
  const requests = [];
  const page = await open("/circle/check?radius=10", {
    before: (page) =>
      page.context().on("request", (request) => requests.push(request.url())),
  });
  await choose(page, {
    "studenta_4821_99310_Form.cs": GOOD,
    "studentb_4822_99311_Form.cs": GOOD,
  });
  await page.getByText("This looks like a whole class's work.").waitFor();
  const classParts = () =>
    requests.filter((url) => /class-|check-mod-|requests-/.test(url));
  expect(classParts()).toEqual([]);
  await button(page, "Check it as a class").click();
  await untilFinished(page);
  expect(new Set(classParts()).size).toBe(3);
  expect(await outcomes(page)).toEqual(["checked C1", "checked C1"]);
});

test("the keyboard opens a cell's replay, Back returns to that cell, and all of it suits a phone", async ({ open }) => {
  const page = await open("/circle/check#class", PHONE);
  await checkClass(page, PAIR);
  await expectAccessible(page);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(
    await page.getByLabel("Most broken").locator(".mistake-link a").first()
      .getAttribute("href"),
  ).toContain("/circle/mistakes/");

  await button(page, "Student A").focus();
  await page.keyboard.press("ArrowDown");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.locator("[data-check] [data-ready]").waitFor();
  expect(await page.locator(".check-player").innerText()).toContain(
    "past the bottom edge",
  );
  expect(await page.locator("[data-check] mark").first().innerText())
    .toContain(">= Height");
  await expectAccessible(page);

  await button(page, "Previous student").click();
  await page.locator("[data-check] [data-rule=C4][data-verdict=kept]")
    .waitFor();
  await page.goBack();
  await cell(page, "Student B", "C4").and(page.locator(":focus")).waitFor();
  // The browser ends a worker some time after the page has let it go.
  await Promise.all(page.workers().map((one) => one.waitForEvent("close")));
  expect(page.workers()).toEqual([]);
});

test("each student gets a printed page, and a saved class can be left without a question", async ({ open }) => {
  const page = await open("/circle/check#class");
  expect(await asksBeforeLeaving(page)).toBe(false);
  await checkClass(page, PAIR);
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);

  await page.getByRole("link", { name: "One program" }).click();
  await page.getByText("Try a sample").waitFor();
  await page.goBack();
  await untilStored(page);
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("a cancelled class, or one whose checker couldn't load, can be finished", async ({ open }) => {
  const page = await open("/circle/check#class");
  const held = Promise.withResolvers();
  await page.context().route("**/*.wasm", held.resolve);
  await page.getByText("Choose the download").waitFor();
  await choose(page, PAIR);
  await held.promise;
  await button(page, "Cancel").click();
  expect(await outcomes(page)).toEqual(["", ""]);

  await page.context().route("**/*.wasm", (route) => route.abort());
  await button(page, "Check the rest").click();
  await page.locator("[data-status=unsupported]").nth(1).waitFor();
  await untilFinished(page);

  await page.context().unrouteAll();
  await button(page, "Check the rest").click();
  await page.getByRole("heading", { name: "2 students" }).waitFor();
  expect(await outcomes(page)).toEqual(["checked", "checked C4"]);
});

test("a teacher picks the answer where the files don't say, and can think again", async ({ open }) => {
  const page = await open("/circle/check#class");
  await checkClass(page, {
    "class.zip": zip({
      "Student A/v1/Form.cs": GOOD,
      "Student A/v2/Form.cs": BAD,
      "Student B/Form.cs": GOOD,
    }),
  });
  expect(await outcomes(page)).toEqual(["checked C4", "checked"]);
  await page.getByLabel("Needs a person").getByRole("button").click();
  await button(page, "None of them").click();
  await page.locator("[data-check][data-status=not-answered]").waitFor();
  await button(page, "v1").click();
  await page.locator("[data-check] [data-rule=C4][data-verdict=kept]")
    .waitFor();
  await expectAccessible(page);
  await page.goBack();
  expect(await outcomes(page)).toEqual(["checked", "checked"]);
  expect(parse(textOf(await exportCsv(page)), { bom: true, columns: true })[0])
    .toMatchObject({ "needs a person": "", "note": "The teacher chose v1." });
});

test("one student's backup is passed over, and can still be chosen", async ({ open }) => {
  const page = await open("/circle/check");
  await choose(page, {
    "a.zip": zip({ "App/Form.cs": BAD, "App/old/Form.cs": GOOD }),
  });
  await page.locator("[data-check] [data-rule=C4][data-verdict=broken]")
    .waitFor();
  await button(page, "old").click();
  await page.locator("[data-check] [data-rule=C4][data-verdict=kept]")
    .waitFor();
});
