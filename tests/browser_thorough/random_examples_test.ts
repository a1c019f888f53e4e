// Whatever is done during an example, the student's own game is left as it was.
import { expect } from "expect";
import {
  createRandom,
  randomFraction,
  randomItem,
} from "../../engine/random.ts";
import { browserSuite } from "../support/browser.ts";
import { games } from "../support/games.ts";
import { button, move, showMe, someFrames } from "../support/page.ts";

const test = browserSuite();

/** All that belongs to the student's own game. Runs in the page. */
function ownGame() {
  const all = (selector, read) =>
    [...document.querySelectorAll(selector)].map(read);
  return JSON.stringify([
    location.href,
    all(
      "[data-var], [data-seed], .log, .time, [data-stage] .status",
      (one) => one.textContent,
    ),
    all(
      ".bar :is(input, select), .pick-form input, .quick-switches input",
      (one) => [one.value, one.checked, one.max],
    ),
    all("[data-stage]", (stage) => stage.hidden),
  ]);
}

const CONTROLS =
  ":is([data-island=stage], .bar, .log, .quick-switches) :is(button, input), .tools [name=seed], .settings button";
const KEYS = [
  "ArrowUp",
  "ArrowDown",
  "Space",
  "p",
  ",",
  ".",
  "[",
  "]",
  "<",
  ">",
];

for (const { slug } of games) {
  test(`${slug}: for every rule, Show me and any use of the controls leave the student's game as it was`, async ({ open }) => {
    const page = await open(`/${slug}?seed=3`, {
      before: (page) => page.addInitScript(`globalThis.ownGame = ${ownGame}`),
    });
    const random = createRandom(220);
    const isExample = () =>
      page.evaluate(() => document.querySelector(".shown") !== null);
    const pressOne = (selector) =>
      page.locator(selector).evaluateAll((all, fraction) => {
        const usable = all.filter((one) =>
          !document.querySelector(":modal") || one.closest(":modal")
        );
        usable[Math.floor(fraction * usable.length)]?.click();
      }, randomFraction(random));
    const actions = [
      () => pressOne(CONTROLS),
      () => pressOne("[data-island=stage] :is(button, input)"),
      () => page.locator("[data-stage]").press(randomItem(random, KEYS)),
      () =>
        page.locator(".bar select").evaluateAll((all) =>
          all.forEach((select) => {
            select.value = "4";
            select.dispatchEvent(new Event("change"));
          })
        ),
      () =>
        page.locator(".screen").evaluateAll((all) =>
          all.forEach((screen) =>
            screen.dispatchEvent(
              new PointerEvent("pointerdown", {
                pointerType: "mouse",
                clientX: 200,
                clientY: 400,
              }),
            )
          )
        ),
    ];

    // A game with a past and a rewound future.
    const firstAction = page.locator(".main-form button, .pick-form button");
    for (let i = 0; i < 3; i++) {
      await (await firstAction.count()
        ? firstAction.click()
        : move(page, "Next event"));
    }
    await move(page, "Step back");
    await someFrames(page);
    const before = await page.evaluate(ownGame);
    const ownLog = await page.locator(".log").textContent();
    const entries = await page.evaluate(() => history.length);

    for (
      const id of await page.locator("[data-rule]").evaluateAll((all) =>
        all.map(({ id }) => id)
      )
    ) {
      await showMe(page, id);
      await page.getByText(`Example of ${id}`, { exact: true }).waitFor();
      // The banner comes first. Until the example follows, the panels still show the student's game.
      await page.waitForFunction(
        (own) => document.querySelector(".log").textContent !== own,
        ownLog,
      );
      for (let i = 0; i < 8 && await isExample(); i++) {
        await randomItem(random, actions)();
      }
      if (await page.locator(":modal").count()) {
        await page.keyboard.press("Escape");
      }
      if (await isExample()) await button(page, "Back to my game").click();
      await page.waitForFunction(
        (before) => globalThis.ownGame() === before,
        before,
      ).catch(() => {});
      expect([id, await page.evaluate(ownGame)]).toEqual([id, before]);
    }
    // All the examples share one entry.
    expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  });
}
