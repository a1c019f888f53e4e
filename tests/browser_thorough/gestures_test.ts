// A gesture does only what was meant.
import { expect } from "expect";
import { untilCatchable } from "../support/apples.ts";
import { browserSuite, PHONE, SIDEWAYS } from "../support/browser.ts";
import {
  allVariables,
  barButton,
  button,
  log,
  move,
  onScreen,
  openMore,
  openTab,
  pause,
  position,
  runLength,
  showMe,
  someFrames,
  untilLogged,
  untilMoving,
  untilPosition,
  untilVariable,
  variable,
} from "../support/page.ts";
import { finger, middleOf } from "../support/touch.ts";

const test = browserSuite();

/** Stops the only apple just where "Play again" will appear, and returns that place. */
async function lastAppleUnderTheButton(open, options) {
  const page = await open(
    "/apples?apples=1&seed=4&width=344&speed=30",
    options,
  );
  const { x, y } = await untilCatchable(page, 275);
  await page.getByLabel("Try an input").check();
  await page.locator("canvas").scrollIntoViewIfNeeded();
  return { page, point: await onScreen(page, x, y, 480) };
}

async function expectResultKept(page, [x, y]) {
  await untilVariable(page, "caught", 1);
  await someFrames(page);
  expect(await variable(page, "caught")).toBe(1);
  expect(
    await page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y).textContent,
      [x, y],
    ),
  ).toBe("Play again");
}

test("fault 22: the press that catches the last apple doesn't press Play again, and nor does its double", async ({ open }) => {
  for (const taps of [1, 2]) {
    const { page, point } = await lastAppleUnderTheButton(open, PHONE);
    await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
    await barButton(page, "Play").tap();
    await barButton(page, "Pause").waitFor();
    await (await finger(page)).tap(point, taps);
    await expectResultKept(page, point);
  }
  const { page, point } = await lastAppleUnderTheButton(open);
  await page.mouse.dblclick(...point, { delay: 60 });
  await expectResultKept(page, point);
  await button(page, "Play again").click();
  await untilVariable(page, "caught", 0);
});

test("fault 22: a double tap on a message box's answer doesn't reach what lies beneath", async ({ open }) => {
  const page = await open("/rock-paper-scissors?seed=1", PHONE);
  await page.locator(".match-body").evaluate((body) => {
    globalThis.presses = 0;
    body.addEventListener("click", () => presses++);
  });
  for (const answer of ["Yes", "No"]) {
    await page.getByRole("menuitem", { name: "New Game" }).tap();
    const point = await middleOf(button(page, answer));
    await (await finger(page)).tap(point, 2);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(
      await page.evaluate(
        (
          [x, y],
        ) => [
          document.elementFromPoint(x, y).closest(".match-body") !== null,
          presses,
        ],
        point,
      ),
    )
      .toEqual([true, 0]);
  }
});

test("fault 23: a swipe from rewound apples scrolls, and keeps the future, paused or playing", async ({ open }) => {
  for (const how of ["paused", "playing"]) {
    const page = await open("/apples?seed=4&speed=30", PHONE);
    await untilCatchable(page, 100);
    const length = await runLength(page);
    if (how === "paused") await page.getByLabel("Try an input").check();
    else {
      await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
      await barButton(page, "Play").tap();
      await barButton(page, "Pause").waitFor();
    }
    await page.evaluate(() => scrollTo(0, 0));
    await (await finger(page)).swipeUp(await onScreen(page, 30, 400, 480));
    await someFrames(page);
    expect(await runLength(page)).toBe(length);
    expect(await log(page).textContent()).not.toMatch(/A10|A13/);
  }
});

test("fault 23: a catch counts as the finger lands, before it lifts", async ({ open }) => {
  const page = await open("/apples?seed=4&speed=30", PHONE);
  const { x, y } = await untilCatchable(page);
  await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
  await barButton(page, "Play").tap();
  await barButton(page, "Pause").waitFor();
  const { down, up } = await finger(page);
  await down(await onScreen(page, x, y, 480));
  await untilVariable(page, "caught", 1);
  await up();
  await someFrames(page);
  expect(await variable(page, "caught")).toBe(1);
});

test("fault 23: neither a swipe nor a right click raises a rewound window, and a tap does", async ({ open }) => {
  const page = await open("/windows?seed=1", PHONE);
  for (let i = 0; i < 4; i++) await button(page, "Create").tap();
  for (let i = 0; i < 2; i++) await move(page, "Step back");
  const corner = async () => {
    const { x, y } = await page.getByRole("dialog", { name: "1" })
      .boundingBox();
    return [x + 4, y + 70];
  };
  const touch = await finger(page);
  await page.mouse.click(...await corner(), { button: "right" });
  await touch.swipeUp(await corner());
  await someFrames(page);
  expect(await runLength(page)).toBe(4);

  await page.reload();
  await page.getByText("action 2 of 4").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await (await finger(page)).tap(await corner());
  await untilLogged(page, "Window 1 comes to the front");
});

test("fault 24: after a pointer has used a control, the game has the keys", async ({ open }) => {
  const page = await open(
    "/fish?seed=3&barriers=0&rows=30&fishHeight=10&pace=1",
  );
  const speed = page.getByLabel("Speed", { exact: true });
  await move(page, "Step");
  await page.getByLabel("Try an input").check();
  await button(page, "Start").click();
  for (
    const use of [
      async () => {
        await speed.click();
        await page.keyboard.press("Escape");
        await speed.selectOption("0.5");
      },
      () => page.getByRole("log").getByRole("button").last().click(),
      async () => {
        const slider = page.getByRole("slider");
        const { width } = await slider.boundingBox();
        await slider.click({ position: { x: width - 2, y: 10 } });
      },
      async () => {
        await showMe(page, "F1");
        await button(page, "Back to my game").click();
      },
      () => openTab(page, "Settings"),
      () => openMore(page).then(() => page.getByLabel("Grid").click()),
    ]
  ) {
    await use();
    await someFrames(page);
    const fishY = await variable(page, "fishY");
    await page.keyboard.press("ArrowDown");
    await untilVariable(page, "fishY", fishY + 10);
    expect(await speed.inputValue()).toBe("0.5");
  }

  // Someone who tabs to a control does mean to use it.
  await barButton(page, "Next event").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  expect(await speed.inputValue()).toBe("1");
});

test("fault 25: the focus stays in the exercise when its window is rewound away, and raises nothing", async ({ open }) => {
  const page = await open("/windows?seed=1");
  await button(page, "Create").click({ clickCount: 5 });
  await page.keyboard.press("Tab");
  const { x, y } = await page.getByRole("dialog", { name: "2" }).boundingBox();
  expect(
    await page.evaluate(([x, y]) => [
      document.activeElement.ariaLabel,
      document.elementFromPoint(x + 10, y + 10).closest("dialog").ariaLabel,
    ], [x, y]),
  ).toEqual(["Move window 1", "2"]);

  await button(page, "Move window 5").focus();
  for (const count of [4, 3, 2, 1]) {
    await page.keyboard.press(",");
    await untilVariable(page, "count", count);
  }
  expect(await page.locator("[data-stage]:focus-within").count()).toBe(1);
});

test("fault 26: the shortcuts work on a Russian layout", async ({ open }) => {
  const SHIFT = 8;
  const type = async (page, key, code, modifiers) =>
    (await page.context().newCDPSession(page)).send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key,
      code,
      modifiers,
    });
  const page = await open("/fish?seed=3&barriers=0");
  await button(page, "Start").click();
  await untilMoving(page);
  await type(page, "з", "KeyP");
  await barButton(page, "Play").waitFor();
  const from = await position(page);
  await type(page, "б", "Comma");
  await untilPosition(page, from - 1);
  await type(page, "ю", "Period");
  await untilPosition(page, from);
  const fishX = await variable(page, "fishX");
  await type(page, "Ю", "Period", SHIFT);
  await untilVariable(page, "fishX", fishX + 40);
  await type(page, "ъ", "BracketRight");
  await untilLogged(page, "F10");

  const match = await open("/rock-paper-scissors");
  await match.getByRole("menuitem", { name: "New Game" }).focus();
  await type(match, "ф", "KeyA");
  expect(await match.locator(":focus").textContent()).toBe("About");
});

test("fault 27: the wheel over a settings box scrolls its tab, and leaves the value", async ({ open }) => {
  const page = await open("/fish?columns=15");
  // Chromium gives the wheel to a number box only on a page that listens for it.
  await page.evaluate(() =>
    addEventListener("wheel", () => {}, { passive: false })
  );
  await openTab(page, "Settings");
  await page.locator("#columns-box").click();
  const from = await page.locator("#settings").evaluate((tab) => tab.scrollTop);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(
    (from) => document.querySelector("#settings").scrollTop > from,
    from,
  );
  expect(await page.locator("#columns-box").inputValue()).toBe("15");
});

test("fault 28: Step repeats while it is held, by mouse or finger, and stops when released", async ({ open }) => {
  for (const options of [undefined, PHONE]) {
    const page = await open("/circle?seed=1", options);
    await pause(page);
    const from = await position(page);
    const point = await middleOf(barButton(page, "Step"));
    const touch = await finger(page);
    if (options) await touch.down(point);
    else await page.mouse.move(...point).then(() => page.mouse.down());
    await page.waitForFunction(
      (from) =>
        document.querySelector(".track input").valueAsNumber > from + 10,
      from,
    );
    await (options ? touch.up() : page.mouse.up());
    await someFrames(page);
    const released = await allVariables(page);
    await someFrames(page);
    expect(await allVariables(page)).toEqual(released);
  }
});

test("fault 29: the corner follows the pointer, even past the size that fits", async ({ open }) => {
  const page = await open("/circle?width=700&height=500", {
    viewport: { width: 1280, height: 800 },
  });
  const handle = page.getByRole("button", { name: "Resize" });
  const [x, y] = await middleOf(handle);
  const expectCornerAt = async (point) => {
    await someFrames(page);
    const corner = await middleOf(handle);
    expect(Math.hypot(corner[0] - point[0], corner[1] - point[1])).toBeLessThan(
      2,
    );
  };
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const point of [[x + 200, y + 60], [x, y + 150]]) {
    await page.mouse.move(...point, { steps: 5 });
    await expectCornerAt(point);
  }
  await page.mouse.up();
  await expectCornerAt([x, y + 150]);
  expect(await allVariables(page)).toMatchObject({
    width: "700",
    height: "650",
  });
});

test("fault 23: a swipe from the slider or from a title bar that can't move is no input, and a tap or a slide is", async ({ open }) => {
  const page = await open("/windows?seed=1", PHONE);
  for (let i = 0; i < 8; i++) await button(page, "Create").tap();
  await move(page, "Step back");
  const touch = await finger(page);
  const onSlider = async (fraction) => {
    const { x, y, width, height } = await page.getByRole("slider")
      .boundingBox();
    return [x + 8 + (width - 16) * fraction, y + height / 2];
  };
  const title = await button(page, "Move window 1").boundingBox();
  await touch.slide([title.x + 5, title.y + 5], [0, -40]);
  await touch.swipeUp(await onSlider(0.25));
  await someFrames(page);
  expect([
    await position(page),
    await runLength(page),
    await variable(page, "count"),
  ]).toEqual([7, 8, 7]);

  await page.reload();
  await untilVariable(page, "count", 7);
  await page.getByRole("slider").scrollIntoViewIfNeeded();
  await (await finger(page)).tap(await onSlider(0.25));
  await untilVariable(page, "count", 2);
  const [from, to] = [await onSlider(0.25), await onSlider(0.75)];
  await (await finger(page)).slide(from, [to[0] - from[0], 0]);
  await untilVariable(page, "count", 6);
});

test("fault 22: the second tap on Show me doesn't land on the example that it brought into view", async ({ open }) => {
  const page = await open("/apples", PHONE);
  const showMe = button(page.locator("#A2"), "Show me");
  await openTab(page, "Rules");
  await showMe.evaluate((button) => {
    button.scrollIntoView();
    scrollBy(0, button.getBoundingClientRect().top - 400);
  });
  await (await finger(page)).tap(await middleOf(showMe), 2);
  await barButton(page, "Play").waitFor();
  expect(await page.locator(".shown").textContent()).toContain(
    "A2 The apple starts above the window",
  );
});

test("fault 29: the corner follows the pointer in full screen too", async ({ open }) => {
  const page = await open("/circle", {
    viewport: { width: 1280, height: 800 },
  });
  await button(page, "Full screen").click();
  await button(page, "Leave full screen").waitFor();
  await someFrames(page);
  const handle = page.getByRole("button", { name: "Resize" });
  const [x, y] = await middleOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 300, y, { steps: 5 });
  await someFrames(page);
  expect(Math.abs((await middleOf(handle))[0] - (x - 300))).toBeLessThan(2);
});

test("fault 70: quick taps close a pile of windows one by one, and a double tap closes only one", async ({ open }) => {
  for (const device of [PHONE, SIDEWAYS]) {
    const page = await open("/windows", device);
    const closers = page.locator(".child-window .close");
    await button(page, "Create").click({ clickCount: 10 });
    await untilPosition(page, 10);
    await page.locator(".desktop").scrollIntoViewIfNeeded();
    const hand = await finger(page);
    // A finger lands a little off each middle, towards the last tap.
    const points = (await Promise.all((await closers.all()).map(middleOf)))
      .reverse().map(([x, y], index) => [x, y + (index % 2 ? 1 : -1)]);
    await hand.tapEach(points.slice(0, 8), 350);
    await untilPosition(page, 18);
    expect(await closers.count()).toBe(2);

    // A key ends the run of taps. Sideways, the next button lies under this corner.
    await page.keyboard.press("Shift");
    await hand.tap([points[8][0] - 8, points[8][1] - 8], 2);
    await untilPosition(page, 19);
    await someFrames(page);
    expect(await closers.count()).toBe(1);
  }
});
