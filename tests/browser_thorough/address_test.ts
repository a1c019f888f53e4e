// The address, the screen and the link agree.
import { expect } from "expect";
import {
  BACK_FORWARD_CACHE,
  browserSuite,
  PHONE,
  ready,
} from "../support/browser.ts";
import {
  allVariables,
  barButton,
  blockStorage,
  button,
  copyMoment,
  followAnchor,
  log,
  move,
  newSeed,
  onScreen,
  openMore,
  openTab,
  pause,
  position,
  shareLink,
  showMe,
  someFrames,
  untilLogged,
  untilMoving,
  untilPosition,
  untilVariable,
  variable,
} from "../support/page.ts";
import { MOMENTS, VARIANT } from "../support/prepared.ts";

const test = browserSuite();
const testWithCache = browserSuite([BACK_FORWARD_CACHE]);
const [A, B] = MOMENTS;
const noStorage = { before: blockStorage };

const anchor = (page, name) =>
  page.getByRole("link", { name, exact: true }).click();
const reload = (page) => page.reload().then(() => ready(page));
const back = (page) => page.goBack().then(() => ready(page));

async function expectShowing(page, { link, score }) {
  await untilVariable(page, "score", score);
  expect(page.url()).toBe(new URL(link, page.url()).href);
}

async function apply(page, name, value) {
  // The page for a refused setting has only the form.
  if (await page.getByRole("tab").count() > 0) await openTab(page, "Settings");
  await page.locator(`#${name}-box`).fill(value);
  await button(page, "Apply").click();
  await page.waitForURL(new RegExp(`${name}=${value}`));
  await ready(page);
}

test("fault 30: the screen shows what the address names, after pasting, anchors, reload and Back", async ({ open }) => {
  const page = await open(A.link, noStorage);
  await page.goto(B.link);
  await expectShowing(page, B);
  await back(page);
  await expectShowing(page, A);

  await followAnchor(page, "rules");
  await reload(page);
  await untilVariable(page, "score", A.score);
  await back(page);
  await expectShowing(page, A);

  const variant = await open(VARIANT, noStorage);
  const { x } = await allVariables(variant);
  await followAnchor(variant, "rules");
  await newSeed(variant);
  await reload(variant);
  await back(variant);
  await untilVariable(variant, "x", x);
  expect(variant.url()).toContain(VARIANT);
});

test("fault 31: Back returns to a prepared link from Restart, New seed, a switch or playing on", async ({ open }) => {
  const page = await open(A.link, noStorage);
  for (
    const replace of [
      () => button(page, "Restart").click(),
      () => newSeed(page),
      () =>
        openTab(page, "Settings").then(() =>
          page.getByRole("radio", { name: "E" }).check()
        ),
      () =>
        openTab(page, "Share").then(() =>
          page.getByLabel("Same random numbers").uncheck()
        ),
      async () => {
        await button(page, "Start").click();
        await page.keyboard.press("ArrowDown");
      },
    ]
  ) {
    await replace();
    await page.waitForURL((url) => !url.hash);
    await back(page);
    await expectShowing(page, A);
    await barButton(page, "Play").waitFor();
  }
});

test("fault 32: a game that has had input is back, paused, after a reload", async ({ open }) => {
  for (
    const [path, name, clickCount] of [["/windows", "Create", 4], [
      "/windows",
      "Create",
      60,
    ], ["/rock-paper-scissors", "Go", 3]]
  ) {
    const page = await open(path, noStorage);
    await button(page, name).click({ clickCount });
    await untilPosition(page, clickCount);
    const before = await allVariables(page);
    await reload(page);
    await untilPosition(page, clickCount);
    expect(await allVariables(page)).toEqual(before);
  }

  const fish = await open("/fish?food=0", noStorage);
  const { x } = await allVariables(fish);
  await reload(fish);
  const untouched = await allVariables(fish);
  expect(untouched.x).not.toBe(x);
  await button(fish, "Start").click();
  await untilMoving(fish);
  const reached = await position(fish);
  await reload(fish);
  await fish.getByText("Paused", { exact: true }).waitFor();
  expect(await position(fish)).toBeGreaterThanOrEqual(reached);
  expect((await allVariables(fish)).x).toBe(untouched.x);
});

test("fault 32: Back brings back a game that a switch, Clear, Apply or the page's own link replaced", async ({ open }) => {
  const page = await open("/apples", noStorage);
  await move(page, "Next event");
  await move(page, "Next event");
  const [before, step] = [await allVariables(page), await position(page)];
  for (
    const replace of [
      () =>
        openTab(page, "Settings").then(() =>
          page.getByLabel("Two at once").check()
        ),
      () => button(page, "Clear").click(),
      () => anchor(page, "Apples"),
      () => apply(page, "apples", "3"),
    ]
  ) {
    await replace();
    await untilPosition(page, 0);
    await back(page);
    await untilPosition(page, step);
    expect(await allVariables(page)).toEqual(before);
    await barButton(page, "Play").waitFor();
  }
});

test("fault 33: the Share switches outlast Apply and Clear, and hold for a moment's link", async ({ open }) => {
  const page = await open("/apples", noStorage);
  const seed = await page.locator("[data-seed]").textContent();
  const switches = ["Hide the code", "Same random numbers for everyone"].map((
    label,
  ) => page.getByLabel(label));
  await openTab(page, "Share");
  for (const box of switches) await box.check();
  expect(await page.locator("details.code").count()).toBe(0);
  await apply(page, "apples", "3");
  await button(page, "Clear").click();
  const link = `/apples?seed=${seed}&apples=3&code=off`;
  expect(await Promise.all(switches.map((box) => box.isChecked()))).toEqual([
    true,
    true,
  ]);
  expect(await shareLink(page)).toBe(new URL(link, page.url()).href);
  expect(await copyMoment(page)).toContain(`${link}#m1.`);

  await switches[0].uncheck();
  await page.locator("#A1 pre").waitFor({ state: "attached" });
  expect(page.url()).not.toContain("code=off");

  const login = await open("/login");
  await openTab(login, "Share");
  await login.getByLabel("Hide the code").check();
  await reload(login);
  expect(await shareLink(login)).toMatch(/\/login\?code=off$/);
});

testWithCache(
  "fault 34: numbers that aren't applied are marked, and Back leaves none behind",
  async ({ open }) => {
    const page = await open("/fish?seed=7");
    const box = page.locator("#barriers-box");
    await page.evaluate(() => globalThis.isFirstDocument = true);
    await openTab(page, "Settings");
    await box.fill("20");
    await page.locator(".field", { has: box }).getByText("Not applied yet")
      .waitFor();
    await openTab(page, "Share");
    await page.locator("#share").getByText("not applied yet").waitFor();
    await newSeed(page);
    expect(await box.inputValue()).toBe("20");
    await apply(page, "barriers", "20");

    await page.evaluate(() => history.back());
    await page.waitForFunction(() => globalThis.isFirstDocument);
    await page.waitForFunction(() =>
      document.querySelector("#barriers-box").value === ""
    );
    expect(
      await page.evaluate(() => [
        document.querySelector("#barriers-box").placeholder,
        JSON.parse(document.querySelector("[data-var=x]").textContent).length,
        /not applied/i.test(document.querySelector("main").textContent),
      ]),
    ).toEqual(["15", 15, false]);
  },
);

test("fault 35: a moment's link never comes back once the game has changed", async ({ open }) => {
  const page = await open("/rock-paper-scissors?seed=1");
  await button(page, "Go").click({ clickCount: 2 });
  await copyMoment(page);
  await move(page, "Step back");
  await page.getByRole("radio", { name: "Paper" }).check();
  await button(page, "Go").click();
  await untilVariable(page, "playerPick", "Paper");
  expect(await page.locator(".moment-link").count()).toBe(0);
  await copyMoment(page);
  await openTab(page, "Share");
  await page.getByLabel("Hide the code").check();
  expect(await page.locator(".moment-link").count()).toBe(0);
});

test("fault 36: the page and the guide say that a link leaves out refused inputs", async ({ open }) => {
  const page = await open("/apples?seed=1");
  await button(page, "Start").click();
  await pause(page);
  await page.mouse.click(...await onScreen(page, 50, 300, 480));
  await untilLogged(page, "the game is paused");
  const other = await open(await copyMoment(page));
  expect(await log(other).textContent()).not.toContain("paused");
  const guide = await Deno.readTextFile(
    new URL("../../docs/students.md", import.meta.url),
  );
  for (
    const text of [await page.locator(".moment-link").textContent(), guide]
  ) {
    expect(text).toMatch(
      /Pauses\s+and\s+refused\s+inputs\s+stay\s+in\s+your\s+own\s+log/,
    );
  }
});

test("fault 37: a link of over 2,000 characters comes with a warning", async ({ open }) => {
  const page = await open("/circle?seed=1");
  const warning = page.getByText("some chats cut a link past 2,000");
  await copyMoment(page);
  expect(await warning.count()).toBe(0);
  await barButton(page, "Play").click();
  await page.getByRole("button", { name: "Resize" }).evaluate((handle) => {
    for (let i = 0; i < 450; i++) {
      handle.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ArrowRight", shiftKey: true }),
      );
    }
  });
  await untilVariable(page, "width", 1090);
  expect((await copyMoment(page)).length).toBeGreaterThan(2000);
  await warning.waitFor();
});

test("fault 38: a moment outlasts the correction of a refused setting, or the page says why not", async ({ open }) => {
  const page = await open(A.link.replace("barriers=20", "barriers=2O"));
  await apply(page, "barriers", "20");
  await expectShowing(page, A);

  const other = await open(A.link.replace("barriers=20", "barriers=2O"));
  await other.getByText("Open the exercise without").click();
  await other.getByRole("alert").getByText("settings have been altered")
    .waitFor();
});

test("fault 38: a curly quote on the end of a link is forgiven", async ({ open }) => {
  await untilVariable(await open(`${A.link}”`), "score", A.score);
  expect(await variable(await open("/fish?barriers=20”"), "x")).toHaveLength(
    20,
  );
  expect((await open("/fish’")).url()).toMatch(/\/fish$/);
  await (await open("/fish#F9”")).locator("#F9:target").waitFor();
});

test("a flood of new seeds stays within the browsers' limits, and the address ends on the last", async ({ open }) => {
  const page = await open("/fish?seed=1");
  await openMore(page);
  const updates = await button(page, "New seed").evaluate((newSeed) => {
    let count = 0;
    for (const name of ["pushState", "replaceState"]) {
      const update = history[name].bind(history);
      history[name] = (...values) => (count++, update(...values));
    }
    for (let i = 0; i < 300; i++) newSeed.click();
    return count;
  });
  expect(updates).toBeLessThan(100);
  await someFrames(page);
  await page.waitForURL(
    `**/fish?seed=${await page.locator("[data-seed]").textContent()}`,
  );
});

test("fault 30: a bad paste's notice, a message box and some steps are all left behind by Back", async ({ open }) => {
  const page = await open(A.link);
  const step = await position(page);
  await page.goto(B.link.slice(0, -4));
  await page.getByRole("alert").getByText("cut short").waitFor();
  await back(page);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await followAnchor(page, "rules");
  await move(page, "Step back");
  await back(page);
  await untilPosition(page, step);

  const match = await open("/rock-paper-scissors?seed=1");
  await newSeed(match);
  await match.getByRole("menuitem", { name: "New Game" }).click();
  await match.getByRole("dialog").waitFor();
  await back(match);
  await match.getByRole("dialog").waitFor({ state: "detached" });
});

test("fault 33: the shared seed is the one in use after New Game, and outlasts Back to the defaults", async ({ open }) => {
  const teacher = await open("/rock-paper-scissors");
  await teacher.getByRole("menuitem", { name: "New Game" }).click();
  await button(teacher, "Yes").click();
  await untilLogged(teacher, "confirms New Game");
  await openTab(teacher, "Share");
  await teacher.getByLabel("Same random numbers").check();
  const picks = [];
  for (const page of [teacher, await open(await shareLink(teacher))]) {
    await button(page, "Go").click({ clickCount: 12 });
    picks.push(
      await page.locator(".log li", { hasText: "R6" }).allTextContents(),
    );
  }
  expect(picks[0]).toHaveLength(12);
  expect(picks[1]).toEqual(picks[0]);

  const fish = await open("/fish?seed=7&barriers=20&code=off");
  await openTab(fish, "Settings");
  await anchor(fish, "Back to the defaults");
  await fish.waitForURL(/\/fish\?seed=7&code=off$/);
});

test("fault 69: a game that was only stepped or paused is back, paused, after each reload", async ({ open }) => {
  const page = await open("/circle?seed=7", noStorage);
  for (
    const stop of [
      () => move(page, "Next event").then(() => move(page, "Next event")),
      () => untilMoving(page).then(() => pause(page)),
    ]
  ) {
    await stop();
    await barButton(page, "Play").waitFor();
    await someFrames(page);
    const [step, before] = [await position(page), await allVariables(page)];
    for (let time = 0; time < 2; time++) {
      await reload(page);
      await untilPosition(page, step);
      await barButton(page, "Play").waitFor();
      expect(await allVariables(page)).toEqual(before);
    }
    await newSeed(page);
  }

  // One that was only watched starts afresh.
  await untilMoving(page);
  await reload(page);
  await barButton(page, "Pause").waitFor();
});

const isOpen = (page, name) =>
  page.getByRole("tab", { name, selected: true }).waitFor();

async function backFromExample(page) {
  await page.locator(".shown").waitFor();
  await page.goBack();
  await page.locator(".shown").waitFor({ state: "detached" });
}

test("fault 71: Back ends an example, and leaves the game, the switches and the tab as they were", async ({ open }) => {
  const moment = await open(A.link, noStorage);
  await move(moment, "Step back");
  const step = await position(moment);
  await showMe(moment, "F4");
  await showMe(moment, "F5");
  await backFromExample(moment);
  await untilPosition(moment, step);
  expect(moment.url()).toContain(A.link);

  for (const [path, rule] of [["/windows", "W2"], ["/login", "L1"]]) {
    const page = await open(`${path}#settings`, noStorage);
    await showMe(page, rule);
    await openTab(page, "Share");
    await page.getByLabel("Hide the code").check();
    await backFromExample(page);
    await page.waitForURL(`**${path}?code=off#settings`);
    await isOpen(page, "Share");

    await showMe(page, rule);
    await followAnchor(page, rule);
    await backFromExample(page);
    expect(page.url()).toContain(path);
  }
});

test("fault 71: after an example has been closed, one Back leaves the page", async ({ open }) => {
  for (const [path, rule] of [["/windows", "W2"], ["/login", "L1"]]) {
    const page = await open("/help");
    await page.goto(path);
    await ready(page);
    for (let time = 0; time < 2; time++) {
      await showMe(page, rule);
      await page.locator(".shown > button").click();
    }
    await page.evaluate(() => history.back());
    await page.waitForURL("**/help");
  }
});

test("fault 71: Settings stays open after Apply and Back to the defaults, with no anchor in the address", async ({ open }) => {
  for (const device of [{}, PHONE]) {
    const page = await open("/fish?seed=7", { ...noStorage, ...device });
    await apply(page, "barriers", "20");
    await isOpen(page, "Settings");
    await page.waitForURL(/seed=7&barriers=20$/);
    if (device !== PHONE) expect(await page.evaluate(() => scrollY)).toBe(0);
    await anchor(page, "Back to the defaults");
    await page.waitForURL(/fish\?seed=7$/);
    await isOpen(page, "Settings");
  }

  const refused = await open("/fish?barriers=2O");
  await apply(refused, "barriers", "20");
  await isOpen(refused, "Settings");
});
