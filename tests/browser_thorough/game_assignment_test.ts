// A teacher makes a game's file by pointing, and everyone sees what the robot took for each thing.
import { expect } from "expect";
import { writeFragment } from "../../checker/assignment/link.ts";
import { expectAccessible, sidewaysScroll } from "../support/access.ts";
import { browserSuite, PHONE } from "../support/browser.ts";
import { asUploads, check } from "../support/check_page.ts";
import {
  cell,
  checkClass,
  saved,
  showTab,
  untilStored,
} from "../support/class_page.ts";
import { zip } from "../support/downloads.ts";
import { barButton, button, move, onScreen, pause } from "../support/page.ts";
import { codeOn, replaceCode, untilSaved } from "../support/run_page.ts";
import { finger } from "../support/touch.ts";

const test = browserSuite();
const example = (path) =>
  Deno.readTextFileSync(new URL(`../../examples/${path}`, import.meta.url));
const PONG = example("pong/Pong.pde");
const FILE = example("pong/assignment.yaml");
const LINK = `/assignment/check#${writeFragment(FILE)}`;
const SCORES_TWO = PONG.replaceAll("Score += 1", "Score += 2");
const HEIGHT = 400;
const LEFT_PADDLE = [36, 200];
const RIGHT_PADDLE = [604, 200];
const SLOW = { timeout: 120_000 };

const untilReviewed = (page, status) =>
  page.locator(`[data-review=${status}]`).waitFor(SLOW);
const untilPointed = (page, status) =>
  page.locator(`[data-thing=${status}]`).waitFor(SLOW);
const choose = (page, menu, label) =>
  page.getByLabel(menu, { exact: true }).selectOption({ label });
const optionsOf = (page, menu) =>
  page.getByLabel(menu, { exact: true }).locator("option").allTextContents();

/** Waits until a picture has the outlines' yellow in it, or with `is: false` has none. */
function untilOutlined(page, selector = "canvas", is = true) {
  return page.waitForFunction(
    ([selector, is]) => {
      const picture = document.querySelector(selector);
      if (!picture?.width) return false;
      const copy = new OffscreenCanvas(picture.width, picture.height)
        .getContext("2d");
      copy.drawImage(picture, 0, 0, picture.width, picture.height);
      const { data } = copy.getImageData(0, 0, picture.width, picture.height);
      return new Uint32Array(data.buffer).includes(0xff4de1ff) === is;
    },
    [selector, is],
    SLOW,
  );
}

async function openPaused(open, options) {
  const page = await open("/assignment", options);
  await page.getByLabel("Choose files").setInputFiles(
    asUploads({ "Pong.pde": PONG }),
  );
  await page.locator("[data-ready]").waitFor();
  await showTab(page, "Describe a game");
  await untilPointed(page, "waiting");
  await pause(page);
  return page;
}

async function placeOf(page, [x, y]) {
  await page.locator("canvas").scrollIntoViewIfNeeded();
  return onScreen(page, x, y, HEIGHT);
}

/** The ball is wherever the pause left it, so this steps back to where it is in the open. */
async function placeOfBall(page) {
  await page.getByRole("slider", { name: "Timeline" }).fill("20");
  await page.waitForFunction(() =>
    Math.abs(document.querySelector("[data-var=ballX]").textContent - 420) <= 10
  );
  const value = (name) => page.locator(`[data-var=${name}]`).textContent();
  return placeOf(page, [
    Number(await value("ballX")),
    Number(await value("ballY")),
  ]);
}

async function add(page, what, said) {
  await button(page, `Add the ${what}`).click();
  await page.getByText(`${said} is in the file.`).waitFor();
}

test("what a teacher points at and picks becomes a game's file, which their solution passes", async ({ open }) => {
  const page = await openPaused(open);
  await page.mouse.click(...await placeOf(page, [320, 390]));
  await page.locator("[data-thing=nothing], [data-thing=scenery]").waitFor(
    SLOW,
  );

  await page.mouse.click(...await placeOfBall(page));
  await untilPointed(page, "found");
  await untilOutlined(page);
  await page.getByLabel("Its name").fill("<b>puck</b>");
  await add(page, "thing", "“<b>puck</b>”");
  await untilOutlined(page, "canvas", false);

  await page.mouse.click(...await placeOf(page, LEFT_PADDLE));
  await untilPointed(page, "found");
  await add(page, "thing", "“left paddle”");
  expect(await page.getByLabel("The rule says").inputValue())
    .toBe("The left paddle moves up with W, and down with S.");
  await add(page, "rule", "R1");
  await choose(page, "What it does", "is steered up and down");
  await choose(page, "Its place", "at the right");
  await add(page, "thing", "“right paddle”");

  await choose(page, "The kind of rule", "When something happens");
  await choose(page, "What happens", "misses");
  expect(await optionsOf(page, "What it meets")).toEqual([
    "left paddle",
    "right paddle",
    "left paddle and right paddle",
  ]);
  expect(await optionsOf(page, "What follows")).toEqual(["goes on"]);
  await page.getByLabel("The rule says").fill("It bounces.");
  await choose(page, "What happens", "touches");
  await page.getByLabel("Marks", { exact: true }).fill("2");
  await add(page, "rule", "R2");
  await untilReviewed(page, "passes");
  const text = await codeOn(page);
  expect(text).toContain("  left paddle: { place: left, moves: up and down }");
  expect(text).toMatch(
    /says: It bounces.\s+marks: 2\s+when: <b>puck<\/b>\s+touches: \[ top, bottom \]\s+then: turns back/,
  );

  await button(page.locator("[data-rule=R2][data-verdict=kept]"), "Show me")
    .click();
  await untilOutlined(page);
  await expectAccessible(page);
  await button(page, "Start again").click();
  await untilOutlined(page, "canvas", false);
  await untilSaved(page);
  await page.reload();
  await untilPointed(page, "waiting");
  expect(await codeOn(page)).toBe(text);
});

test("a finger points at a thing, and its outline goes when the game moves on", async ({ open }) => {
  const page = await openPaused(open, PHONE);
  await (await finger(page)).tap(await placeOf(page, RIGHT_PADDLE));
  await untilPointed(page, "found");
  expect(await page.getByLabel("Its name").inputValue()).toBe("right paddle");
  await untilOutlined(page);
  await barButton(page, "Play").click();
  await untilOutlined(page, "canvas", false);
  await add(page, "thing", "“right paddle”");
  expect(await sidewaysScroll(page)).toBe(0);
  await expectAccessible(page);
});

test("menus alone make a thing and a rule by hand, and what the file can't take is refused", async ({ open }) => {
  const page = await openPaused(open);
  const name = page.getByLabel("Its name");
  await name.press("Enter");
  await page.getByText("“ball” is in the file.").waitFor();
  await name.press("Enter");
  await page.getByText("The file already has “ball”.").waitFor();
  await name.fill("puck");
  await name.press("Enter");
  await page.getByText("Nothing tells “puck” from “ball”.").waitFor();

  await choose(page, "The kind of rule", "I mark it by hand");
  await page.getByLabel("The rule says").fill("It looks tidy.");
  await add(page, "rule", "R1");
  expect(await codeOn(page)).toMatch(
    /things:\s+ball: { moves: by itself }\s+rules:.*byHand: true/s,
  );
});

test("a teacher is told when a rule is undecided for their own solution", async ({ open }) => {
  const page = await open("/assignment");
  await button(page, "Pong").click();
  await untilPointed(page, "waiting");
  await untilReviewed(page, "passes");
  // The ball never gets past the top, so the robot can't see what would follow.
  await replaceCode(page, FILE.replace("passes: [left, right]", "passes: top"));
  await untilReviewed(page, "undecided");
  await page.getByLabel("What to mend").getByText("P8 is undecided").waitFor();
});

test("a student reads a game's rules, and a fault's replay names the things", async ({ open }) => {
  const page = await open(LINK, PHONE);
  await page.getByText(
    "When the ball misses the left paddle or the right paddle, it goes on.",
  ).waitFor();
  expect(await check(page, { "Pong.pde": SCORES_TWO })).toBe("checked");
  await page.locator("[data-rule=P8][data-verdict=broken]").waitFor();
  await untilOutlined(page);
  await expectAccessible(page);
  await move(page, "Step back");
  await untilOutlined(page, "canvas", false);

  await page.goto(LINK.replace("/check", "/handout"));
  await page.getByText("The left paddle moves up with W, and down with S.")
    .waitFor();
});

test("the outlines are kept in a saved class and its marking file, and show in feedback", async ({ open }) => {
  const page = await open(`${LINK}&class`);
  await checkClass(page, {
    "all.zip": zip({
      "Student A/Pong/Pong.pde": SCORES_TWO,
      "Student B/Pong/Pong.pde": PONG,
    }),
  });
  await untilStored(page);
  await page.reload();
  await cell(page, "Student A", "P8").click();
  await untilOutlined(page);
  await page.goBack();
  await showTab(page, "Hand back");
  const file = await saved(page, "Save the marking file");

  const other = await open(`${LINK}&class`);
  await checkClass(other, { "class.windfall": file });
  await other.evaluate(() => void (globalThis.print = () => {}));
  await showTab(other, "Hand back");
  await button(other, "Print feedback").click();
  await untilOutlined(other, ".class-feedback img");
});
