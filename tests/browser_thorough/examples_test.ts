// An example never touches the student's own game.
import { expect } from "expect";
import { browserSuite, PHONE } from "../support/browser.ts";
import {
  allVariables,
  barButton,
  button,
  copyMoment,
  move,
  openMore,
  openTab,
  position,
  showMe,
  someFrames,
  untilMoving,
  untilPosition,
  untilVariable,
} from "../support/page.ts";

const test = browserSuite();
const speed = (page) => page.getByLabel("Speed", { exact: true });
const backToMyGame = (page) => button(page, "Back to my game").click();

test("fault 39: the pick, the speed and a closed window are as they were after an example", async ({ open }) => {
  const match = await open("/rock-paper-scissors?seed=1");
  await button(match, "Go").click();
  await match.getByRole("radio", { name: "Paper" }).check();
  await showMe(match, "R9");
  await untilVariable(match, "playerPick", "Scissors");
  await backToMyGame(match);
  await untilVariable(match, "playerPick", "Rock");
  expect(await match.locator("[name=pick]:checked").inputValue()).toBe("Paper");

  const apples = await open("/apples?seed=1");
  await button(apples, "Exit").click();
  await showMe(apples, "A7");
  await speed(apples).selectOption("4");
  await backToMyGame(apples);
  await button(apples, "Reopen").waitFor();
  await untilPosition(apples, 0);
  expect(await speed(apples).inputValue()).toBe("1");
});

test("fault 40: an example's switches can't replace the game, and its link and trace say whose they are", async ({ open }) => {
  const page = await open("/apples?seed=1");
  await move(page, "Next event");
  const own = await allVariables(page);
  await showMe(page, "A11");
  await openTab(page, "Settings");
  await page.getByLabel("Two at once").click({ force: true });
  await copyMoment(page);
  await page.getByText(
    "This link is to the example of A11, not to your own game.",
  ).waitFor();
  await openMore(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "A row per event").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^apples-example-A11-/);
  await page.keyboard.press("Escape");
  await backToMyGame(page);
  await untilVariable(page, "falling", own.falling);
  expect([await allVariables(page), await page.locator(".moment-link").count()])
    .toEqual([own, 0]);
});

test("fault 41: an example stops at its rule again, and drops its caption once it is played on", async ({ open }) => {
  const caption = "so the circle moves diagonally";
  const page = await open("/circle");
  await speed(page).selectOption("4");
  await showMe(page, "C1");
  await page.locator(".why").getByText(caption).waitFor();
  await barButton(page, "Play").waitFor();
  const end = await position(page);
  await move(page, "Previous event");
  await barButton(page, "Play").click();
  await page.waitForFunction(
    (end) => document.querySelector(".track input").valueAsNumber >= end,
    end,
  );
  await someFrames(page);
  expect(await position(page)).toBe(end);
  await move(page, "Step");
  expect(await page.locator(".shown").textContent()).not.toContain(caption);
});

test("fault 42: on a phone, the example comes into view each time", async ({ open }) => {
  const page = await open("/fish", PHONE);
  await openTab(page, "Rules");
  for (let time = 0; time < 2; time++) {
    await button(page.locator("#F9"), "Show me").tap();
    await untilMoving(page);
    expect((await page.locator("[data-stage]").boundingBox()).y)
      .toBeGreaterThanOrEqual(-1);
  }
});

const figure = (page) => page.locator(".figure svg");

test("on a phone, an example ends on its figure, with text that is legible and inside the picture", async ({ open }) => {
  const examples = { fish: ["F3", "F8"], apples: ["A6"], circle: ["C3"] };
  for (const [slug, ids] of Object.entries(examples)) {
    const page = await open(`/${slug}`, PHONE);
    for (const id of ids) {
      await showMe(page, id);
      const faults = await figure(page).evaluate((svg) => {
        const frame = svg.getBoundingClientRect();
        return [...svg.querySelectorAll("text")].filter((text) => {
          const { left, right, top, bottom } = text.getBoundingClientRect();
          const size = parseFloat(getComputedStyle(text).fontSize) *
            text.getScreenCTM().a;
          return size < 12 || left < frame.left || right > frame.right ||
            top < frame.top || bottom > frame.bottom;
        }).map((text) => text.textContent);
      });
      expect([id, ...faults]).toEqual([id]);
      await backToMyGame(page);
      await figure(page).waitFor({ state: "detached" });
    }
  }
});

test("a student's own crash has a figure, until they move on or try an input", async ({ open }) => {
  const page = await open("/fish?seed=3");
  await move(page, "Next event");
  await figure(page).getByText("Green barrier 2 was here.").waitFor();
  await move(page, "Next event");
  await figure(page).getByText("The body hits barrier 11.").waitFor();
  await move(page, "Next move");
  await figure(page).waitFor({ state: "detached" });
  await move(page, "Previous move");
  await figure(page).getByText(
    "fishX goes from 80 to 120, and then back to -40.",
  ).waitFor();
  await page.getByLabel("Try an input").check();
  await figure(page).waitFor({ state: "detached" });
});
