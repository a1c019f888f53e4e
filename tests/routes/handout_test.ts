// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { withDefaults } from "../../engine/settings.ts";
import { exercises } from "../../exercises/mod.ts";
import { textsOf } from "./markup.ts";
import { routeSuite } from "./suite.ts";

const test = routeSuite();
const checklistOf = (page) =>
  textsOf(page, /<ul class="checklist">(.*?)<\/ul>/g).join();

test("a stated default reaches the checking link from the exercise's page and its handout", async ({ send }) => {
  const page = await send("/fish?barriers=15&skip=F2");
  for (const view of ["check", "handout"]) {
    expect(page.text).toContain(`href="/fish/${view}?barriers=15&amp;skip=F2"`);
  }
  const { text } = await send("/fish/handout?barriers=15&skip=F2");
  expect(text).toContain("/fish/check?barriers=15&amp;skip=F2");
  expect(text).not.toContain("The tail earns no marks");
});

test("a handout keeps rulings out of its checklist, and says that they aren't required", async ({ send }) => {
  const page = await send("/fish/handout");
  expect(checklistOf(page)).toContain('data-rule="F16"');
  expect(checklistOf(page)).not.toMatch(/F17|3 moves a second/);
  const [rulings] = textsOf(page, /<section class="rulings">(.*?)<\/section>/g);
  expect(rulings).toMatch(/not required.*3 moves a second.*F17/);
  expect(rulings).not.toMatch(/checkbox|\d marks/);
});

test("a skipped rule takes its ruling and its names with it", async ({ send }) => {
  const { text } = await send("/fish/handout?skip=F4,F6,F17");
  expect(text).not.toMatch(/3 moves a second|N_BARRIERS|data-rule="F17"/);
});

test("a handout names its language and gives its window's size", async ({ send }) => {
  for (
    const [path, language, size] of [
      [
        "/fish/handout?columns=9&fishHeight=22",
        "Processing",
        "360 pixels wide and 220 high",
      ],
      ["/circle/handout?width=500", "C#", "500 pixels wide and 360 high"],
      ["/apples/handout?width=700", "C#", "It is 700 pixels wide"],
      ["/login/handout", "C#", "You may choose the size"],
    ]
  ) {
    const { text } = await send(path);
    expect(text).toContain(`<b>Language:</b> ${language}`);
    expect(text).toContain(size);
  }
});

test("a handout defines every name that its rules use", async ({ send }) => {
  const account = ["CHum220", "CoolClass"];
  for (const { slug } of exercises.filter(({ language }) => language)) {
    const page = await send(`/${slug}/handout`);
    const defined = textsOf(page, /(?:<dt>|\()<code[^>]*>([^<]*)/g);
    const used = textsOf(page, /<code[^>]*>([^<]*)/g);
    expect(used.filter((name) => ![...defined, ...account].includes(name)))
      .toEqual([]);
  }
});

test("a handout's checking link keeps stated defaults and skipped rules, and is printed in full", async ({ send, origin }) => {
  const page = await send("/fish/handout?barriers=15&rows=8&skip=F4");
  const url = `${origin}/fish/check?rows=8&barriers=15&skip=F4`;
  expect(textsOf(page, /href="([^"]*\/fish\/check[^"]*)"/g)).toEqual([url]);
  expect(page.text.replace(/<.*?>/g, "").replaceAll("&amp;", "&")).toContain(
    url,
  );
});

const wordsOf = (page) =>
  textsOf(page, /<main(.*)<\/main>/gs).join()
    .replace(/<a .*?<\/a>/gs, "").replace(/<[^>]*>/g, " ");

test("fault 72: a handout names no rule that it leaves out", async ({ send }) => {
  for (const { slug, rules, fields } of exercises) {
    const ids = rules(withDefaults(fields)).map(({ id }) => id);
    const parts = slug === "fish" ? [..."ABCDEF"] : [];
    for (
      const query of [
        ...ids.map((id) => `skip=${id}`),
        ...parts.map((part) => `part=${part}`),
        ...slug === "apples" ? ["skip=A5,A10"] : [],
      ]
    ) {
      const page = await send(`/${slug}/handout?${query}`);
      const printed = textsOf(page, /data-rule="(\w+)"/g);
      const named = wordsOf(page).match(/\b[A-Z]\d+\b/g);
      // A4 is also a size of paper.
      if (slug === "apples") named.splice(named.indexOf("A4"), 1);
      const missing = named.filter((id) =>
        ids.includes(id) && !printed.includes(id)
      );
      expect([slug, query, missing]).toEqual([slug, query, []]);
    }
  }
});

test("fault 72: nor do its task and its rulings lean on one without naming it", async ({ send }) => {
  for (
    const [slug, skip, words] of [
      ["apples", "A3", "random times"],
      ["apples", "A5", "low enough"],
      ["apples", "A6", "must show how many"],
      ["fish", "F9", "come back after a crash"],
      ["fish", "F10", "crossing still earns"],
      ["fish", "F15", "clock stops"],
      ["circle", "C2", "paint handler"],
      ["circle", "C3", "at the sides"],
      ["circle", "C4", "all four edges"],
      ["windows", "W5", "random background"],
      ["rock-paper-scissors", "R9", "tally"],
      ["rock-paper-scissors", "R10,R11,R12", "crowd"],
    ]
  ) {
    const path = `/${slug}/handout?${slug === "fish" ? "part=F&" : ""}`;
    expect(wordsOf(await send(path))).toContain(words);
    expect(wordsOf(await send(`${path}skip=${skip}`))).not.toContain(words);
  }
});
