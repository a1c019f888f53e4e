// Plays random sequences of all that touches the address, beside a model of the tab's history.
import { expect } from "expect";
import { createRandom, randomItem } from "../../engine/random.ts";
import { Run } from "../../engine/run.ts";
import { withDefaults } from "../../engine/settings.ts";
import { exercise } from "../../exercises/fish/mod.ts";
import { openLink } from "../../scripts/open_link.ts";
import { browserSuite, ready } from "../support/browser.ts";
import {
  blockStorage,
  button,
  followAnchor,
  move,
  newSeed,
  openTab,
} from "../support/page.ts";
import { MOMENTS } from "../support/prepared.ts";

const test = browserSuite();
const ACTIONS = 45;
const PREPARED = { fishWidth: 50, fishHeight: 30, barriers: 20, part: "D" };

/**
 * Each entry has the Share switches, a fragment and a game. Entries that an anchor separates share
 * one game. A game has a seed, settings and a position, and `seed` is absent until the page draws it.
 */
class Tab {
  entries = [{ fixSeed: false, hideCode: false, hash: "", game: newGame({}) }];
  index = 0;

  get now() {
    return this.entries[this.index];
  }

  push(changes) {
    this.entries.splice(this.index + 1, Infinity, {
      ...this.now,
      hash: "",
      ...changes,
    });
    this.index++;
  }

  /** Arriving at a moment's address shows that moment, as it was recorded. */
  go(distance) {
    this.index += distance;
    const { game, hash } = this.now;
    if (hash.startsWith("#m")) game.position = game.recordedAt;
  }
}

function newGame(settings, seed) {
  return { seed, settings, position: 0, hasInput: false };
}

function pathOf({ game, fixSeed, hideCode }) {
  const defaults = withDefaults(exercise.fields);
  const changed = Object.keys(defaults).filter((name) =>
    (game.settings[name] ?? defaults[name]) !== defaults[name]
  );
  const query = String(
    new URLSearchParams([
      ...fixSeed ? [["seed", game.seed]] : [],
      ...changed.map((name) => [name, game.settings[name]]),
      ...hideCode ? [["code", "off"]] : [],
    ]),
  );
  return `/fish${query && "?"}${query}`;
}

/** Each does something to the page and to the model, or returns false if it isn't possible now. */
const STEPS = {
  async paste(page, tab, random) {
    const { link } = randomItem(random, MOMENTS);
    if (page.url().endsWith(link)) return false;
    await page.goto(link);
    const { position } = openLink(link);
    const game = {
      seed: 2026,
      settings: PREPARED,
      position,
      recordedAt: position,
      hasInput: true,
    };
    tab.push({
      game,
      fixSeed: true,
      hideCode: true,
      hash: link.match(/#.*/)[0],
    });
  },
  async anchor(page, tab, random) {
    const name = randomItem(
      random,
      ["Rules", "Share"].filter((name) =>
        `#${name.toLowerCase()}` !== tab.now.hash
      ),
    );
    await followAnchor(page, name.toLowerCase());
    tab.push({ hash: `#${name.toLowerCase()}` });
  },
  async apply(page, tab) {
    const { game, fixSeed } = tab.now;
    const barriers = game.settings.barriers === 9 ? 11 : 9;
    await openTab(page, "Settings");
    await page.locator("#barriers-box").fill(String(barriers));
    await button(page, "Apply").click();
    await page.waitForURL(new RegExp(`barriers=${barriers}`));
    tab.push({
      game: newGame(
        { ...game.settings, barriers },
        fixSeed ? game.seed : undefined,
      ),
    });
  },
  async part(page, tab) {
    const { settings, seed } = tab.now.game;
    const part = settings.part === "E" ? "D" : "E";
    await openTab(page, "Settings");
    await page.getByRole("radio", { name: part }).check();
    tab.push({ game: newGame({ ...settings, part }, seed) });
  },
  async restart(page, tab) {
    const { settings, seed, hasInput } = tab.now.game;
    await button(page, "Restart").click();
    if (hasInput) tab.push({ game: newGame(settings, seed) });
  },
  async newSeed(page, tab) {
    const { settings, seed } = tab.now.game;
    await newSeed(page);
    await page.locator("[data-seed]", { hasNotText: String(seed) }).waitFor({
      state: "attached",
    });
    tab.push({ game: newGame(settings) });
  },
  async step(page, tab) {
    await move(page, "Step");
    tab.now.game.position++;
    tab.now.game.hasInput = true;
  },
  async hideCode(page, tab) {
    await openTab(page, "Share");
    await page.getByLabel("Hide the code").click();
    tab.now.hideCode = !tab.now.hideCode;
  },
  async fixSeed(page, tab) {
    await openTab(page, "Share");
    await page.getByLabel("Same random numbers").click();
    if (tab.now.hash.startsWith("#m")) tab.push({ fixSeed: false });
    else tab.now.fixSeed = !tab.now.fixSeed;
  },
  async reload(page, tab) {
    const { game, fixSeed, hash } = tab.now;
    await page.reload();
    if (!game.hasInput) {
      tab.now.game = newGame(game.settings, fixSeed ? game.seed : undefined);
    }
    if (hash.startsWith("#m")) game.position = game.recordedAt;
  },
  async back(page, tab) {
    if (tab.index === 0) return false;
    await page.goBack();
    tab.go(-1);
  },
  async forward(page, tab) {
    if (tab.index === tab.entries.length - 1) return false;
    await page.goForward();
    tab.go(1);
  },
};
const WEIGHTED = [...Object.keys(STEPS), "back", "back", "back", "forward"];

/** Runs in the page. */
function observe() {
  const one = (selector) => document.querySelector(selector);
  const [fixSeed, hideCode] = document.querySelectorAll(".share-options input");
  return {
    address: location.href.slice(location.origin.length),
    link: one("#variant-link")?.value.slice(location.origin.length),
    switches: [fixSeed?.checked, hideCode?.checked],
    form: [
      one("#seed-box").value,
      one("#barriers-box").value || one("#barriers-box").placeholder,
      one("[name=part]:checked").parentElement.textContent,
    ],
    screen: [
      one("[data-seed]").textContent,
      one("[data-var=x]").textContent,
      !one("details.code"),
    ],
    position: one(".track input").valueAsNumber,
  };
}

function expected(entry) {
  const { game: { seed, position }, fixSeed, hideCode, hash } = entry;
  const settings = withDefaults(exercise.fields, entry.game.settings);
  const { x } = new Run(exercise.game, { seed, settings }).state;
  return {
    address: pathOf(entry) + hash,
    link: pathOf(entry),
    switches: [fixSeed, hideCode],
    form: [
      fixSeed ? String(seed) : "",
      String(settings.barriers),
      settings.part,
    ],
    screen: [String(seed), JSON.stringify(x), hideCode],
    position,
  };
}

for (const seed of [1, 2, 3]) {
  test(`the address, the screen, the form and the Share link agree after each of ${ACTIONS} random actions (seed ${seed})`, async ({ open }) => {
    const page = await open("/fish", {
      before: (page) =>
        Promise.all([
          blockStorage(page),
          page.addInitScript(`globalThis.observe = ${observe}`),
        ]),
    });
    const [random, tab, done] = [createRandom(seed), new Tab(), []];
    for (;;) {
      await ready(page);
      tab.now.game.seed ??= Number(
        await page.locator("[data-seed]").textContent(),
      );
      const wanted = expected(tab.now);
      // On a timeout, the comparison below says what differs.
      await page.waitForFunction(
        (wanted) => JSON.stringify(globalThis.observe()) === wanted,
        JSON.stringify(wanted),
      )
        .catch(() => {});
      expect({ done, ...await page.evaluate(observe) }).toEqual({
        done,
        ...wanted,
      });
      if (done.length === ACTIONS) break;

      let name;
      do name = randomItem(random, WEIGHTED); while (
        await STEPS[name](page, tab, random) === false
      );
      done.push(name);
    }
  });
}
