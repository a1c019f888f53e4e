// Nothing that a teacher has decided is lost.
import { expect } from "expect";
import { expectAccessible, sidewaysScroll } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import { choose } from "../support/check_page.ts";
import {
  cell,
  checkClass,
  saved,
  sheetRow,
  showTab,
  totals,
  untilFinished,
  untilStored,
} from "../support/class_page.ts";
import { BAD, GOOD, zip } from "../support/downloads.ts";
import { button } from "../support/page.ts";
import STORED from "../support/released_class/stored.json" with {
  type: "json",
};

const test = browserSuite();
const PAIR = { "Student A/Form.cs": GOOD, "Student B/Form.cs": BAD };

async function openPair(open, options) {
  const page = await open("/circle/check#class", options);
  await checkClass(page, { "Tuesday.zip": zip(PAIR) });
  return page;
}

async function decide(page, student, rule, choice) {
  await cell(page, student, rule).click();
  await button(sheetRow(page, rule), choice).click();
  await page.goBack();
}

const untilTotals = (page, expected) =>
  page.waitForFunction(
    (expected) =>
      [...document.querySelectorAll("tr[data-student]")].map(({ dataset }) =>
        dataset.total
      ).join() === expected,
    expected.join(),
  );

test("a reload keeps the open student and what was just typed, and a wrong mark changes nothing", async ({ open }) => {
  const page = await openPair(open);
  await cell(page, "Student B", "C4").click();
  const box = page.getByLabel("Marks for C4");
  await box.pressSequentially("125");
  await page.getByText("Give a number from 0 to 12.5.").waitFor();
  expect(await page.locator(".student-total").innerText()).toBe("37.5 of 50");
  await box.fill("2,5");
  await button(page, "Add a note on C4").click();
  await page.keyboard.type("Nearly, fuzz.");
  await untilStored(page);
  await page.reload();
  await page.locator("[data-check] [data-ready]").waitFor();
  expect(await page.locator(".student-total").innerText()).toBe("40 of 50");
  expect(await page.getByLabel("Note on C4").inputValue()).toBe(
    "Nearly, fuzz.",
  );
  await showTab(page, "Code");
  await page.locator(".cm-content", { hasText: "Radius" }).waitFor();
});

test("two tabs keep each other's decisions, even if one has heard nothing of the other", async ({ open }) => {
  const page = await openPair(open);
  await untilStored(page);
  const deaf = await page.context().newPage();
  await deaf.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} })
  );
  await deaf.goto(page.url());
  await untilFinished(deaf);

  await decide(page, "Student B", "C4", "Full");
  await untilStored(page);
  await decide(deaf, "Student B", "C1", "Half");
  await untilTotals(page, [50, 43.75]);
  await deaf.reload();
  await untilTotals(deaf, [50, 43.75]);
});

test("a new weight changes every total, and travels in the link", async ({ open }) => {
  const page = await openPair(open);
  await showTab(page, "Scheme");
  await page.getByLabel("Weight of C4").fill("2");
  await expectAccessible(page);
  await showTab(page, "Students");
  expect(await totals(page)).toEqual([50, 30]);
  expect(page.url()).toContain("/circle/check?scheme=C4:2#class=");

  const colleague = await open(page.url().replace(/=\w+$/, ""));
  await checkClass(colleague, { "class.zip": zip(PAIR) });
  expect(await totals(colleague)).toEqual([50, 30]);
});

test("the same download changes nothing, and another class's is asked about", async ({ open }) => {
  const page = await openPair(open);
  await decide(page, "Student B", "C4", "Half");
  await page.context().route("**/*.wasm", (route) => route.abort());
  await choose(page, { "again.zip": zip(PAIR) });
  await button(page, "Add to this class").click();
  await page.getByText("Unchanged: 2 students.").waitFor();
  expect(await totals(page)).toEqual([50, 43.75]);

  await page.context().unrouteAll();
  await choose(page, {
    "Friday.zip": zip({ "Student C/Form.cs": BAD, "Student D/Form.cs": BAD }),
  });
  await button(page, "Start a new class").click();
  await untilTotals(page, [37.5, 37.5]);
  await page.goBack();
  await untilTotals(page, [50, 43.75]);
});

test("without ids, the teacher says whose work it is, so a namesake replaces nobody", async ({ open }) => {
  const page = await openPair(open);
  await choose(page, { "Student B.zip": zip({ "Homework/Form.cs": GOOD }) });
  expect(await page.locator(".whose-work select").inputValue()).toBe(
    "Student B",
  );
  await expectAccessible(page);
  await button(page, "Add to this class").click();
  await untilTotals(page, [50, 50]);

  await choose(page, {
    "Other.zip": zip({ "Student A/Form.cs": BAD, "Student C/Form.cs": BAD }),
  });
  await page.locator(".whose-work select").first().selectOption(
    "A new student",
  );
  await button(page, "Add to this class").click();
  await untilTotals(page, [50, 37.5, 50, 37.5]);
});

test("Undo brings back the marks that one for several replaced, and a tour waits for a whole program", async ({ open }) => {
  const page = await open("/circle/check#class");
  await checkClass(page, {
    "all.zip": zip({
      "Student A/Circle.cs": `${GOOD}}`,
      "Student B/Circle.cs": `${BAD}}`,
    }),
  });
  await button(page, "Go through the undecided").click();
  await page.locator(".whole:focus").waitFor();
  for (const key of ["ArrowDown", "f", "ArrowDown", "h"]) {
    await page.keyboard.press(key);
  }
  await page.getByLabel("Marks for the whole program").pressSequentially("40");
  await button(page.locator(".whole"), "Undo").click();
  expect(await page.locator(".class-student > header").innerText()).toMatch(
    /Student A.*18.75 of 50, and 25 undecided/s,
  );
});

test("U takes back the mark that led on, even the last, and returns to its case", async ({ open }) => {
  const page = await open("/circle/check#class");
  await checkClass(page, {
    "all.zip": zip({
      "Student A/Circle.cs": `${GOOD}}`,
      "Student B/Circle.cs": `${BAD}}`,
    }),
  });
  const untilOpen = (name) =>
    page.locator(".class-student", { hasText: RegExp(`${name}.*50 undecided`) })
      .locator(".whole:focus").waitFor();
  await button(page, "Go through the undecided").click();
  await untilOpen("Student A");
  for (const [key, name] of [["z", "B"], ["u", "A"], ["h", "B"]]) {
    await page.keyboard.press(key);
    await untilOpen(`Student ${name}`);
  }
  await page.keyboard.press("z");
  await page.locator("h2:focus", { hasText: "all marked" }).waitFor();
  await page.keyboard.press("u");
  await untilOpen("Student B");
  await page.keyboard.press("f");
  await untilTotals(page, [25, 50]);
});

test("a surname suggests its student, and a total that falls is shown and remembered", async ({ open }) => {
  const page = await open("/circle/check#class");
  await checkClass(page, {
    "all.zip": zip({ "Sam Lee/Form.cs": GOOD, "Sam Ray/Form.cs": GOOD }),
  });
  await choose(page, { "lee_q2.zip": zip({ "Form.cs": BAD }) });
  expect(await page.locator(".whose-work select").inputValue()).toBe("");
  await button(page, "Is it Sam Lee?").click();
  await expectAccessible(page);
  await button(page, "Add to this class").click();
  const loss = "the total was 50 of 50. It is now 37.5 of 50.";
  await page.getByLabel("Lower than before").getByText(loss).waitFor();
  await page.locator("h2", { hasText: "but 1 needs a person" }).waitFor();
  await showTab(page, "Hand back");
  const file = await saved(page, "Save the marking file");

  const other = await open("/circle/check#class");
  await checkClass(other, { "all.windfall": file });
  await other.getByLabel("Needs a person").getByText(loss).waitFor();
});

test("a marking file carries a class to another computer, where it can be played and deleted", async ({ open }) => {
  const page = await openPair(open);
  await decide(page, "Student B", "C4", "Half");
  await showTab(page, "Hand back");
  const file = await saved(page, "Save the marking file");

  const other = await open("/circle/check#class", PHONE);
  await other.getByText("Choose the download").waitFor();
  await choose(other, { "Tuesday.windfall": file.slice(0, -40) });
  await other.getByText("This marking file is damaged").waitFor();
  await checkClass(other, { "Tuesday.windfall": file });
  expect(await totals(other)).toEqual([50, 43.75]);
  for (const tab of ["By rule", "Scheme", "Hand back", "Students"]) {
    await showTab(other, tab);
    expect(await sidewaysScroll(other)).toBe(0);
  }
  await cell(other, "Student B", "C4").click();
  await other.getByText("Replay of C4").waitFor();
  expect(await sidewaysScroll(other)).toBe(0);

  await other.goBack();
  await other.getByRole("link", { name: "All classes" }).click();
  other.once("dialog", (dialog) => dialog.accept());
  await button(other, "Delete Tuesday").click();
  await other.getByText("Classes saved on this computer").waitFor({
    state: "detached",
  });
  expect(await inStore(other, [])).toBe(0);
});

test("where nothing can be stored, marking works, and leaving asks until a marking file is saved", async ({ open }) => {
  const before = (page) =>
    page.addInitScript(() =>
      indexedDB.open = () => {
        throw new DOMException("", "SecurityError");
      }
    );
  const page = await openPair(open, { before });
  const asks = () =>
    page.evaluate(() =>
      !dispatchEvent(new Event("beforeunload", { cancelable: true }))
    );
  await cell(page, "Student B", "C4").click();
  await page.getByText("Replay of C4").waitFor();
  await page.keyboard.press("f");
  expect(await asks()).toBe(true);
  await saved(page, "Save the marking file");
  expect(await asks()).toBe(false);
});

test("the frozen saved class of format 1 opens whole, with the same totals", async ({ open }) => {
  const page = await open("/help");
  await inStore(page, STORED);
  await page.goto("/midterm/check#class");
  await page.getByRole("link", { name: "Frozen" }).click();
  await untilTotals(page, [185.92, 197.5, undefined]);
  await cell(page, "Student A", "C4").click();
  await page.getByText("Replay of C4").waitFor();
  expect(await page.getByLabel("Note on C4").inputValue()).toBe(
    "Use ClientSize.",
  );
  expect(await page.getByLabel("Comment for the student").inputValue()).toBe(
    "Good work.",
  );
});

/** Adds entries to the browser's store of classes, and counts all that it then holds. */
function inStore(page, entries) {
  return page.evaluate(async (json) => {
    const opening = indexedDB.open("windfall.classes");
    opening.onupgradeneeded = () => opening.result.createObjectStore("classes");
    await new Promise((resolve) => opening.onsuccess = resolve);
    const transaction = opening.result.transaction("classes", "readwrite");
    const store = transaction.objectStore("classes");
    for (
      const [key, value] of JSON.parse(
        json,
        (name, value) => name === "bytes" ? Uint8Array.from(value) : value,
      )
    ) store.put(value, key);
    const count = store.count();
    await new Promise((resolve) => transaction.oncomplete = resolve);
    return count.result;
  }, JSON.stringify(entries));
}
