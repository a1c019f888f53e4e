// Each exercise, played with a mouse and keyboard.
import { expect } from "expect";
import { browserSuite } from "../support/browser.ts";
import { untilCatchable } from "../support/apples.ts";
import {
  barButton,
  button,
  onScreen,
  openTab,
  pause,
  untilLogged,
  untilMoving,
  untilPixel,
  untilTimeBelow,
  untilVariable,
  variable,
} from "../support/page.ts";

const test = browserSuite();

test("A1 the page fits a laptop, with the yellow panel directly below the field", async ({ open }) => {
  const page = await open("/apples");
  await untilPixel(page, { x: 5, y: 239, height: 480 }, "#99ffff");
  await untilPixel(page, { x: 5, y: 240, height: 480 }, "#cc9900");
  const [field, panel, bar] = await Promise.all(
    ["canvas", ".control-panel", ".bar"].map((part) =>
      page.locator(part).boundingBox()
    ),
  );
  expect([field.height, panel.y]).toEqual([480, field.y + 480]);
  expect(bar.y + bar.height).toBeLessThanOrEqual(768);
  expect(
    await page.locator(".control-panel").evaluate((panel) =>
      getComputedStyle(panel).backgroundColor
    ),
  ).toBe("rgb(255, 255, 0)");
  await button(page, "Start").click();
  await untilVariable(page, "width", Math.floor(field.width));
  expect(page.workers()).toHaveLength(1);
});

test("A9 A10 Start, a catch, Pause, Start again, Clear, Exit and Reopen", async ({ open }) => {
  const page = await open("/apples?seed=1&apples=1&speed=30");
  const stage = page.locator("[data-stage]");
  await button(stage, "Start").click();
  await untilMoving(page);
  await button(stage, "Pause").click();
  const { x, y } = await untilCatchable(page);
  await untilPixel(page, { x, y, height: 480 }, "#ff3333");
  await page.mouse.click(...await onScreen(page, x, y, 480));
  await untilLogged(page, "the game is paused");
  await button(stage, "Start").click();
  await stage.getByText("You caught 0 of 1 apple. Success ratio: 0.00")
    .waitFor();
  expect(await stage.locator(".readouts dd").allTextContents()).toEqual([
    "0",
    "1",
    "0.00",
  ]);

  await button(stage, "Clear").click();
  await untilVariable(page, "missed", 0);
  expect(await stage.locator(".readouts dd").allTextContents()).toEqual([
    "0",
    "0",
    "–",
  ]);
  await button(stage, "Exit").click();
  await stage.waitFor({ state: "hidden" });
  await button(page, "Reopen").click();
  await untilPixel(page, { x: 5, y: 5, height: 480 }, "#99ffff");
});

test("A6 a click catches an apple in live play", async ({ open }) => {
  const page = await open("/apples?seed=1&apples=1&speed=30");
  const { x, y } = await untilCatchable(page);
  await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
  await barButton(page, "Play").click();
  await page.mouse.click(...await onScreen(page, x, y + 7, 480));
  await page.getByText("You caught 1 of 1 apple").waitFor();
  await untilPixel(page, { x, y, height: 480 }, "#ff3333", false);
});

test("A11 A12 A14 the advanced switches take effect at once, and the address follows", async ({ open }) => {
  const page = await open("/apples?seed=1");
  await openTab(page, "Settings");
  for (const name of ["concurrent", "wind", "drift"]) {
    await page.getByRole("checkbox", { name }).check();
  }
  expect(new URL(page.url()).search).toBe(
    "?seed=1&concurrent=on&wind=on&drift=on",
  );
  await barButton(page, "Next event").click();
  await untilLogged(page, "The breeze carries the apple");
});

test("F5 F11 F14 F15 the fish is steered, paused with P, scored, and ends", async ({ open }) => {
  const page = await open(
    "/fish?seed=1&fishWidth=30&fishHeight=50&rows=5&barriers=0&seconds=5&pace=2",
  );
  const fishY = await variable(page, "fishY");
  const [key, back, rowChange] = fishY > 0
    ? ["ArrowUp", "Down", -50]
    : ["ArrowDown", "Up", 50];
  await button(page, "Start").click();
  await page.keyboard.press(key);
  await untilVariable(page, "fishY", fishY + rowChange);
  await button(page, back).click();
  await untilVariable(page, "fishY", fishY);
  await untilTimeBelow(page, 5);
  await page.keyboard.press("p");
  await barButton(page, "Play").waitFor();
  const fishX = await variable(page, "fishX");
  await untilPixel(
    page,
    { x: fishX + 2, y: fishY + 2, height: 250 },
    "#0000ff",
  );
  await untilPixel(
    page,
    { x: fishX + 15, y: fishY + 25, height: 250 },
    "#00ff00",
  );
  await untilPixel(
    page,
    { x: fishX + 30, y: fishY + 2, height: 250 },
    "#59b5bc",
  );
  const [canvas, score] = await Promise.all([
    page.locator("canvas").boundingBox(),
    page.getByText("Score: 0").boundingBox(),
  ]);
  expect(Math.hypot(score.x - canvas.x, score.y - canvas.y)).toBeLessThan(12);

  await page.getByLabel("Speed", { exact: true }).selectOption("4");
  await button(page.locator("[data-stage]"), "Pause").click();
  await page.getByText("Your score: 0").waitFor();
  await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
  await button(page, "Play again").click();
  await untilVariable(page, "secondsLeft", 5);
});

test("F7 F12 the canvas shows each barrier where the arrays say, in its colour", async ({ open }) => {
  const page = await open("/fish?seed=7");
  const [x, y, isFood] = await Promise.all(
    ["x", "y", "isFood"].map((name) => variable(page, name)),
  );
  expect(x).toHaveLength(15);
  for (const i of x.keys()) {
    await untilPixel(
      page,
      { x: x[i], y: y[i], height: 400 },
      isFood[i] ? "#00c000" : "#ff0000",
    );
  }
});

test("C1 C5 the circle moves from the start, and its window is resized by pointer and keys", async ({ open }) => {
  const page = await open("/circle?seed=1");
  await untilMoving(page);
  const handle = page.getByRole("button", { name: "Resize" });
  const { x, y } = await handle.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x - 80, y - 900, { steps: 4 });
  await page.mouse.up();
  await untilVariable(page, "width", 540);
  await untilVariable(page, "height", 200);
  for (const key of ["ArrowLeft", "ArrowLeft", "Shift+ArrowDown"]) {
    await handle.press(key);
  }
  await untilVariable(page, "height", 201);
  await pause(page);
  expect(await page.locator("canvas").boundingBox()).toMatchObject({
    width: 520,
    height: 201,
  });
  await untilPixel(page, {
    x: await variable(page, "x"),
    y: await variable(page, "y"),
    height: 201,
  }, "#1f6feb");
});

test("W1 W2 W5 W6 windows are created, stay usable, and are raised, moved and closed", async ({ open }) => {
  const page = await open("/windows?seed=1");
  const dialog = (name) => page.getByRole("dialog", { name, exact: true });
  expect(await page.locator(".main-form").getByRole("button").allTextContents())
    .toEqual(["Create"]);
  for (let i = 0; i < 3; i++) await button(page, "Create").click();
  await untilVariable(page, "count", 3);
  const [{ colour }] = await variable(page, "windows");
  const rgb = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
    .join(", ");
  expect(
    await dialog("1").evaluate((
      one,
    ) => [getComputedStyle(one).backgroundColor, one.matches(":modal")]),
  ).toEqual([`rgb(${rgb})`, false]);

  const from = await dialog("1").boundingBox();
  await page.mouse.move(from.x + 10, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(from.x + 110, from.y + 60, { steps: 3 });
  await page.mouse.up();
  await untilLogged(page, "Window 1 moves");
  const to = await dialog("1").boundingBox();
  expect(Math.hypot(to.x - from.x - 100, to.y - from.y - 50)).toBeLessThan(1.5);
  expect(
    await page.evaluate(
      ({ x, y }) => document.elementFromPoint(x + 20, y + 60).ariaLabel,
      to,
    ),
  ).toBe("1");
  await button(page, "Close window 1").click();
  await dialog("1").waitFor({ state: "detached" });
});

test("W6 at 200 windows Create says that the limit is reached, and is never covered", async ({ open }) => {
  const page = await open("/windows");
  await button(page, "Create").evaluate((create) => {
    for (let i = 0; i < 200; i++) create.click();
  });
  await button(page, "Create").click();
  await page.getByRole("dialog", { name: "Create" }).getByText("limit of 200")
    .waitFor();
  expect(await variable(page, "count")).toBe(200);
});

test("R5 R8 a round shows both picks and who won", async ({ open }) => {
  const page = await open("/rock-paper-scissors?seed=1");
  expect(await page.getByRole("radio", { name: "Rock" }).isChecked()).toBe(
    true,
  );
  const verdicts = {
    Rock: "You win!",
    Paper: "It's a draw.",
    Scissors: "The computer wins.",
  };
  const seen = new Set();
  await page.getByRole("radio", { name: "Paper" }).check();
  for (let round = 1; seen.size < 3; round++) {
    await button(page, "Go").click();
    await page.getByText(`action ${round} of`).waitFor();
    const computer = await variable(page, "computerPick");
    seen.add(computer);
    expect(await page.locator(".verdict").textContent()).toBe(
      verdicts[computer],
    );
    const pictures = await page.locator(".result img").evaluateAll((all) =>
      all.map(({ src }) => src.match(/(\w+)-\w+\.svg/)[1])
    );
    expect(pictures).toEqual(["paper", computer.toLowerCase()]);
  }
  const tallies = await Promise.all(
    ["playerWins", "draws", "computerWins"].map((name) => variable(page, name)),
  );
  expect(await page.locator(".tallies dd").allTextContents()).toEqual(
    tallies.map(String),
  );
});

test("R1 R2 R3 R4 the menu: New Game asks first, About shows, and Exit closes", async ({ open }) => {
  const page = await open("/rock-paper-scissors?seed=1");
  const item = (name) => page.getByRole("menuitem", { name });
  expect(await page.getByRole("menuitem").allTextContents()).toEqual([
    "New Game",
    "About",
    "Exit",
  ]);
  await button(page, "Go").click();
  await item("New Game").click();
  await button(page, "No").click();
  await untilLogged(page, "doesn't confirm New Game");
  expect(await variable(page, "playerWins")).toBe(1);
  await item("New Game").click();
  await button(page, "Yes").click();
  await untilVariable(page, "playerWins", 0);
  expect(await page.locator(".result img").count()).toBe(0);

  await item("About").click();
  await page.getByRole("dialog", { name: "About" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.locator(":focus").textContent()).toBe("About");

  await page.getByRole("radio", { name: "Scissors" }).check();
  await button(page, "Go").click();
  await item("Exit").click();
  await page.locator("[data-stage]").waitFor({ state: "hidden" });
  await button(page, "Reopen").click();
  await untilVariable(page, "playerPick", "–");
  expect(await page.getByRole("radio", { name: "Rock" }).isChecked()).toBe(
    true,
  );
});

test("L1 L2 L3 L4 L5 the form is labelled and masked, and answers in a message box", async ({ open }) => {
  const page = await open("/login");
  const [username, password] = ["Username:", "Password:"].map((label) =>
    page.getByLabel(label, { exact: true })
  );
  expect(await password.getAttribute("type")).toBe("password");
  expect(
    await Promise.all(
      ["autocapitalize", "autocorrect", "autocomplete"].map((name) =>
        username.getAttribute(name)
      ),
    ),
  ).toEqual(["none", "off", "off"]);
  await button(page, "Login").click();
  await page.getByRole("dialog").getByText("Access Denied!").waitFor();
  await button(page, "OK").click();
  await username.fill("CHum220");
  await password.fill("CoolClass");
  await password.press("Enter");
  await page.getByRole("dialog").getByText("Access Granted!").waitFor();
  expect(await page.getByRole("log", { includeHidden: true }).textContent())
    .toMatch(/^L4 (?!.*(CHum|Cool)).*L3 /);
});
