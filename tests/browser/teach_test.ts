// Variants, links, embeds, handouts and traces.
import { parse } from "csv-parse/sync";
import { expect } from "expect";
import jsQR from "jsqr";
import { exercises } from "../../exercises/mod.ts";
import { untilCatchable } from "../support/apples.ts";
import { browserSuite, PHONE, ready } from "../support/browser.ts";
import { serveCoursePage } from "../support/course_page.ts";
import {
  allVariables,
  barButton,
  button,
  copyMoment,
  followAnchor,
  move,
  newSeed,
  openMore,
  openTab,
  position,
  shareLink,
  untilMoving,
  untilPosition,
  untilVariable,
  variable,
} from "../support/page.ts";
import { startServer } from "../support/server.ts";

const test = browserSuite();
const search = (page) => new URL(page.url()).search;

const SOME_PLAY = {
  "apples": async (page) => {
    await untilCatchable(page);
    await page.getByLabel("Try an input").check();
    await page.keyboard.press("Space");
    await untilVariable(page, "caught", 1);
    await move(page, "Next event");
  },
  "fish": async (page) => {
    await button(page, "Start").click();
    await page.keyboard.press("ArrowDown");
    await untilMoving(page);
  },
  "circle": async (page) => {
    await page.getByRole("button", { name: "Resize" }).press("ArrowLeft");
    await untilMoving(page);
  },
  "windows": (page) => button(page, "Create").click({ clickCount: 3 }),
  "rock-paper-scissors": (page) => button(page, "Go").click({ clickCount: 3 }),
};

for (const [slug, play] of Object.entries(SOME_PLAY)) {
  test(`${slug}: a moment copied on a desktop opens on a phone, paused, with its history`, async ({ open }) => {
    const desktop = await open(`/${slug}`, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await play(desktop);
    await move(desktop, "Step back");
    const link = await copyMoment(desktop);
    expect(await desktop.evaluate(() => navigator.clipboard.readText())).toBe(
      link,
    );
    expect(link).toMatch(/\?seed=\d+#m1\./);

    const phone = await open(link, PHONE);
    await untilPosition(phone, await position(desktop));
    expect(await allVariables(phone)).toEqual(await allVariables(desktop));
    for (const page of [desktop, phone]) await move(page, "Step");
    expect(await allVariables(phone)).toEqual(await allVariables(desktop));
  });
}

test("a damaged moment says what is wrong, as text, and gives the variant from its start", async ({ open }) => {
  const page = await open("/fish?seed=3&pace=5");
  await move(page, "Next move");
  const link = await copyMoment(page);
  const damaged = {
    "cut short": link.slice(0, -4),
    "newer format": link.replace("#m1", "#m2"),
    "settings have been altered": link.replace("pace=5", "pace=6"),
    "has been altered": link.replace(/#.*/, "#<img src=x onerror=alert(1)>"),
    "too long": link + "0".repeat(200_000),
  };
  for (const [message, url] of Object.entries(damaged)) {
    const opened = await open(url);
    await opened.getByRole("alert").getByText(message).waitFor();
    expect([await position(opened), await variable(opened, "fishX")]).toEqual([
      0,
      -40,
    ]);
  }
});

test("a moment pasted into an open tab opens, and a rule's anchor leaves the game alone", async ({ open }) => {
  const page = await open("/fish?seed=3");
  await move(page, "Next move");
  const link = await copyMoment(page);
  await move(page, "Next move");
  await openTab(page, "Rules");
  await page.getByRole("link", { name: "F9" }).click();
  await page.locator("#F9:target").waitFor();
  expect([await variable(page, "fishX"), await page.getByRole("alert").count()])
    .toEqual([40, 0]);
  await page.goto(link);
  await untilVariable(page, "fishX", 0);
});

test("with no clipboard, the link is shown selected", async ({ open }) => {
  const page = await open("/windows", {
    before: (page) =>
      page.addInitScript(() => delete Navigator.prototype.clipboard),
  });
  const link = await copyMoment(page);
  await page.getByText("The clipboard isn't allowed here").waitFor();
  expect(await page.evaluate(() => getSelection().toString())).toBe(link);
});

test("the settings form works without scripts, with errors in place", async ({ open }) => {
  const page = await open("/fish?code=off", {
    javaScriptEnabled: false,
    wait: false,
  });
  const box = (name) => page.locator(`input[name=${name}]:not([type=hidden])`);
  await box("rows").fill("3");
  await box("barriers").fill("16");
  await page.getByRole("radio", { name: "C" }).check();
  await button(page, "Apply").click();
  await page.locator("#barriers-error").getByText("from 0 to 15").waitFor();
  expect([await box("barriers").inputValue(), await box("rows").inputValue()])
    .toEqual(["16", "3"]);
  await box("barriers").fill("12");
  await button(page, "Apply").click();
  await page.locator("[data-stage]").waitFor();
  expect(search(page)).toBe("?rows=3&barriers=12&part=C&code=off");
});

test("Restart keeps the seed, and New seed keeps the settings", async ({ open }) => {
  const page = await open("/fish?barriers=20");
  const first = await allVariables(page);
  await move(page, "Next move");
  await button(page, "Restart").click();
  await untilPosition(page, 0);
  expect(await allVariables(page)).toEqual(first);

  await newSeed(page);
  await page.waitForFunction(
    (x) => document.querySelector("[data-var=x]").textContent !== x,
    first.x,
  );
  expect(search(page)).toBe("?barriers=20");

  const seeded = await open("/fish?seed=7&barriers=20");
  const { x } = await allVariables(seeded);
  await newSeed(seeded);
  await seeded.locator("[data-var=x]", { hasNotText: x }).waitFor({
    state: "attached",
  });
  expect(search(seeded)).toMatch(/^\?seed=(?!7&)\d+&barriers=20$/);
  expect(await allVariables(await open(seeded.url()))).toEqual(
    await allVariables(seeded),
  );
});

async function scan(page, qrCode) {
  const picture = (await qrCode.screenshot()).toString("base64");
  const { data, size } = await page.evaluate(async (picture) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]),
    );
    const graphics = new OffscreenCanvas(300, 300).getContext("2d");
    graphics.drawImage(bitmap, 0, 0, 300, 300);
    return { data: [...graphics.getImageData(0, 0, 300, 300).data], size: 300 };
  }, picture);
  return jsQR(new Uint8ClampedArray(data), size, size)?.data;
}

test("Share and the handout use PUBLIC_URL, and warn only of a local address", async ({ open }) => {
  const warning = "Only this computer can open this address";
  expect(await (await open("/fish")).getByText(warning).count()).toBe(1);

  await using server = await startServer({
    env: { PUBLIC_URL: "https://windfall.example.edu" },
  });
  const page = await open(
    `${server.origin}/fish?utm_source=x&Barriers=20&seed=7`,
  );
  const link = "https://windfall.example.edu/fish?seed=7&barriers=20";
  expect(await shareLink(page)).toBe(link);
  expect(await page.getByText(warning).count()).toBe(0);
  await button(page, "Enlarge for the lecture screen").click();
  expect(await scan(page, page.locator("dialog .qr"))).toBe(link);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Printable handout" }).click();
  await page.locator(".handout").waitFor();
  expect(await scan(page, page.locator(".qr").first())).toBe(link);
  expect(await page.locator("[data-rule=F6]").textContent()).toContain(
    "20 barriers",
  );
});

async function embed(open, path, before = "") {
  const teacher = await open(path);
  await openTab(teacher, "Share");
  const snippet = await teacher.getByRole("textbox", {
    name: "Embed in a course page",
  }).inputValue();
  await using course = serveCoursePage(
    `${before}${snippet}<a href="#after">After</a>`,
  );
  const page = await open(course.url);
  return { page, frame: () => page.frames()[1] };
}

for (const { slug, title } of exercises) {
  test(`${slug}: its embed snippet is titled, and shows the exercise whole and at full size`, async ({ open }) => {
    const { page, frame } = await embed(open, `/${slug}`);
    expect(await page.locator("iframe").getAttribute("title")).toBe(title);
    await frame().getByRole("link", { name: "Open the full page" }).waitFor();
    await ready(frame());
    expect(
      await frame().evaluate(() =>
        document.documentElement.scrollHeight - innerHeight
      ),
    ).toBe(0);
    expect(await frame().locator("[data-rule], nav").count()).toBe(0);
    const height = { apples: 480, fish: 400, circle: 360 }[slug];
    if (height) {
      expect((await frame().locator("canvas").boundingBox()).height).toBe(
        height,
      );
    }
  });
}

test("fault 16: an embed below the fold takes no focus until clicked, then takes keys, and Tab gets out", async ({ open }) => {
  const { page } = await embed(
    open,
    "/fish?seed=3",
    '<input autofocus><div style="height: 900px"></div>',
  );
  const frame = page.frameLocator("iframe");
  await frame.locator(".bar:enabled").waitFor({ state: "attached" });
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName]))
    .toEqual([0, "INPUT"]);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await button(frame, "Start").click();
  await page.keyboard.press("ArrowDown");
  await frame.locator(".why").getByText("fishY goes from 40 to 80").waitFor();
  await barButton(frame, "Pause").click();
  // The focus leaves a frame a little after the key, so one Tab too many may follow it.
  await page.getByRole("link", { name: "After" }).evaluate((link) =>
    link.onfocus = () => link.dataset.reached = ""
  );
  const reached = page.locator("a[data-reached]");
  for (let tabs = 0; tabs < 30 && await reached.count() === 0; tabs++) {
    await page.keyboard.press("Tab");
  }
  await reached.waitFor();
  expect(await page.context().storageState()).toEqual({
    cookies: [],
    origins: [],
  });
});

test("full screen enlarges the game, with its bar and its variables still in view", async ({ open }) => {
  const page = await open("/fish", { viewport: { width: 1920, height: 1080 } });
  await button(page, "Full screen").click();
  await button(page, "Leave full screen").waitFor();
  const [canvas, tools, variables] = await Promise.all(
    ["canvas", ".tools", ":fullscreen #variables"].map((part) =>
      page.locator(part).boundingBox()
    ),
  );
  expect(canvas.width).toBeGreaterThan(1000);
  expect(tools.y + tools.height).toBeLessThanOrEqual(1080);
  expect(variables.x).toBeGreaterThan(canvas.x + canvas.width);
  expect(variables.y + variables.height).toBeLessThanOrEqual(1080);
});

test("the trace downloads as CSV, starting with the arrays on show", async ({ open }) => {
  const page = await open("/fish?seed=3");
  const { x } = await allVariables(page);
  for (let i = 0; i < 4; i++) await move(page, "Next move");
  await openMore(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "A row per event").click(),
  ]);
  const rows = parse(await Deno.readTextFile(await download.path()), {
    columns: true,
    bom: true,
  });
  expect([download.suggestedFilename(), rows[0].x]).toEqual([
    "fish-seed-3-events.csv",
    x,
  ]);
  expect(rows.at(-1)).toMatchObject({
    rules: "F4 F9 F3",
    score: "-2",
    fishX: "-40",
  });
});

test("a moment opens despite trailing punctuation or an escaped #, and #f9 finds its rule", async ({ open }) => {
  const page = await open("/fish?seed=3");
  await move(page, "Next move");
  const link = await copyMoment(page);
  for (
    const url of [`${link}).`, `${link}?utm_source=x`, link.replace("#", "%23")]
  ) await untilVariable(await open(url), "fishX", 0);
  const anchored = await open("/fish#f9");
  await anchored.locator("#F9:target").waitFor();
  expect(await anchored.getByRole("alert").count()).toBe(0);
});

test("Back from an anchor doesn't undo the play since a moment, and Back from a switch returns to that play", async ({ open }) => {
  const page = await open("/fish?seed=3");
  await page.goto(await copyMoment(page));
  await page.getByText("Paused", { exact: true }).waitFor();
  await move(page, "Next move");
  await followAnchor(page, "rules");
  await page.goBack();
  await move(page, "Next move");
  expect(await variable(page, "fishX")).toBe(40);

  await followAnchor(page, "settings");
  await page.getByRole("radio", { name: "C" }).check();
  await page.waitForURL(/\?seed=3&part=C$/);
  await page.goBack();
  await page.waitForURL(/\?seed=3#settings$/);
  await untilVariable(page, "fishX", 40);
});

test("a sandboxed embed opens the full page on the same moment", async ({ open, origin }) => {
  const sandbox = "allow-scripts allow-same-origin allow-forms allow-popups";
  await using course = serveCoursePage(
    `<iframe src="${origin}/windows?embed=on" sandbox="${sandbox}" width="640" height="720"></iframe>`,
  );
  const page = await open(course.url);
  const frame = page.frameLocator("iframe");
  await button(frame, "Create").click();
  await frame.getByText("action 1 of 1").waitFor();
  const [full] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByText("Open the full page").click(),
  ]);
  await untilVariable(full, "count", 1);
});

test("a default that depends on the board follows it through the form", async ({ open }) => {
  const page = await open("/fish");
  await openTab(page, "Settings");
  await page.locator("#columns-box").fill("5");
  await page.locator("#rows-box").fill("3");
  await button(page, "Apply").click();
  await page.waitForURL(/\?columns=5&rows=3$/);
  expect(await variable(page, "x")).toHaveLength(5);
});

test("a handout sets only its variant's parts", async ({ open }) => {
  const text = await (await open("/fish/handout?part=A")).locator("main")
    .textContent();
  expect(text).toContain("Part A: the fish 10 marks");
  expect(text).not.toMatch(/Part [B-F]|food|seconds|arrays/);
});
