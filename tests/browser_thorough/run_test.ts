// Running any program, and the editor that the checking pages share.
import { expect } from "expect";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible, sidewaysScroll } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import {
  check,
  choose,
  sampleFiles,
  statusAfter,
} from "../support/check_page.ts";
import { zip } from "../support/downloads.ts";
import {
  button,
  move,
  pause,
  untilMoving,
  untilVariable,
  variable,
} from "../support/page.ts";
import {
  codeOn,
  editor,
  paste,
  replaceCode,
  run,
  runAfter,
  untilSaved,
} from "../support/run_page.ts";

const test = browserSuite();
const COUNTER = `int n = 0;
void setup() { size(600, 400); }
void draw() {
  n++;
  println("<b>" + n);
}`;
const activeLine = (page, text) =>
  page.locator(".cm-activeLine", { hasText: text }).waitFor();
const lastPrinted = async (page) =>
  (await page.locator("[data-console]").textContent()).trim().split("\n").at(
    -1,
  );
const asksBeforeLeaving = (page) =>
  page.evaluate(() =>
    !dispatchEvent(new Event("beforeunload", { cancelable: true }))
  );

async function openBlank(open, options, label = "Blank sketch") {
  const page = await open("/run", options);
  expect(await runAfter(page, () => button(page, label).click())).toBe(
    "running",
  );
  return page;
}

async function secondTab(page, path = "/run") {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

test("the code, the window, the bar and the console fit a laptop, and the console follows the bar", async ({ open }) => {
  const page = await openBlank(open);
  expect(await run(page, COUNTER)).toBe("running");
  await page.locator("[data-console]", { hasText: "<b>20" }).waitFor();
  await pause(page);
  const n = await variable(page, "n");
  expect(await lastPrinted(page)).toBe(`<b>${n}`);
  await move(page, "Step back");
  expect(await lastPrinted(page)).toBe(`<b>${n - 1}`);
  for (const part of [".code-panel", "canvas", ".bar", ".inspection"]) {
    const { y, height } = await page.locator(part).boundingBox();
    expect([part, y >= 0 && height > 40 && y + height <= 768]).toEqual([
      part,
      true,
    ]);
  }

  await page.getByRole("tab", { name: "Variables" }).click();
  await button(page, "n").click();
  await activeLine(page, "n++");
  await page.keyboard.press("Tab");
  expect(await page.locator(".cm-content:focus").count()).toBe(0);
});

test("choosing a shape or a control of a paused program shows its line", async ({ open }) => {
  const page = await openBlank(open);
  for (
    const [text, line] of [
      [
        "void setup() { size(200, 200); }\nvoid draw() {\n  rect(50, 50, 100, 100);\n}",
        "rect(",
      ],
      [
        `using System.Windows.Forms;
        class A : Form { static void Main() {
          var b = new Button { Dock = DockStyle.Fill };
          b.Text = "Go";
          var f = new A(); f.Controls.Add(b); Application.Run(f); } }`,
        "b.Text",
      ],
    ]
  ) {
    await run(page, text);
    await untilMoving(page);
    await pause(page);
    await page.getByRole("application").click();
    await activeLine(page, line);
  }
});

test("an error is marked on its line, in whichever file, and so is a crash in play", async ({ open }) => {
  const page = await open("/run");
  const files = {
    "A.pde": "void setup() {}\nvoid draw() { step(); }",
    "B.pde":
      "int[] a = {};\nvoid step() {\n  if (frameCount == 9) a[0] = 1.5;\n}",
  };
  expect(await runAfter(page, () => choose(page, files))).toBe(
    "does-not-compile",
  );
  await page.getByRole("tab", { name: "B.pde", selected: true }).waitFor();
  expect(await page.locator(".code-marked").textContent()).toContain("1.5");
  expect(await run(page, files["B.pde"].replace("1.5", "1"))).toBe("running");
  await page.locator(".code-message", { hasText: "crashed" }).waitFor();
  expect(await page.locator(".code-marked").textContent()).toContain(
    "a[0] = 1;",
  );
});

test("a program that prints and draws without end leaves the page usable, and Stop ends it", async ({ open }) => {
  const page = await openBlank(open, undefined, "Blank form");
  for (
    const [text, begun] of [
      [
        "void draw() { for (int i = 0; i < 3000; i++) { println(i); point(i, frameCount); } }",
        () => page.getByText("Earlier output isn't shown.").waitFor(),
      ],
      [
        "long i; void draw() { while (frameCount > 1) println(i++); }",
        () => page.locator("[data-ready]").waitFor(),
      ],
    ]
  ) {
    expect(await run(page, text)).toBe("running");
    await begun();
    const [worker] = page.workers();
    await page.keyboard.insertText(" // still typing");
    expect(await codeOn(page)).toContain("// still typing");
    await Promise.all([
      worker.waitForEvent("close"),
      button(page, "Stop").click(),
    ]);
  }
  expect(await run(page, COUNTER)).toBe("running");
  await page.locator("[data-console]", { hasText: "<b>2" }).waitFor();
});

test("the download is the program's folder, with its edits, its line ends and its pictures", async ({ open }) => {
  const page = await open("/run");
  const given = zip({
    "x/Fish.pde": COUNTER.replaceAll("\n", "\r\n"),
    "x/data/a.png": "picture",
  });
  await runAfter(page, () => choose(page, { "x.zip": given }));
  await editor(page).press("Control+End");
  await page.keyboard.type("\n// mine");
  page.once("dialog", (dialog) => dialog.accept("Ball"));
  await button(page, "Add a file").click();
  await page.getByRole("textbox", { name: "Ball.pde" }).pressSequentially(
    "int b;",
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  const files = Object.entries(
    unzipSync(Deno.readFileSync(await download.path())),
  );
  expect(
    Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)])),
  ).toEqual({
    "Fish/Fish.pde": `${COUNTER}\n// mine`.replaceAll("\n", "\r\n"),
    "Fish/Ball.pde": "int b;",
    "Fish/data/a.png": "picture",
  });
});

test("row 58: a draft survives a reload and a crash, and can be forgotten", async ({ open }) => {
  for (const path of ["/run", "/fish/check"]) {
    const page = await open(path);
    await paste(page, COUNTER);
    await untilSaved(page);
    expect(await asksBeforeLeaving(page)).toBe(false);
    await page.reload();
    expect(await codeOn(page)).toBe(COUNTER);

    await replaceCode(page, "int later;");
    await untilSaved(page);
    const address = page.url();
    const devTools = await page.context().newCDPSession(page);
    devTools.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    const tab = await secondTab(page, address);
    if (path !== "/run") await tab.getByRole("tab", { name: "Code" }).click();
    expect(await codeOn(tab)).toBe("int later;");

    await tab.getByText("Drafts (1)").click();
    tab.once("dialog", (dialog) => dialog.accept());
    await tab.getByRole("button", { name: "Forget" }).click();
    await tab.getByText("Drafts (").waitFor({ state: "detached" });
    expect(await editor(tab).count()).toBe(0);
    const stored = await tab.evaluate(() =>
      new Promise((resolve) => {
        indexedDB.open("windfall.drafts").onsuccess = ({ target }) =>
          target.result.transaction("drafts").objectStore("drafts").count()
            .onsuccess = ({ target }) => resolve(target.result);
      })
    );
    expect(stored).toBe(0);
  }
});

test("two tabs never overwrite each other, and new files don't replace edits", async ({ open }) => {
  const page = await open("/run");
  await paste(page, "int first;");
  await untilSaved(page);
  const tab = await secondTab(page);
  expect(await codeOn(tab)).toBe("int first;");
  for (const [one, text] of [[page, "int ours;"], [tab, "int theirs;"]]) {
    await replaceCode(one, text);
    await untilSaved(one);
  }
  await tab.getByText("Another tab has changed this draft").waitFor();
  for (const [one, text] of [[page, "int ours;"], [tab, "int theirs;"]]) {
    await one.reload();
    expect(await codeOn(one)).toBe(text);
  }

  await choose(tab, { "New.pde": COUNTER });
  await tab.getByText("Your edits to Sketch are kept under Drafts.").waitFor();
  await tab.getByText("Drafts (2)").click();
  await tab.locator(".drafts button").first().click();
  await tab.locator(".cm-line", { hasText: "int theirs;" }).waitFor();
});

test("where storage is blocked or full, the page says so, and asks before edits are lost", async ({ open }) => {
  for (
    const fault of [
      () =>
        IDBFactory.prototype.open = () => {
          throw new DOMException("", "SecurityError");
        },
      () =>
        IDBObjectStore.prototype.put = () => {
          throw new DOMException("", "QuotaExceededError");
        },
    ]
  ) {
    const page = await open("/run", {
      before: (page) => page.addInitScript(fault),
    });
    await paste(page, COUNTER);
    await page.getByRole("alert").getByText("storage is blocked or full")
      .waitFor();
    expect(await asksBeforeLeaving(page)).toBe(true);
    const asked = page.waitForEvent("dialog").then((dialog) =>
      dialog.dismiss()
    );
    await Promise.all([asked, button(page, "Blank form").click()]);
    expect(await codeOn(page)).toBe(COUNTER);
    expect(await runAfter(page, () => editor(page).press("Control+Enter")))
      .toBe("running");
  }
});

test("a draft that was stored in format 1 opens", async ({ open }) => {
  const page = await openBlank(open);
  const entries = {
    "code/a1": {
      format: 1,
      id: "a1",
      project: {
        name: "Kept",
        language: "processing",
        sources: [{
          path: "Kept.pde",
          text:
            'String s; void setup() { s = loadStrings("a.txt")[0]; } void draw() {}',
        }],
        otherFiles: ["data/a.txt"],
      },
      isTyped: false,
      savedAt: 1798761600000,
      revision: 7,
    },
  };
  await page.evaluate((entries) =>
    new Promise((resolve) => {
      indexedDB.open("windfall.drafts").onsuccess = ({ target }) => {
        const change = target.result.transaction("drafts", "readwrite");
        const store = change.objectStore("drafts");
        store.put(entries["code/a1"], "code/a1");
        store.put([{
          path: "data/a.txt",
          bytes: new TextEncoder().encode("kept"),
        }], "media/a1");
        change.oncomplete = resolve;
      };
    }), entries);
  await page.reload();
  await page.locator("[data-var=s]", { hasText: "kept" }).waitFor();
});

test("a program goes on to be checked, where a verdict opens its file at the line to edit", async ({ open }) => {
  const page = await open("/run");
  await runAfter(page, () => choose(page, sampleFiles("circle", 1)));
  await page.getByText("Check it").click();
  await button(page, "Bouncing circle").click();
  await page.locator("[data-check][data-status=checked]").waitFor({
    timeout: 120_000,
  });
  await page.locator("[data-verdict=broken] .source-lines button").first()
    .click();
  await activeLine(page, ">= Height");
  await replaceCode(page, Object.values(sampleFiles("circle"))[0]);
  await statusAfter(page, () => page.keyboard.press("Control+Enter"));
  expect(await page.locator(".check-changes").textContent()).toContain(
    "C4 is fixed.",
  );
  expect(await page.locator(".cm-content:focus").count()).toBe(1);
});

test("rows 61 and 62: half a form names its other half, and a check has a console", async ({ open }) => {
  const page = await open("/login/check");
  await paste(
    page,
    "partial class Form1 : Form { Form1() { InitializeComponent(); } }",
  );
  await statusAfter(page, () => button(page, "Check this code").click());
  expect(await page.locator("[data-problem]").innerText())
    .toMatch(
      /^Form1.Designer.cs is missing.*paste the missing file's code below/,
    );
  await check(page, {
    "A.pde": 'void setup() { println("hello"); } void draw() {}',
  });
  await page.locator("[data-console]", { hasText: "hello" }).waitFor();
});

test("axe: running and editing, on a desktop and a phone, light and dark", async ({ open }) => {
  for (const options of [{ colorScheme: "dark" }, PHONE]) {
    const page = await openBlank(open, options);
    await run(page, COUNTER + '\nint still = 3; // "a"');
    await untilVariable(page, "still", 3);
    await expectAccessible(page);
    await run(page, "int x = 2.5;");
    await page.getByText("Drafts (").click();
    await expectAccessible(page);
    expect(await sidewaysScroll(page)).toBe(0);
  }
});

test("nothing moves the caret or types for the student: not a crash, and not a dropped file", async ({ open }) => {
  const page = await openBlank(open);
  const text =
    "int[] a = {};\nvoid draw() { if (frameCount == 30) a[0] = 1; }\n// ";
  await run(page, text);
  await page.locator(".code-message", { hasText: "crashed" }).waitFor();
  await page.keyboard.type("end");
  expect(await codeOn(page)).toBe(`${text}end`);

  await runAfter(page, () =>
    editor(page).evaluate((element) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["int dropped;"], "Dropped.pde"));
      const { x, y } = element.getBoundingClientRect();
      element.dispatchEvent(
        new DragEvent("drop", {
          dataTransfer,
          bubbles: true,
          cancelable: true,
          clientX: x + 9,
          clientY: y + 9,
        }),
      );
    }));
  await page.getByText("Drafts (1)").click();
  await runAfter(page, () => page.locator(".drafts button").first().click());
  expect(await codeOn(page)).toBe(`${text}end`);
});

test("a line is found after edits, undo outlives another file, and a picture joins typed code", async ({ open }) => {
  const page = await openBlank(open);
  await run(page, "int n;\nvoid draw() {\n  n++;\n}");
  await page.keyboard.press("Control+Home");
  await page.keyboard.insertText("// a\n// b\n");
  await page.getByText("Saved, not run").waitFor();
  await button(page, "n").click();
  await activeLine(page, "n++");

  page.once("dialog", (dialog) => dialog.accept("Spare"));
  await button(page, "Add a file").click();
  await page.locator("[aria-label='The code of Spare.pde']:focus").waitFor();
  await button(page, "Remove this file").click();
  await page.locator("[aria-label='The code of Sketch.pde']:focus").waitFor();
  await page.keyboard.press("Control+z");
  expect(await codeOn(page)).toMatch(/^int n;/);

  await replaceCode(page, 'void setup() { println(loadStrings("a.txt")[0]); }');
  await choose(page, { "a.txt": "given" });
  await page.locator("[data-console]", { hasText: "given" }).waitFor();
  const { y, height } = await button(page, "Stop").boundingBox();
  expect(y + height).toBeLessThan(768);
  await untilSaved(page);
  await page.reload();
  await page.locator("[data-console]", { hasText: "given" }).waitFor();
});

test("a draft that another tab has forgotten is no longer called saved", async ({ open }) => {
  const page = await open("/run");
  await paste(page, "int first;");
  await untilSaved(page);
  const tab = await secondTab(page);
  await tab.getByText("Drafts (1)").click();
  tab.once("dialog", (dialog) => dialog.accept());
  await tab.getByRole("button", { name: "Forget" }).click();
  await tab.getByText("Drafts (").waitFor({ state: "detached" });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.getByText("Another tab has forgotten this draft").waitFor();
  expect(await asksBeforeLeaving(page)).toBe(true);
});
