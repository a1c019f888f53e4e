import {
  readMarkingFile,
  writeMarkingFile,
} from "../../../checker/marking/file/mod.ts";
import { DESKTOP, launchChromium } from "../../support/browser.ts";
import {
  cell,
  checkClass,
  showTab,
  untilFinished,
  untilStored,
} from "../../support/class_page.ts";
import { startServer } from "../../support/server.ts";
import { printTable, printVerdict, times } from "../tools/report.ts";
import { median } from "../tools/statistics.ts";

const SIZES = [100, 1000];
const DECISIONS = 41;
const FROZEN = new URL(
  "../../support/released_class/class.windfall",
  import.meta.url,
);

export async function measureMarking() {
  console.log(
    "A saved class of midterms is opened, and a mark is given by key. Each is the median time from " +
      `the key to the end of the next frame, of ${DECISIONS}`,
  );
  await using server = await startServer();
  await using browser = await launchChromium();
  const runs = [];
  for (const students of SIZES) {
    await using context = await browser.newContext({
      ...DESKTOP,
      baseURL: server.origin,
    });
    context.setDefaultTimeout(120_000);
    runs.push({ students, ...await run(await context.newPage(), students) });
  }
  printTable(runs.map(({ students, opening, workers, byStudent, byRule }) => ({
    students,
    "opening, s": (opening / 1000).toFixed(2),
    "workers started": workers,
    "one student's mark, ms": byStudent.toFixed(1),
    "a mark by rule, ms": byRule.toFixed(1),
  })));
  const [few, many] = runs;
  for (
    const [key, what] of [["byStudent", "a decision"], [
      "byRule",
      "a decision by rule",
    ]]
  ) {
    const ratio = many[key] / few[key];
    printVerdict(
      ratio <= 2,
      `${what} among 1,000 takes at most 2× as long as among 100`,
      times(ratio),
    );
  }
  printVerdict(
    few.workers + many.workers === 0,
    "opening a saved class checks nothing",
    `${many.workers} workers`,
  );
}

/** Every third student has three faults, and ten in all have one that the rest don't. */
function classOf(students) {
  const marking = readMarkingFile(Deno.readFileSync(FROZEN));
  const submissions = Array.from({ length: students }, (_, number) => {
    const one = structuredClone(
      marking.submissions[number < 10 ? 0 : number % 3],
    );
    if (number < 10) {
      one.answers[0].result.rules.find(({ id }) => id === "L4").hint = "Rare.";
    }
    return {
      ...one,
      student: { name: `Student ${number}`, id: String(number) },
    };
  });
  return writeMarkingFile({ ...marking, submissions });
}

async function run(page, students) {
  await page.goto("/midterm/check#class");
  await checkClass(page, { "class.windfall": classOf(students) });
  await untilStored(page);

  let started = 0;
  page.on("worker", () => started++);
  const began = performance.now();
  await page.reload();
  await untilFinished(page);
  const [opening, workers] = [performance.now() - began, started];

  await cell(page, "Student 0", "C4").click();
  await page.getByText("Replay of C4").waitFor();
  const byStudent = await timeDecisions(page.locator("[data-row=C4]"));
  await page.goBack();
  await showTab(page, "By rule");
  const byRule = await timeDecisions(
    page.locator("[data-group=L4]", {
      hasText: /\b10 students|[a-z]10 students/,
    }),
  );
  return { opening, workers, byStudent, byRule };
}

/** Each key is pressed as a frame begins, so the time holds no waiting for one. */
async function timeDecisions(row) {
  await row.focus();
  return median(
    await row.evaluate(async (row, count) => {
      const spans = [];
      for (let turn = 0; turn < count; turn++) {
        while (!document.querySelector("[data-storage=saved]")) {
          await new Promise(requestAnimationFrame);
        }
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        row.dispatchEvent(
          new KeyboardEvent("keydown", { key: "fz"[turn % 2], bubbles: true }),
        );
        await new Promise((resolve) => setTimeout(resolve));
        spans.push(performance.now() - began);
        const pressed = row.querySelector("[aria-pressed=true]")?.textContent;
        if (pressed !== ["Full", "Zero"][turn % 2]) {
          throw new Error("The decision didn't show in that frame.");
        }
      }
      return spans;
    }, DECISIONS),
  );
}
