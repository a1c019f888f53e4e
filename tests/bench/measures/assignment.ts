import { readOwnPaper } from "../../../checker/assignment/paper.ts";
import {
  briefOf,
  check,
  outcomeOf,
  sampleProject,
} from "../../../checker/mod.ts";
import { exercise as fish } from "../../../exercises/fish/mod.ts";
import { exercise } from "../../../exercises/rock-paper-scissors/mod.ts";
import { samples } from "../../../exercises/samples.ts";
import { CHECK_OPTIONS } from "../../checker/support/options.ts";
import { printVerdict, times } from "../tools/report.ts";
import { median } from "../tools/statistics.ts";

const RUNS = 15;

/** Five rules of four examples each. */
function twentyExamples() {
  const example = (bill, people) => ({
    do: [{ fill: { Bill: bill, People: people } }, { click: "Split" }],
    see: { "Each pays": bill / people },
  });
  const rules = [1, 2, 3, 4, 5].map((rule) => ({
    id: `S${rule}`,
    says: "It splits the bill.",
    examples: [1, 2, 4, 5].map((people) => example(rule * 20, people)),
  }));
  return JSON.stringify({ windfall: 1, title: "Bill", rules });
}

const read = (path) =>
  Deno.readTextFileSync(new URL(`../../../examples/${path}`, import.meta.url));

function own(path, language, file) {
  const sources = [{ path, text: read(path) }];
  return [
    { name: path, language, sources, otherFiles: [] },
    readOwnPaper(file).paper.briefs[0],
  ];
}

/** The two are checked in turn, and the first may take `most` times as long. */
async function compare(target, most, first, ours) {
  const checks = [first, [sampleProject(samples[ours.slug]), briefOf(ours)]];
  const spans = [[], []];
  for (let run = 0; run < RUNS; run++) {
    for (const [index, [project, brief]] of checks.entries()) {
      const began = performance.now();
      const { result } = await check(project, brief, CHECK_OPTIONS);
      spans[index].push(performance.now() - began);
      if (outcomeOf(result) !== "right") {
        throw new Error(`${project.name} didn't pass.`);
      }
    }
  }
  const [a, b] = spans.map(median);
  printVerdict(
    a <= most * b,
    target,
    `${a.toFixed(0)} ms against ${b.toFixed(0)} ms, ${times(a / b)}`,
  );
}

export async function measureAssignment() {
  console.log(
    `A correct program is compiled and checked, in turn with the other. Each is the median of ${RUNS}`,
  );
  await compare(
    "20 examples check no slower than rock-paper-scissors",
    1,
    own("bill/BillForm.cs", "csharp", twentyExamples()),
    exercise,
  );
  await compare(
    "a Pong checks in at most 2× the fish's time",
    2,
    own("pong/Pong.pde", "processing", read("pong/assignment.yaml")),
    fish,
  );
}
