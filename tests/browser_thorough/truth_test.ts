// The page says what is so.
import { expect } from "expect";
import { browserSuite, PHONE, ready } from "../support/browser.ts";
import { serveCoursePage } from "../support/course_page.ts";
import {
  button,
  copyMoment,
  move,
  openTab,
  pause,
  showMe,
  someFrames,
  untilLogged,
  untilTimeBelow,
  untilVariable,
} from "../support/page.ts";

const test = browserSuite();

/** Does what a browser's translator does, but keeps the words. It ignores `translate="no"`. */
function translate(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(
      document.body,
      NodeFilter.SHOW_TEXT,
    );
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (
      const text of texts.filter(({ parentElement }) =>
        !parentElement.matches("font, option")
      )
    ) {
      text.replaceWith(
        Object.assign(document.createElement("font"), {
          textContent: text.data,
        }),
      );
    }
  });
}

const nextEvent = (page) => move(page, "Next event");
const stepBack = (page) => move(page, "Step back");
const click = (name) => (page) => button(page, name).click();
const nextMove = (page) => move(page, "Next move");
const check = (label, tab = "Settings") => async (page) => {
  await openTab(page, tab);
  await page.getByLabel(label, { exact: label.length === 1 }).check();
};
const PLAYS = {
  "/rock-paper-scissors?seed=1": [
    click("Go"),
    click("Go"),
    click("Go"),
    stepBack,
    (page) => page.getByRole("radio", { name: "Paper" }).check(),
    click("Go"),
    copyMoment,
  ],
  "/windows?seed=1": [
    click("Create"),
    click("Create"),
    click("Move window 1"),
    click("Close window 2"),
    stepBack,
  ],
  "/apples?seed=1&apples=2": [
    nextEvent,
    nextEvent,
    nextEvent,
    nextEvent,
    stepBack,
    check("Sideways breeze"),
    nextEvent,
  ],
  "/fish?seed=3": [
    nextMove,
    nextMove,
    nextMove,
    nextMove,
    stepBack,
    check("B"),
    check("A"),
    check("F"),
    (page) => showMe(page, "F3"),
    (page) => showMe(page, "F6"),
    click("Back to my game"),
  ],
  "/login": [
    click("Login"),
    click("OK"),
    (page) => showMe(page, "L1"),
    (page) => showMe(page, "L3"),
    check("Hide the code", "Share"),
  ],
};

for (const [path, actions] of Object.entries(PLAYS)) {
  test(`fault 43: ${path} says the same when translated, as it is played`, async ({ open }) => {
    const [plain, translated] = [await open(path), await open(path)];
    // The announcer is left out, as what it has said so far depends on the time.
    const words = (page) =>
      page.locator("main").evaluate((main) => {
        const copy = main.cloneNode(true);
        copy.querySelector("[data-announcer]")?.remove();
        return copy.textContent.split(" ");
      });
    for (const page of [plain, translated]) {
      await page.locator("pre").first().waitFor({ state: "attached" });
    }
    for (const act of actions) {
      await translate(translated);
      for (const page of [plain, translated]) await act(page);
      await Promise.all([plain, translated].map(someFrames));
      expect(await words(translated)).toEqual(await words(plain));
    }
  });
}

test("fault 43: names, code and the account are kept from a translator, and prose is not", async ({ open }) => {
  const kept = (page, selector) =>
    page.locator(selector).evaluateAll((
      all,
    ) => [...new Set(all.map((one) => one.translate))]);
  const fish = await open("/fish?seed=3");
  await fish.locator("pre").first().waitFor({ state: "attached" });
  expect(
    await kept(
      fish,
      "code, kbd, .rule-id, [data-var], .variables dt, .arrays td, .log :text-is('fishX')",
    ),
  ).toEqual([false]);
  expect(await kept(fish, ".why, .log li, .rule p, .corner-left, h1")).toEqual([
    true,
  ]);
  const login = await open("/login");
  await showMe(login, "L3");
  expect(await kept(login, ":text('CHum220'), :text('CoolClass')")).toEqual([
    false,
  ]);
});

test("fault 44: with its scripts blocked, a page says so after a few seconds", async ({ open }) => {
  const words = "scripts haven't loaded";
  const page = await open("/fish", {
    wait: false,
    before: (page) => page.route("**/*.js", (route) => route.abort()),
  });
  await page.getByText(words).waitFor();
  expect(
    await page.getByText(words).evaluate((notice) =>
      getComputedStyle(notice).animationDelay
    ),
  ).toBe("4s");
  expect(await (await open("/fish")).getByText(words).count()).toBe(0);
});

test("fault 45: Go, a message box and Login work in a frame that allows only scripts", async ({ open, origin }) => {
  await using course = serveCoursePage(
    ["rock-paper-scissors", "login", "fish"].map((slug) =>
      `<iframe id="${slug}" src="${origin}/${slug}?embed=on" sandbox="allow-scripts" width="640" height="720"></iframe>`
    ).join(""),
  );
  const page = await open(course.url);
  const match = page.frameLocator("#rock-paper-scissors");
  await button(match, "Go").click();
  await match.getByRole("radio", { name: "Rock" }).press("Enter");
  await match.getByText("action 2 of 2").waitFor();
  await match.getByRole("menuitem", { name: "New Game" }).click();
  await button(match, "Yes").click();
  await match.getByText("Make your pick.").waitFor();

  const login = page.frameLocator("#login");
  await login.getByLabel("Username:").fill("CHum220");
  await login.getByLabel("Password:").fill("CoolClass");
  await login.getByLabel("Password:").press("Enter");
  await login.getByText("Access Granted!").waitFor();

  const fish = page.frameLocator("#fish");
  await button(fish, "Start").click();
  await untilTimeBelow(fish, 60);
});

test("fault 46: a refused drag or held key makes one line, which mentions Try an input", async ({ open }) => {
  const circle = await open("/circle?seed=1");
  await pause(circle);
  const { x, y } = await circle.getByRole("button", { name: "Resize" })
    .boundingBox();
  await circle.mouse.move(x + 20, y + 20);
  await circle.mouse.down();
  await circle.mouse.move(x - 100, y - 100, { steps: 30 });
  await circle.mouse.up();

  const fish = await open("/fish?seed=3");
  await button(fish, "Start").click();
  await fish.keyboard.press("p");
  await untilLogged(fish, "is paused");
  for (let i = 0; i < 30; i++) await fish.keyboard.down("ArrowDown");
  for (const [page, rule] of [[circle, "C5"], [fish, "F5"]]) {
    await someFrames(page);
    expect(await page.locator(".log li", { hasText: rule }).allTextContents())
      .toEqual([expect.stringContaining("Try an input")]);
  }
});

test("fault 47: raising a window changes only the order in the table", async ({ open }) => {
  const page = await open("/windows?seed=1");
  await button(page, "Create").click({ clickCount: 5 });
  await button(page, "Move window 1").click();
  await untilLogged(page, "comes to the front");
  expect(await page.locator(".arrays .changed").allTextContents()).toEqual([
    "1 → 0",
    "2 → 1",
    "3 → 2",
    "4 → 3",
    "0 → 4",
  ]);
  expect(await page.locator(".arrays td.changed").count()).toBe(0);
});

test("fault 49: how to play fits the variant, also after a switch", async ({ open }) => {
  const page = await open("/fish?part=D");
  const advice = async () =>
    (await page.locator(".intro p").last().textContent()).split(
      "Up and Down.",
    )[1];
  expect(await advice()).toBe(" Avoid red.");
  await openTab(page, "Settings");
  for (
    const [part, words] of [["A", ""], [
      "C",
      " It passes through barriers until part D.",
    ], ["E", " Avoid red and eat green."]]
  ) {
    await page.getByRole("radio", { name: part }).check();
    expect(await advice()).toBe(words);
  }
  await page.goto("/fish?food=0");
  await ready(page);
  expect(await advice()).toBe(" Avoid red.");
});

test("fault 49: an embedded login names the account, and says when a box is too long", async ({ open }) => {
  const page = await open("/login?embed=on");
  expect(await page.locator("[data-stage]").innerText()).toMatch(
    /CHum220.*CoolClass/,
  );
  for (const [box, length] of [["username", 5000], ["password", 100_000]]) {
    await page.locator(`#${box}`).fill("x".repeat(length));
    await button(page, "Login").click();
    await page.getByRole("dialog", { name: "Too long" }).getByText(
      `That ${box} is too long.`,
    ).waitFor();
    await button(page, "OK").click();
  }
});

test("fault 50: an iPhone gets a hint about its silent switch, and no dead Full screen button", async ({ open }) => {
  const page = await open("/rock-paper-scissors?seed=1", {
    ...PHONE,
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148",
    before: (page) =>
      page.addInitScript(() => delete Document.prototype.fullscreenEnabled),
  });
  expect(await button(page, "Full screen").count()).toBe(0);
  await button(page, "Go").tap();
  await untilVariable(page, "playerWins", 1);
  await page.getByText("Check the silent switch").waitFor();
});
