// Faults that other games and school sites have shipped.
import { expect } from "expect";
import { untilCatchable } from "../support/apples.ts";
import { browserSuite, PHONE, ready } from "../support/browser.ts";
import {
  barButton,
  button,
  copyMoment,
  log,
  move,
  newSeed,
  onScreen,
  openMore,
  openTab,
  pause,
  position,
  someFrames,
  untilLogged,
  untilMoving,
  untilPixel,
  untilPosition,
  untilTimeBelow,
  untilVariable,
  variable,
} from "../support/page.ts";
import { startServer } from "../support/server.ts";

const test = browserSuite();
/** The colour of each canvas game's bottom-left corner. */
const CANVASES = {
  "/apples": [{ x: 1, y: 478, height: 480 }, "#cc9900"],
  "/fish?barriers=0&seed=3": [{ x: 1, y: 398, height: 400 }, "#59b5bc"],
  "/circle": [{ x: 1, y: 358, height: 360 }, "#e4eefc"],
};

async function setGoing(page) {
  if (await barButton(page, "Play").isVisible()) {
    await barButton(page, "Play").click();
  }
  await untilMoving(page);
}

function untilSharp(page, ratio) {
  return page.waitForFunction((ratio) => {
    const canvas = document.querySelector("canvas");
    const { width, height } = canvas.getBoundingClientRect();
    return devicePixelRatio === ratio &&
      canvas.width === Math.round(width * ratio) &&
      canvas.height === Math.round(height * ratio);
  }, ratio);
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

for (const [path, corner] of Object.entries(CANVASES)) {
  test(`fault 2: ${path} is sharp at any pixel ratio, and after zooming`, async ({ open }) => {
    for (const ratio of [1, 1.5, 2]) {
      await untilSharp(await open(path, { deviceScaleFactor: ratio }), ratio);
    }
    const page = await open(path);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setDeviceMetricsOverride", {
      width: 1093,
      height: 614,
      deviceScaleFactor: 1.25,
      mobile: false,
    });
    await untilSharp(page, 1.25);
  });

  test(`fault 7: ${path} stands still while its tab is hidden`, async ({ open }) => {
    const page = await open(path);
    await setGoing(page);
    await setHidden(page, true);
    await someFrames(page);
    const hiddenAt = await position(page);
    await someFrames(page);
    expect(await position(page)).toBe(hiddenAt);
    await setHidden(page, false);
    // The circle needs no player, so it alone goes on by itself.
    if (path !== "/circle") await barButton(page, "Play").click();
    await untilMoving(page);
  });

  test(`fault 8: ${path} works after leaving mid-game and pressing Back`, async ({ open }) => {
    const page = await open(path);
    await setGoing(page);
    await page.getByRole("link", { name: "Windfall" }).click();
    await page.locator(".cards").first().waitFor();
    await page.goBack();
    await ready(page);
    await setGoing(page);
    await untilPixel(page, ...corner);
  });

  const breakages = {
    "with no OffscreenCanvas": (page) =>
      page.addInitScript(() => {
        delete globalThis.OffscreenCanvas;
        delete HTMLCanvasElement.prototype.transferControlToOffscreen;
      }),
    "when the worker won't load": (page) => replaceWorker(page, "/gone.js"),
    "when the worker throws": (page) => replaceWorker(page),
  };
  for (const [name, before] of Object.entries(breakages)) {
    test(`fault 17: ${path} runs on the page's thread ${name}`, async ({ open }) => {
      const page = await open(path, { before });
      await setGoing(page);
      await untilPixel(page, ...corner);
      await untilSharp(page, 1);
      expect(
        await page.locator("canvas").evaluate((canvas) =>
          canvas.getContext("2d") !== null
        ),
      ).toBe(true);
    });
  }

  test(`fault 10: ${path} gets its picture back after losing its context while paused`, async ({ open }) => {
    const page = await open(path, {
      before: breakages["with no OffscreenCanvas"],
    });
    await setGoing(page);
    await pause(page);
    await page.locator("canvas").evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
    await untilPixel(page, ...corner);
  });
}

test("fault 3: after scrolling, resizing or turning, an apple's rim catches and just outside doesn't", async ({ open }) => {
  const page = await open("/apples?seed=1&width=900");
  const { x, y } = await untilCatchable(page);
  await page.getByLabel("Try an input").check();
  for (
    const [width, height] of [[1366, 768], [700, 900], [900, 420], [1920, 1080]]
  ) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 30));
    await someFrames(page);
    await page.mouse.click(...await onScreen(page, x + 9, y, 480));
    await page.locator(".why").getByText("9 pixels from").waitFor();
    await page.mouse.click(...await onScreen(page, x + 8, y, 480));
    await untilVariable(page, "caught", 1);
    await move(page, "Step back");
    await move(page, "Step back");
  }
});

test("fault 4: game keys scroll the page only when the game doesn't have the focus", async ({ open }) => {
  for (
    const [path, key, rule] of [["/fish", "ArrowDown", "F5"], [
      "/apples",
      "Space",
      /A10|A13/,
    ]]
  ) {
    const page = await open(path, { viewport: { width: 800, height: 500 } });
    await button(page, "Start").click();
    await page.keyboard.press(key);
    await untilLogged(page, rule);
    await someFrames(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await openTab(page, "Settings");
    await page.locator("#seed-box").pressSequentially("12");
    expect(await page.locator("#seed-box").inputValue()).toBe("12");
    await page.getByRole("heading", { level: 1 }).click();
    const from = await page.evaluate(() => scrollY);
    await page.keyboard.press(key);
    await page.waitForFunction((from) => scrollY > from, from);
  }
});

test("fault 5: after Play, Space reaches for the apple and doesn't press the button again", async ({ open }) => {
  const page = await open("/apples?seed=1&speed=30");
  await untilCatchable(page);
  await barButton(page, "Play").click();
  await page.keyboard.press("Space");
  await untilVariable(page, "caught", 1);
  await untilMoving(page);
});

test("fault 6: a key whose release is never seen moves the fish once", async ({ open }) => {
  const page = await open("/fish?seed=3&barriers=0");
  await button(page, "Start").click();
  await page.keyboard.down("ArrowDown");
  await page.evaluate(() => document.activeElement.blur());
  await untilTimeBelow(page, 60);
  expect(await variable(page, "fishY")).toBe(80);
});

test("fault 9: after 20 Exits and Reopens it works, with one worker", async ({ open }) => {
  const page = await open("/apples");
  for (let i = 0; i < 20; i++) {
    for (const name of ["Start", "Exit", "Reopen"]) {
      await button(page, name).press("Enter");
    }
  }
  await untilPosition(page, 0);
  await setGoing(page);
  expect(page.workers()).toHaveLength(1);
});

test("fault 11: typing survives late scripts, and login works with none, keeping the password out of the address", async ({ open }) => {
  const arrival = Promise.withResolvers();
  const late = {
    before: (page) =>
      page.route(
        "**/*.js",
        async (route) => (await arrival.promise, route.continue()),
      ),
  };
  for (const options of [late, { javaScriptEnabled: false }]) {
    const page = await open("/login", { ...options, wait: false });
    await page.getByLabel("Username:").fill("CHum220");
    await page.getByLabel("Password:").fill("CoolClass");
    arrival.resolve();
    if (options === late) await ready(page);
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").getByText("Access Granted!").waitFor();
    await button(page, "OK").click();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    expect(page.url()).toMatch(/\/login$/);
  }
});

test("fault 15: a window dragged past any edge stays on the desktop, even as it shrinks", async ({ open }) => {
  const page = await open("/windows");
  await button(page, "Create").click();
  const isInside = () =>
    page.getByRole("dialog").evaluate((dialog) => {
      const [inner, outer] = [dialog, dialog.parentElement].map((element) =>
        element.getBoundingClientRect()
      );
      return inner.left >= outer.left && inner.top >= outer.top &&
        inner.right <= Math.min(outer.right, innerWidth) + 0.1 &&
        inner.bottom <= outer.bottom + 0.1;
    });
  for (const corner of [[1365, 0], [0, 767], [0, 0], [1365, 767]]) {
    await button(page, "Move window 1").hover();
    await page.mouse.down();
    await page.mouse.move(...corner);
    expect(await isInside()).toBe(true);
    await page.mouse.up();
  }
  expect(await variable(page, "windows")).toMatchObject([{ x: 480, y: 300 }]);
  await page.setViewportSize({ width: 320, height: 480 });
  expect(await isInside()).toBe(true);
});

test("fault 18: with the server stopped, a game plays on, and login says why it can't", async ({ open }) => {
  await using server = await startServer();
  const [fish, login] = [
    await open(`${server.origin}/fish`),
    await open(`${server.origin}/login`),
  ];
  await server.stop();
  await newSeed(fish);
  await setGoing(fish);
  expect(await copyMoment(fish)).toContain("#m1.");
  await button(login, "Login").click();
  expect(await login.getByRole("dialog").textContent()).toMatch(
    /couldn't be reached.*try again/,
  );
});

test("fault 18: files lost to a new build are reported, and Retry fetches them", async ({ open }) => {
  const lost = /-(inspector|code)-/;
  const page = await open("/fish", {
    wait: false,
    before: (page) =>
      page.route(lost, (route) => route.fulfill({ status: 404 })),
  });
  await button(page, "Start").click();
  await untilTimeBelow(page, 60);
  await page.unroute(lost);
  await page.route(/-code-/, (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await button(page.getByRole("alert"), "Retry").click();
  const rule = page.locator("#F2");
  await ready(page);
  await openTab(page, "Rules");
  await rule.getByText("Code", { exact: true }).click();
  await button(rule, "Retry").click();
  await rule.locator("pre").getByText("for", { exact: true }).waitFor();
});

test("fault 20: the form explains a rate limit or a broken server, and calls neither a denial", async ({ open }) => {
  const page = await open("/login");
  const replies = [
    [
      { status: 429, json: { error: "Try again in 9 seconds." } },
      "Try again in 9 seconds.",
    ],
    [{ status: 502, body: "<h1>Bad gateway</h1>" }, "couldn't be reached"],
  ];
  for (const [reply, message] of replies) {
    await page.route("**/api/login", (route) => route.fulfill(reply));
    await button(page, "Login").click();
    await page.getByRole("dialog").getByText(message).waitFor();
    await button(page, "OK").click();
  }
  expect(await log(page).textContent()).not.toContain("L4");
});

test("fault 21: the colour aid marks food, barriers and apples in black and white, and is remembered", async ({ open }) => {
  const page = await open("/fish?seed=3", PHONE);
  const [x, y, isFood] = await Promise.all(
    ["x", "y", "isFood"].map((name) => variable(page, name)),
  );
  await openMore(page);
  await page.getByLabel("Colour aid").check();
  for (const i of x.keys()) {
    await untilPixel(
      page,
      { x: x[i] + 20, y: y[i] + 20, height: 400 },
      isFood[i] ? "#ffffff" : "#000000",
    );
  }
  await page.goto("/apples?seed=1");
  await ready(page);
  const apple = await untilCatchable(page);
  await untilPixel(
    page,
    { x: apple.x + 8, y: apple.y, height: 480 },
    "#000000",
  );
});

test("a game that throws says so, and offers a restart and a link to the moment", async ({ open }) => {
  const page = await open("/circle?seed=1");
  await untilMoving(page);
  await page.workers()[0].evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { arc } = prototype;
    prototype.arc = () => {
      prototype.arc = arc;
      throw new Error("Out of paint");
    };
  });
  const alert = page.getByRole("alert");
  await alert.getByText("Out of paint").waitFor();
  await button(alert, "Copy link to this moment").click();
  expect(
    await page.getByRole("textbox", { name: "Link to this moment" })
      .inputValue(),
  ).toContain("/circle?seed=1#m1.");
  await button(alert, "Restart").click();
  await alert.waitFor({ state: "detached" });
  await untilMoving(page);
});

/** Gives every worker the script at `url`, or else one that throws. */
function replaceWorker(page, url) {
  return page.addInitScript((url) => {
    url ??= URL.createObjectURL(
      new Blob(["throw 1"], { type: "text/javascript" }),
    );
    globalThis.Worker = class extends Worker {
      constructor(_, options) {
        super(url, options);
      }
    };
  }, url);
}
