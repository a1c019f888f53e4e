// Forms on the checking page: their windows, boxes, pictures and sounds.
import { expect } from "expect";
import { expectAccessible } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import { check, sampleFiles } from "../support/check_page.ts";
import { button } from "../support/page.ts";

const test = browserSuite();

async function play(page, files) {
  expect(await check(page, files)).toBe("checked");
  await button(page, "Play your program").click();
  await page.locator(".screen[data-live]").waitFor();
}

/** A real click or tap on what is painted under one of the unseen controls. */
async function press(page, name, isTap) {
  const control = button(page.locator(".screen"), name);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await (isTap ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
}

const untilSays = (page, words) =>
  page.locator(`canvas[aria-label*="${words}"]`).waitFor();

test("a login form is played on a phone, whose keyboard sends text but no keys", async ({ open }) => {
  const page = await open("/login/check", PHONE);
  await play(page, sampleFiles("login"));
  for (
    const [label, text] of [["Username:", "CHum2200"], [
      "Password:",
      "CoolClass",
    ]]
  ) {
    await page.getByRole("textbox", { name: label }).tap();
    await page.keyboard.insertText(text);
    if (text.endsWith("00")) await page.keyboard.press("Backspace");
  }
  await untilSays(page, "*********");
  await press(page, "Login", true);
  await page.getByRole("group", { name: "Message box" }).getByText(
    "Access Granted!",
  ).waitFor();
  await expectAccessible(page);
});

test("all of a program's windows show, and one behind can be clicked or one closed", async ({ open }) => {
  const page = await open("/windows/check");
  await play(page, sampleFiles("windows"));
  await press(page, "Create");
  await untilSays(page, "2 windows");
  await button(page, "Create").press("Enter");
  await untilSays(page, "3 windows");
  await press(page, "Create");
  await untilSays(page, "4 windows. The front one is titled “3”");
  await press(page, "Close 3");
  await untilSays(page, "3 windows");
});

test("a program's own pictures are painted and its own sounds played, unless muted", async ({ open }) => {
  const before = (page) =>
    page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      globalThis.heard = 0;
      AudioBufferSourceNode.prototype.start = function () {
        heard++;
        start.call(this);
      };
    });
  const page = await open("/rock-paper-scissors/check", { before });
  const magenta = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8, 8);
    const graphics = canvas.getContext("2d");
    graphics.fillStyle = "#ff00ff";
    graphics.fillRect(0, 0, 8, 8);
    return [
      ...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()),
    ];
  });
  // A WAV file of 256 silent samples, 8 bits each, 8,000 a second.
  const sound = Uint8Array.from(
    "RIFF\x24\x01\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\0\x01\0\0" +
      "\x80".repeat(256),
    (letter) => letter.charCodeAt(0),
  );
  await play(page, {
    ...sampleFiles("rock-paper-scissors"),
    "rock.png": new Uint8Array(magenta),
    "paper.png": "not a picture",
    "scissors.png": "not a picture",
    "cheer.wav": sound,
    "groan.wav": sound,
    "yawn.wav": sound,
  });
  // Only a first draw is silent, so this takes two rounds at most.
  const playUntilSound = async () => {
    await button(page, "Go").press("Enter");
    await page.locator('canvas[aria-label*=": 1"]').waitFor();
    if (await page.locator('canvas[aria-label*="Draws: 1"]').count()) {
      await button(page, "Go").press("Enter");
    }
    await page.locator(".program-sound").getByText(/♪ \w+\.wav$/).waitFor();
  };
  await playUntilSound();
  await page.waitForFunction(() => heard > 0);
  await page.waitForFunction(() => {
    const graphics = new OffscreenCanvas(380, 290).getContext("2d");
    graphics.drawImage(
      document.querySelector(".screen canvas"),
      0,
      0,
      380,
      290,
    );
    return graphics.getImageData(110, 155, 1, 1).data.join() ===
      "255,0,255,255";
  });

  await page.getByLabel("Mute").check();
  await button(page, "Play your program").click();
  await page.getByText("No sound", { exact: true }).waitFor();
  const heardBefore = await page.evaluate(() => heard);
  await playUntilSound();
  expect(await page.evaluate(() => heard)).toBe(heardBefore);
});
