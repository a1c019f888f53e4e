// What a person does to a page, and what they see on it.

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true }).first();
}

export function barButton(page, name) {
  return button(page.locator(".bar"), name);
}

export async function variable(page, name) {
  const text = await page.locator(`[data-var="${name}"]`).textContent();
  return /^[-\d[]/.test(text) ? JSON.parse(text) : text;
}

export function untilVariable(page, name, value) {
  return page.waitForFunction(
    ([selector, text]) =>
      document.querySelector(selector)?.textContent === text,
    [`[data-var="${name}"]`, String(value)],
  );
}

/** Waits for the fish's clock to show fewer seconds than this. */
export function untilTimeBelow(scope, seconds) {
  const fewer = Array.from({ length: seconds }, (_, second) => second);
  return scope.getByText(new RegExp(`Time left: (${fewer.join("|")})\\b`))
    .waitFor();
}

/** The event log, whether or not its tab is open. */
export function log(page) {
  return page.getByRole("log", { includeHidden: true });
}

export function untilLogged(page, text) {
  return log(page).getByText(text).first().waitFor({
    state: "attached",
  });
}

export async function position(page) {
  return Number(
    await page.getByRole("slider", { name: "Timeline" }).inputValue(),
  );
}

export function untilPosition(page, step) {
  return page.waitForFunction(
    (step) => document.querySelector(".track input").valueAsNumber === step,
    step,
  );
}

/** The thumb moves at once, so it is the time that shows when the game has followed. */
export async function seek(page, step) {
  const from = await page.locator(".time").textContent();
  await page.getByRole("slider", { name: "Timeline" }).fill(String(step));
  await page.waitForFunction(
    (from) => document.querySelector(".time").textContent !== from,
    from,
  );
}

export async function untilMoving(page) {
  const from = await position(page);
  await page.waitForFunction(
    (from) => document.querySelector(".track input").valueAsNumber > from + 5,
    from,
  );
}

export async function pause(page) {
  await barButton(page, "Pause").click();
  await barButton(page, "Play").waitFor();
}

/** Presses a button of the playback bar, and waits for the game to have moved. */
export async function move(page, name) {
  const from = await position(page);
  await barButton(page, name).click();
  await page.waitForFunction(
    (from) => document.querySelector(".track input").valueAsNumber !== from,
    from,
  );
}

/** Where logical x, y of a canvas `height` logical pixels high is on the screen. */
export async function onScreen(page, x, y, height) {
  const box = await page.locator("canvas").boundingBox();
  const scale = box.height / height;
  return [box.x + x * scale, box.y + y * scale];
}

/** Waits until the canvas shows `colour`, or with `is: false` any other, at logical x, y. */
export function untilPixel(page, { x, y, height }, colour, is = true) {
  return page.waitForFunction(({ x, y, height, colour, is }) => {
    const canvas = document.querySelector("canvas");
    const copy = Object.assign(document.createElement("canvas"), {
      width: 1,
      height: 1,
    }).getContext("2d");
    const scale = canvas.height / height;
    copy.drawImage(canvas, -Math.floor(x * scale), -Math.floor(y * scale));
    const [r, g, b, alpha] = copy.getImageData(0, 0, 1, 1).data;
    const seen = "#" +
      [r, g, b].map((part) => part.toString(16).padStart(2, "0")).join("");
    return alpha === 255 && (seen === colour) === is;
  }, { x, y, height, colour, is });
}

export async function copyMoment(page) {
  await button(page, "Copy link to this moment").click();
  return await page.getByRole("textbox", { name: "Link to this moment" })
    .inputValue();
}

export function allVariables(page) {
  return page.locator("[data-var]").evaluateAll((all) =>
    Object.fromEntries(all.map((one) => [one.dataset.var, one.textContent]))
  );
}

/** Gives the page its chance to do what a test then finds that it hasn't done. */
export function someFrames(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
    }
  });
}

export function runLength(page) {
  return page.locator(".track input").evaluate((slider) => Number(slider.max));
}

/** Brings up "What happened", "Rules", "Settings" or "Share". */
export function openTab(page, name) {
  return page.getByRole("tab", { name, exact: true }).click();
}

/** As when a link to a part of the page is pasted into its tab. */
export function followAnchor(page, id) {
  return page.goto(page.url().replace(/#.*|$/, `#${id}`));
}

/** Unfolds the overlays, New seed and the downloads, unless they are showing. */
export async function openMore(page) {
  const summary = page.locator(".tools details:not([open]) summary");
  if (await summary.count() > 0) await summary.click();
}

export async function newSeed(page) {
  await openMore(page);
  await button(page, "New seed").click();
}

export async function showMe(page, rule) {
  await openTab(page, "Rules");
  await button(page.locator(`#${rule}`), "Show me").click();
}

export async function shareLink(page) {
  await openTab(page, "Share");
  return await page.getByRole("textbox", { name: "Link to this variant" })
    .inputValue();
}

export function blockStorage(page) {
  return page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
}
