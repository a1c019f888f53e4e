import { join } from "node:path";
import { samples } from "../../../exercises/samples.ts";
import { launchChromium } from "../../support/browser.ts";
import { choose } from "../../support/check_page.ts";
import { temporaryFolder } from "../../support/folder.ts";
import { editor, runAfter } from "../../support/run_page.ts";
import { startServer } from "../../support/server.ts";
import { printTable, printVerdict } from "../tools/report.ts";
import { median } from "../tools/statistics.ts";
import { timeCompiler } from "./check.ts";

const ROUNDS = 5;
const LINES = 300;

export async function measureRerun() {
  console.log(
    `From Ctrl+Enter after an edit until a program of ${LINES} lines is running again on /run. Medians of ${ROUNDS}`,
  );
  await using server = await startServer();
  await using browser = await launchChromium();
  const results = [];
  for (const slug of ["fish", "rock-paper-scissors"]) {
    const sample = lengthened(samples[slug]);
    const [{ path, text }] = sample.sources;
    const page = await browser.newPage();
    await page.goto(`${server.origin}/run`);
    await runAfter(page, () => choose(page, { [path]: text }));
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await editor(page).press("Control+End");
      await page.keyboard.type(`// ${round} `);
      times.push(await page.evaluate(timeOneRun));
    }
    await page.close();
    using folder = temporaryFolder();
    Deno.writeTextFileSync(join(folder.path, path), text);
    results.push({
      slug,
      again: median(times),
      ...timeCompiler(folder.path, sample),
    });
  }
  printTable(results.map(({ slug, again, compiler, compiling }) => ({
    "sample": slug,
    "running again, s": again.toFixed(2),
    "only compiling, s": `${compiler} ${compiling.toFixed(2)}`,
  })));
  const worst = Math.max(
    ...results.map(({ again, compiling }) => again / compiling),
  );
  printVerdict(
    worst < 1,
    "running again in less time than the real compiler takes",
    `${worst.toFixed(2)} times`,
  );
}

/** Adds a class of small methods, in words that both languages share. */
function lengthened(sample) {
  const [{ path, text }] = sample.sources;
  const methods = Array.from(
    { length: Math.max(0, LINES - 2 - text.split("\n").length) },
    (_, i) =>
      `  int step${i}(int x) { return x > ${i} ? x - 1 : x * 2 + ${i}; }\n`,
  );
  return {
    ...sample,
    sources: [{ path, text: `${text}class Steps {\n${methods.join("")}}\n` }],
  };
}

/** Runs in the page. */
function timeOneRun() {
  const { run } = document.querySelector("[data-run]").dataset;
  const began = performance.now();
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (
        !document.querySelector(
          `[data-run]:not([data-run="${run}"]) [data-ready]`,
        )
      ) return;
      observer.disconnect();
      resolve((performance.now() - began) / 1000);
    }).observe(document.body, {
      subtree: true,
      attributes: true,
      childList: true,
    });
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", {
        key: "Enter",
        ctrlKey: true,
        bubbles: true,
      }),
    );
  });
}
