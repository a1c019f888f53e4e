// A program plays as on its own desktop, by mouse and by touch. Its keys are in tests/cross_browser.
import { expect } from "expect";
import { expectAccessible } from "../support/access.ts";
import { browserSuite, DESKTOP, PHONE } from "../support/browser.ts";
import { choose } from "../support/check_page.ts";
import {
  CASCADE,
  LOGIN,
  MENU_OVER_LIST,
  WIDE_SKETCH,
} from "../support/desktop_programs.ts";
import { button } from "../support/page.ts";
import { finger, middleOf } from "../support/touch.ts";

const test = browserSuite();

async function play(open, files, device) {
  const page = await open("/login/check", device);
  await choose(page, files);
  await button(page, "Play your program").click({ timeout: 120_000 });
  await page.locator(".screen[data-live]").waitFor();
  return page;
}

const untilSays = (page, words) =>
  page.locator(`canvas[aria-label*="${words}"]`).waitFor();
const mirror = (page, name) => button(page.locator(".screen"), name);

/** A point of a lone window that is 320 wide. */
async function pointOf(page, x, y) {
  const box = await page.locator(".screen").boundingBox();
  return [box.x + x * box.width / 320, box.y + y * box.width / 320];
}

async function handOf(page, device) {
  if (device === PHONE) {
    const { tap, slide } = await finger(page);
    return { press: tap, drag: slide };
  }
  return {
    press: (point) => page.mouse.click(...point),
    async drag([x, y], [across, down]) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + across, y + down, { steps: 4 });
      await page.mouse.up();
    },
  };
}

for (const [by, device] of [["mouse", DESKTOP], ["touch", PHONE]]) {
  test(`by ${by}: the page's focus and caret follow a login's`, async ({ open }) => {
    const page = await play(open, LOGIN, device);
    const { press, drag } = await handOf(page, device);
    const box = (name) => page.getByRole("textbox", { name });
    const untilFocused = (name) =>
      box(name).and(page.locator(":focus")).waitFor();
    await press(await middleOf(box("Password:")));
    await untilFocused("Password:");
    await page.keyboard.insertText("wrong");
    await untilSays(page, "*****");
    await press(await middleOf(mirror(page, "Clear")));
    await untilFocused("Username:");
    await page.keyboard.insertText("am");
    await untilSays(page, " am,");
    await press(await pointOf(page, 102, 30));
    await page.keyboard.insertText("S");
    await untilSays(page, "Sam");
    await drag(await pointOf(page, 200, 30), [-110, 0]);
    await page.waitForFunction(() => document.activeElement.selectionEnd === 3);
    await page.keyboard.insertText("Kim");
    await press(await middleOf(mirror(page, "Login")));
    await untilSays(page, "[Kim/]");
    await expectAccessible(page);
  });

  test(`by ${by}: a menu over a list takes the press, and a row is picked where it shows`, async ({ open }) => {
    const page = await play(open, MENU_OVER_LIST, device);
    const { press, drag } = await handOf(page, device);
    await press(await middleOf(mirror(page, "File")));
    await press(await middleOf(mirror(page, "About")));
    await untilSays(page, "[about]");
    expect(await page.locator(".screen [aria-selected=true]").count()).toBe(0);
    await press(await pointOf(page, 50, 65));
    await untilSays(page, "[Row 2]");
    await drag(await pointOf(page, 122, 40), [0, 80]);
    await press(await pointOf(page, 50, 38));
    await untilSays(page, "[Row 15]");
    await press(await pointOf(page, 250, 40));
    await press(await pointOf(page, 220, 72));
    await untilSays(page, "[Paper]");
    await expectAccessible(page);
  });

  test(`by ${by}: a window is dragged off a button, and a buried one is raised`, async ({ open }) => {
    const page = await play(open, CASCADE, device);
    const { press, drag } = await handOf(page, device);
    await press(await middleOf(mirror(page, "Create")));
    const close = await mirror(page, "Close No. 1").boundingBox();
    await drag([close.x - 60, close.y + close.height / 2], [120, 30]);
    await page.waitForFunction(() => {
      const [create, moved] = ["Create", "Close No. 1"].map((name) =>
        document.querySelector(`.screen [aria-label="${name}"]`)
          .getBoundingClientRect()
      );
      return moved.x - create.x > 4.5 * create.width;
    });
    await press(await middleOf(mirror(page, "Create")));
    await untilSays(page, "3 windows. The front one is titled “No. 2”");
    await button(page, "Window: Maker").click();
    await untilSays(page, "The front one is titled “Maker”");
    await expectAccessible(page);
  });
}

test("text is copied, cut and pasted, and an input method's word arrives once", async ({ open }) => {
  const page = await play(open, LOGIN, DESKTOP);
  const untilSelected = (count) =>
    page.waitForFunction((count) => {
      const { selectionStart, selectionEnd } = document.activeElement;
      return selectionEnd - selectionStart === count;
    }, count);
  await page.keyboard.type("abc");
  await page.keyboard.press("Shift+ArrowLeft");
  await untilSelected(1);
  for (const key of ["Control+x", "Home", "Control+v", "Control+a"]) {
    await page.keyboard.press(key);
  }
  await untilSelected(3);
  for (const key of ["Control+c", "End", "Control+v"]) {
    await page.keyboard.press(key);
  }
  await untilSays(page, "cabcab");
  const devTools = await page.context().newCDPSession(page);
  for (const text of ["t", "te", "teh"]) {
    const [selectionStart, selectionEnd] = [text.length, text.length];
    await devTools.send("Input.imeSetComposition", {
      text,
      selectionStart,
      selectionEnd,
    });
  }
  await page.keyboard.insertText("the");
  await page.keyboard.press("Enter");
  await untilSays(page, "[cabcabthe/]");
});

test("a phone's keyboard erases, and moves the caret, with no keys", async ({ open }) => {
  const page = await play(open, LOGIN, PHONE);
  await page.keyboard.insertText("hello");
  await untilSays(page, "hello");
  await page.evaluate(() => {
    document.execCommand("delete");
    document.activeElement.setSelectionRange(1, 3);
    document.execCommand("insertText", false, "al");
  });
  await untilSays(page, "hall");
  await page.keyboard.press("Tab");
  await page.locator("[type=password]:focus").waitFor();
  await page.keyboard.insertText("abcd");
  await untilSays(page, "****");
  await page.evaluate(() => {
    for (let i = 0; i < 2; i++) document.execCommand("delete");
  });
  await page.keyboard.insertText("é😀");
  await page.keyboard.press("Enter");
  await untilSays(page, "[hall/abé😀]");
});

test("a long label wraps, and doesn't shrink", async ({ open }) => {
  const page = await play(open, MENU_OVER_LIST, DESKTOP);
  await page.waitForFunction(() => {
    const canvas = document.querySelector(".screen canvas");
    const copy = new OffscreenCanvas(320, 240).getContext("2d");
    copy.drawImage(canvas, 0, 0, 320, 240);
    return [120, 133, 146].every((top) =>
      copy.getImageData(10, top + 3, 120, 7).data.some((value, i) =>
        i % 4 === 0 && value > 0 && value < 160
      )
    );
  });
});

test("on a phone, Play brings a wide program into view, and it is zoomed and panned without a click", async ({ open }) => {
  const page = await play(open, WIDE_SKETCH, PHONE);
  const screen = page.locator(".screen");
  const view = page.locator(".program-view");
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector(".screen")
      .getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
  const fitted = (await screen.boundingBox()).width;
  const [x, y] = await middleOf(screen);
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    devTools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
    });
  await touch("touchStart", -30);
  await touch("touchStart", -30, 30);
  for (const reach of [50, 70, 90]) await touch("touchMove", -reach, reach);
  await touch("touchEnd");
  await page.waitForFunction(
    (fitted) => document.querySelector(".screen").offsetWidth > 2.9 * fitted,
    fitted,
  );

  const { tap, slide } = await finger(page);
  await tap(await middleOf(view));
  await untilSays(page, "[1 inside]");
  const from = await view.evaluate(({ scrollLeft }) => scrollLeft);
  await slide(await middleOf(view), [-100, 0]);
  await page.waitForFunction(
    (from) => document.querySelector(".program-view").scrollLeft > from,
    from,
  );
  await untilSays(page, "[1 inside]");

  await button(page, "Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.waitForFunction(
    (fitted) => document.querySelector(".screen").offsetWidth > 2 * fitted,
    fitted,
  );
});
