// Check my program, as a student uses it.
import { temporaryFolder } from "../support/folder.ts";
import { expect } from "expect";
import { strToU8, zipSync } from "fflate";
import { join } from "node:path";
import { samples } from "../../exercises/samples.ts";
import { expectAccessible, sidewaysScroll } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import {
  asUploads,
  check,
  choose,
  rulesThatAre,
  sampleFiles,
  statusAfter,
} from "../support/check_page.ts";
import {
  barButton,
  button,
  move,
  onScreen,
  position,
  runLength,
  someFrames,
  untilMoving,
  untilPixel,
  untilVariable,
  variable,
} from "../support/page.ts";
import { paste, replaceCode } from "../support/run_page.ts";
import { ROOT } from "../support/server.ts";

const test = browserSuite();
const trySample = (page) =>
  statusAfter(page, () => button(page, "Try a sample").click());
const mistakesOf = (slug) =>
  samples[slug].mistakes.map(({ rule }) => rule).sort();
const ENDLESS = {
  "Spin.pde":
    "void setup() {\n  size(200, 200);\n}\n\nvoid draw() {\n  while (true) {}\n}\n",
};

for (const slug of Object.keys(samples)) {
  test(`${slug}: the sample's two mistakes are found, and only its cited lines are shown`, async ({ open }) => {
    const page = await open(`/${slug}/check`);
    expect(await trySample(page)).toBe("checked");
    expect((await rulesThatAre(page, "broken")).sort()).toEqual(
      mistakesOf(slug),
    );
    for (const card of await page.locator("[data-verdict=broken]").all()) {
      // What happened is left out where the message has said it all.
      expect(String(await card.locator("dt").allTextContents()))
        .toMatch(/^Expected,(What happened,)?Hint$/);
      expect(await card.locator("pre mark").count()).toBeGreaterThan(0);
    }
    expect(await page.locator(".code-panel, .source-lines button").count())
      .toBe(0);
  });
}

test("the exercise's page links to the check for its variant, and loads none of it", async ({ open }) => {
  const requests = [];
  const page = await open("/fish?barriers=20&code=off", {
    before: (page) =>
      page.context().on("request", (request) => requests.push(request.url())),
  });
  expect(requests.filter((url) => /check|wasm|sample/.test(url))).toEqual([]);
  await page.getByRole("link", { name: "Check my program" }).click();
  await page.getByText("This link asks for barriers = 20").waitFor();
  expect(await button(page, "Try a sample").count()).toBe(0);
  expect(await check(page, sampleFiles("fish"))).toBe("checked");
  expect(await rulesThatAre(page, "broken")).toEqual(["F6"]);
});

test("the lens shows the window's edge beside an apple that is partly out of view", async ({ open }) => {
  const page = await open("/apples/check");
  const [[path, text]] = Object.entries(sampleFiles("apples"));
  await check(page, { [path]: text.replace("Next(Radius, ", "Next(0, ") });
  await page.getByText("Replay of A4").waitFor();
  await someFrames(page);
  expect(await variable(page, "y")).toBeGreaterThan(8);
  // This point is over the sky, and in the half of the lens that the half-clear veil fills.
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -0.15 * canvas.width, -0.28 * canvas.height);
    return copy.getImageData(0, 0, 1, 1).data[3] === 128;
  });
});

test("the worst rule's replay opens on its frame, Show me plays up to it, and the bar rewinds it", async ({ open }) => {
  const page = await open("/circle/check");
  await check(page, sampleFiles("circle", 2));
  const [first, second] = await rulesThatAre(page, "broken");
  await page.getByText(`Replay of ${first}`).waitFor();
  await someFrames(page);
  expect(await position(page)).toBe(await runLength(page));
  const [x, y] = [await variable(page, "x"), await variable(page, "y")];
  await untilPixel(page, { x, y, height: 360 }, "#4169e1");
  // The mark is a white line 4 px outside the circle's box.
  await untilPixel(page, { x: x + 24, y, height: 360 }, "#ffffff");
  await move(page, "Step back");
  expect(await variable(page, "x")).not.toBe(x);

  await button(page.locator(`[data-rule=${second}]`), "Show me").click();
  await barButton(page, "Pause").waitFor();
  await barButton(page, "Play").waitFor();
  // This circle has sunk below the window, so the picture zooms out and its corner is no longer the form.
  await page.waitForFunction(() => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0);
    return copy.getImageData(0, 0, 1, 1).data[3] === 128;
  });
  await page.getByText(`Replay of ${second}`).waitFor();
  expect(await position(page)).toBe(await runLength(page));
});

test("a sketch is played with the keys, and on a phone with the keys on the screen", async ({ open }) => {
  const sketch = `int row = 0;
    void setup() { size(300, 200); }
    void draw() { background(255); rect(0, row, 20, 20); }
    void keyPressed() { if (keyCode == DOWN) row += 20; }`;
  for (const options of [undefined, PHONE]) {
    const page = await open("/fish/check", options);
    expect(await check(page, { "Keys.pde": sketch })).toBe("other-exercise");
    await button(page, "Play your program").click();
    await untilMoving(page);
    await (options
      ? button(page, "ArrowDown").tap()
      : page.keyboard.press("ArrowDown"));
    await untilVariable(page, "row", 20);
  }
});

test("a form is played with the mouse or the keyboard, message box and all", async ({ open }) => {
  const form = `using System; using System.Drawing; using System.Windows.Forms;
    class Clicker : Form {
      int clicks, answers;
      Clicker() {
        ClientSize = new Size(300, 200);
        var add = new Button { Text = "Add", Location = new Point(20, 20) };
        add.Click += (s, e) => { clicks++; MessageBox.Show("<b>Added</b>"); answers++; };
        Controls.Add(add);
      }
      static void Main() { Application.Run(new Clicker()); }
    }`;
  const page = await open("/circle/check");
  await check(page, { "Clicker.cs": form });
  await button(page, "Play your program").click();
  await untilMoving(page);
  const presses = [
    async () => page.mouse.click(...await onScreen(page, 30, 30, 200)),
    () => button(page, "Add").press("Enter"),
  ];
  for (const [index, press] of presses.entries()) {
    await press();
    await page.getByText("<b>Added</b>").waitFor();
    expect([await variable(page, "clicks"), await variable(page, "answers")])
      .toEqual([index + 1, index]);
    await button(page, "OK").click();
    await untilVariable(page, "answers", index + 1);
  }
});

test("checking again after a fix says what changed, for pasted, chosen and dropped files", async ({ open }) => {
  const [[name, faulty]] = Object.entries(sampleFiles("circle", 2));
  const [halfFixed] = Object.values(sampleFiles("circle", 1));
  const [kept, fixed] = samples.circle.mistakes.map(({ rule }) => rule);
  using folder = temporaryFolder();
  const file = join(folder.path, name);

  const ways = {
    pasted: [
      async (page) => {
        await paste(page, faulty);
        await button(page, "Check this code").click();
      },
      async (page) => {
        await page.getByRole("tab", { name: "Code" }).click();
        await replaceCode(page, halfFixed);
      },
    ],
    chosen: [
      (page) => choose(page, { [name]: faulty }),
      (page) =>
        void page.once(
          "filechooser",
          (chooser) => chooser.setFiles(asUploads({ [name]: halfFixed })),
        ),
    ],
    dropped: [
      async (page) => {
        await Deno.writeTextFile(file, faulty);
        const devTools = await page.context().newCDPSession(page);
        const data = { items: [], files: [folder.path], dragOperationsMask: 1 };
        for (const type of ["dragEnter", "dragOver", "drop"]) {
          await devTools.send("Input.dispatchDragEvent", {
            type,
            x: 300,
            y: 600,
            data,
          });
        }
      },
      () => Deno.writeTextFile(file, halfFixed),
    ],
  };
  for (const [give, fix] of Object.values(ways)) {
    const page = await open("/circle/check");
    await statusAfter(page, () => give(page));
    await fix(page);
    await statusAfter(page, () => button(page, "Check again").click());
    expect(await page.locator(".check-changes").textContent())
      .toBe(
        `Since your last check: ${fixed} is fixed. ${kept} is still broken.`,
      );
    expect(page.workers().length).toBeLessThanOrEqual(2);
  }
});

test("a zip of several projects asks which, and a folder can be chosen", async ({ open }) => {
  const inFolder = (folder, files) =>
    Object.fromEntries(
      Object.entries(files).map((
        [path, text],
      ) => [`${folder}/${path}`, strToU8(text)]),
    );
  const page = await open("/circle/check");
  await choose(page, {
    "work.ZIP": zipSync({
      ...inFolder("Other", sampleFiles("circle", 2)),
      ...inFolder("New", sampleFiles("circle")),
    }),
  });
  expect(
    await statusAfter(
      page,
      () => page.getByRole("button", { name: "New C#" }).click(),
    ),
  ).toBe("checked");
  expect(await rulesThatAre(page, "broken")).toEqual([]);

  page.once(
    "filechooser",
    (chooser) => chooser.setFiles(`${ROOT}exercises/circle/check/sample`),
  );
  expect(await statusAfter(page, () => button(page, "Choose a folder").click()))
    .toBe("checked");
});

test("each problem gets its status, its words and its line, all as text", async ({ open }) => {
  const page = await open("/fish/check");
  for (
    const [files, status, words, line] of [
      [
        {
          "<img src=x>.pde":
            "void setup() {\n  int x = 2.5; // <img src=x>\n}\n",
        },
        "does-not-compile",
        "<img src=x>.pde, line 2",
        "int x = 2.5; // <img src=x>",
      ],
      [ENDLESS, "crashed", "Spin.pde, line 6", "while (true) {}"],
      [{ "Fish.rar": "Rar!" }, "no-source", ".rar"],
    ]
  ) {
    expect(await check(page, files)).toBe(status);
    expect(await page.locator("[data-problem]").textContent()).toContain(words);
    if (line) {
      expect((await page.locator("pre mark").textContent()).trim()).toBe(line);
    }
    expect(await page.locator("main img").count()).toBe(0);
  }
});

test("a check can be cancelled or can fail to load, and the last result stays", async ({ open }) => {
  const page = await open("/circle/check");
  await trySample(page);
  await page.context().route("**/tree-sitter-java-*", () => {});
  await choose(page, sampleFiles("fish"));
  await page.getByRole("progressbar").waitFor();
  expect(await page.locator("[data-check]").count()).toBe(0);
  await button(page, "Cancel").click();
  expect(await page.locator("input[type=file]:focus").count()).toBe(1);
  await move(page, "Step back");

  await page.context().route("**/tree-sitter-java-*", (route) => route.abort());
  await choose(page, sampleFiles("fish"));
  await page.getByRole("alert").getByText("couldn't be finished").waitFor();
  expect((await rulesThatAre(page, "broken")).sort()).toEqual(
    mistakesOf("circle"),
  );
});

test("checking sends nothing, and loads at most 550 kB in either language", async ({ open, origin }) => {
  for (const slug of ["fish", "apples"]) {
    const requests = [];
    // The fish's judge is the largest, and the apples program loads its own as well.
    const page = await open("/fish/check", {
      before: (page) =>
        page.context().on("request", (request) => requests.push(request)),
    });
    await check(page, sampleFiles(slug));
    const paths = requests.slice(1).map((request) =>
      request.url().replace(origin, "")
    );
    expect(requests.filter((request) => request.method() !== "GET")).toEqual(
      [],
    );
    expect(paths.filter((path) => !/^\/assets\/[\w.-]+$/.test(path))).toEqual(
      [],
    );
    expect(paths.filter((path) => path.endsWith(".wasm"))).toHaveLength(2);
    const sizes = [...new Set(paths)].map((path) =>
      Deno.statSync(`${ROOT}dist/public${path}.br`).size
    );
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(550_000);
  }
});

test("the rarer families of the library load for a program that names them", async ({ open }) => {
  const page = await open("/apples/check");
  const status = await check(page, {
    "Rare.cs": `using System.Drawing.Drawing2D;
      new ListView { Parent = new TrackBar(), Region = new Region(new GraphicsPath()) };
      File.WriteAllText("a.txt", "" + 1.5m);
      new Stack<int>().Pop();`,
  });
  expect(status).toBe("crashed");
  await page.getByText("The collection is empty").first().waitFor();
});

test("so do those of a sketch's library", async ({ open }) => {
  const page = await open("/fish/check");
  const status = await check(page, {
    "Rare.pde": `import java.awt.Rectangle;
      new IntDict().set("wide", new Rectangle(0, 0, 9, 9).width);
      createGraphics(9, 9).shape(createShape());`,
  });
  expect(status).toBe("crashed");
  await page.getByText("before drawing on a PGraphics").first().waitFor();
});

test("axe: the checking page, empty and with results, on a desktop and a phone", async ({ open }) => {
  for (const options of [undefined, PHONE]) {
    const page = await open("/circle/check", options);
    await button(page, "Paste code").click();
    await expectAccessible(page);
    await check(page, sampleFiles("circle", 2));
    expect(await page.locator(":focus").textContent()).toMatch(
      /^Your program keeps 2 of 4 rules. It breaks 2/,
    );
    await expectAccessible(page);
    expect(await sidewaysScroll(page)).toBe(0);
  }
});
