// What a teacher reads, opens and prints once a class has been checked.
import { expect } from "expect";
import { expectAccessible } from "../support/access.ts";
import { browserSuite } from "../support/browser.ts";
import { choose } from "../support/check_page.ts";
import { cell, checkClass } from "../support/class_page.ts";
import { BAD, GOOD, zip } from "../support/downloads.ts";
import { button } from "../support/page.ts";

const test = browserSuite();
const PAIR = { "Student A/Form.cs": GOOD, "Student B/Form.cs": BAD };

/** The text of each printed page. */
function printed(page) {
  return page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const pages = [...document.querySelectorAll(".class-feedback article")]
      .map(({ textContent }) => textContent);
    dispatchEvent(new Event("afterprint"));
    return pages;
  });
}

async function openPair(open, link = "/circle/check#class") {
  const page = await open(link);
  await checkClass(page, { "class.zip": zip(PAIR) });
  return page;
}

test("fault 66: printing after Cancel names the students who weren't checked", async ({ open }) => {
  const page = await open("/circle/check#class");
  // Only a submission with no program can be finished without a parser.
  await page.context().route("**/*.wasm", () => {});
  await page.getByText("Choose the download").waitFor();
  await choose(page, { "class.zip": zip({ "Ada/work.docx": "", ...PAIR }) });
  await page.locator("[data-student=Ada][data-status]").waitFor();
  await button(page, "Cancel").click();
  expect(await printed(page)).toEqual([
    expect.stringMatching(/^Not checked: 2 of 3.*Student AStudent B$/),
    expect.stringMatching(/^Ada/),
  ]);
});

test("fault 66: a ✓ opens a case that was kept, and “A whole class” returns to the table", async ({ open }) => {
  const page = await openPair(open);
  await cell(page, "Student B", "C3").click();
  await page.getByText("Replay of C3").waitFor();
  await page.waitForFunction(() =>
    document.querySelector(".track input").valueAsNumber > 0
  );

  await page.getByRole("link", { name: "A whole class" }).dblclick();
  await cell(page, "Student B", "C3").and(page.locator(":focus")).waitFor();
  expect(page.url()).toMatch(/#class=\w+$/);
});

test("fault 67: a student's view speaks to the teacher, and the printed page to the student", async ({ open }) => {
  const page = await openPair(open);
  await button(page, "Student B").click();
  await button(page, "Play the program").waitFor();
  expect(await page.locator("#summary").innerText())
    .toBe("The program keeps 3 of 4 rules. It breaks 1 rule (C4).");
  const around = await page.locator(
    "[data-check] :is(h2, h3, h4, button, .empty)",
  ).allTextContents();
  expect(around.filter((text) => /\byour\b|To fix/i.test(text))).toEqual([]);
  expect(around.join()).toContain("written to the student");
  expect(await page.locator(".criterion[data-verdict=kept]:visible").count())
    .toBe(3);
  await expectAccessible(page);

  const [sheet, ...others] = await printed(page);
  expect(others).toEqual([]);
  expect(sheet).toContain("Your mark: 37.5 of 50");
  expect(sheet).toContain("Your circle turns back only when");
});

test("fault 67: the table has only the rules that are judged, under headings", async ({ open }) => {
  const page = await openPair(open, "/fish/check?skip=F4#class");
  const [groups, names] = await page.locator("thead tr").evaluateAll((rows) =>
    rows.map((row) => [...row.querySelectorAll("th")].map((th) => th.innerText))
  );
  expect(groups.slice(-3)).toEqual([
    "Part E",
    "Not required",
    "By hand",
  ]);
  expect(["F3", "F4", "F16", "F17"].filter((id) => names.includes(id)))
    .toEqual(["F3", "F16"]);
});
