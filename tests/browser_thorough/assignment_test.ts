// A teacher makes an assignment by showing, hands it out, and marks the class.
import { expect } from "expect";
import { expectAccessible, sidewaysScroll } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import { asUploads, check, rulesThatAre } from "../support/check_page.ts";
import {
  checkClass,
  totals,
  untilFinished,
  untilStored,
} from "../support/class_page.ts";
import { zip } from "../support/downloads.ts";
import { button } from "../support/page.ts";
import { codeOn, replaceCode, untilSaved } from "../support/run_page.ts";
import RELEASED from "../support/released_assignment.json" with {
  type: "json",
};

const test = browserSuite();
const example = (path) =>
  Deno.readTextFileSync(new URL(`../../examples/${path}`, import.meta.url));
const BILL = example("bill/BillForm.cs");
const WRONG = BILL.replace("bill / people", "bill / (people + 1)");

const untilReviewed = (page, status) =>
  page.locator(`[data-review=${status}]`).waitFor();

async function giveSolution(page, files) {
  await page.getByLabel("Choose files").setInputFiles(asUploads(files));
  await page.locator("[data-ready]").waitFor();
}

/** Types into each box in turn, and presses the button after them. */
async function play(page, texts, actions) {
  await page.locator("[data-recorded='0']").waitFor();
  await page.locator(".author-solution .screen :is(input, textarea)").first()
    .focus();
  for (const text of texts) {
    for (const key of text) await page.keyboard.press(key);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Space");
  await page.locator(`[data-recorded='${actions}']`).waitFor();
}

test("what a teacher plays becomes a link on which a student is checked", async ({ open }) => {
  const page = await open("/assignment");
  await giveSolution(page, { "Bill.cs": BILL });
  await play(page, [[..."84.60"], ["4"]], 3);
  await page.getByLabel("The rule says").fill(
    "Split shows a share, such as 21.15.",
  );
  await page.getByLabel("Marks", { exact: true }).fill("5");
  await expectAccessible(page);
  await button(page, "Add to the file").click();
  await page.getByText("is the same in every example").waitFor();
  await play(page, [[..."100"], ["3"]], 3);
  await button(page, "Add to the file").click();
  await page.getByText("is the same in every example").waitFor({
    state: "detached",
  });
  await untilReviewed(page, "passes");
  const text = await codeOn(page);
  expect(text).toContain("title: Split the bill");
  expect(text).toMatch(
    /fill: { Bill: 84.60, People: 4 }\s+- click: Split\s+see: { Each pays: 21.15 }/,
  );

  await page.getByLabel("Choose a wrong solution").setInputFiles(
    asUploads({ "Wrong.cs": WRONG }),
  );
  await page.locator("[data-rule=R1][data-verdict=broken]").waitFor();
  await untilSaved(page);
  await page.reload();
  await untilReviewed(page, "passes");
  expect(await codeOn(page)).toBe(text);

  const student = await open(
    await page.getByLabel("The students' link").inputValue(),
    PHONE,
  );
  await student.locator(".task").getByText(
    "Split shows a share, such as 21.15.",
  ).waitFor();
  await expectAccessible(student);
  expect(await check(student, { "Mine.cs": WRONG })).toBe("checked");
  expect(await student.locator("[data-verdict=broken]").innerText()).toMatch(
    /Each pays: \$16.92.*such as 21.15/s,
  );
  expect(await sidewaysScroll(student)).toBe(0);
});

test("what is typed in a masked box is recorded, with its corrections", async ({ open }) => {
  const page = await open("/assignment");
  await giveSolution(page, { "Library.cs": example("login/LibraryForm.cs") });
  await play(page, [[..."00417"], [
    ..."2497",
    "Backspace",
    "Backspace",
    "8",
    "ArrowLeft",
    "6",
  ]], 3);
  expect(await page.locator(".recorder").innerText()).toMatch(
    /“2468” for “PIN”.*a message box says “Welcome back”/s,
  );
});

test("an error shows on its line, and there is no link while the solution is accused", async ({ open }) => {
  const page = await open("/assignment");
  await button(page, "Split the bill").click();
  await untilReviewed(page, "passes");
  const text = example("bill/assignment.yaml");
  const edit = (from, to) => replaceCode(page, text.replace(from, to));
  await edit("hint:", "hnit:");
  await page.locator(".code-message", { hasText: "Did you mean “hint”?" })
    .waitFor();
  await edit("21.15", "21.51");
  await untilReviewed(page, "fails");
  expect(await page.getByLabel("The students' link").count()).toBe(0);

  await button(page, "New assignment").click();
  await page.getByText("Drafts (1)").click();
  await page.getByRole("button", { name: /^Split the bill \d+ lines/ }).click();
  await untilReviewed(page, "fails");
});

test("one answer from the teacher settles a name for the whole class, and is saved", async ({ open }) => {
  const page = await open(`${RELEASED.link}&class`);
  const renamed = WRONG.replace('"Bill:"', '"Rechnung:"');
  await checkClass(page, {
    "all.zip": zip({
      "Student A/F.cs": BILL,
      "Student B/F.cs": renamed,
      "Student C/F.cs": `${renamed}\n`,
    }),
  });
  const verdicts = () =>
    page.locator("td[data-rule=S1]").evaluateAll((all) =>
      all.map(({ dataset }) => dataset.verdict)
    );
  expect(await verdicts()).toEqual(["kept", "unsure", "unsure"]);
  const loadedAt = () => page.evaluate(() => performance.timeOrigin);
  const firstLoad = await loadedAt();
  await button(page, "Student B").click();
  await button(
    page.getByRole("group", { name: "Which of these is “Bill”?" }),
    "Rechnung",
  ).click();
  await page.locator("[data-row=S1][data-verdict=broken]").waitFor();
  await page.goBack();
  await page.locator("td[data-rule=S1][data-verdict=broken]").nth(1).waitFor();
  await untilStored(page);
  // If Back loaded the page again, it would cut short the checking of a larger class.
  expect(await loadedAt()).toBe(firstLoad);
  await page.reload();
  await untilFinished(page);
  expect(await verdicts()).toEqual(["kept", "broken", "broken"]);

  const student = await open(page.url().replace(/&class=.*/, ""));
  await check(student, { "F.cs": renamed });
  expect(await rulesThatAre(student, "broken")).toEqual(["S1"]);
});

test("a link that is cut short says so, and the page takes the file in its place", async ({ open }) => {
  const page = await open(RELEASED.link.slice(0, -9));
  await page.getByText("This link is damaged").waitFor();
  await page.getByLabel("Choose the file").setInputFiles(
    asUploads({
      "a.yaml": RELEASED.file.replace("Split the bill", "<b>Split</b>"),
    }),
  );
  await page.locator(".eyebrow", { hasText: "<b>Split</b>" }).waitFor();

  await page.goto(page.url().replace("/check", "/handout"));
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await expectAccessible(page);
});

test("a class with no assignment is marked by hand", async ({ open }) => {
  const page = await open("/assignment/check#class");
  await checkClass(page, {
    "all.zip": zip({
      "Student A/F.cs": BILL,
      "Student B/Snow/Snow.pde": example("snow/Snow.pde"),
    }),
  });
  await button(page, "Student A").click();
  await page.getByLabel("Marks for Marked by hand").fill("72");
  await page.goBack();
  expect(await totals(page)).toEqual([72, null]);
});
