import { readOwnPaper } from "../../../checker/assignment/paper.ts";
import {
  briefOf,
  check,
  outcomeOf,
  sampleProject,
} from "../../../checker/mod.ts";
import { exercise } from "../../../exercises/rock-paper-scissors/mod.ts";
import { samples } from "../../../exercises/samples.ts";
import { CHECK_OPTIONS } from "../../../scripts/mark/options.ts";
import { printVerdict, times } from "../tools/report.ts";
import { median } from "../tools/statistics.ts";

const RUNS = 15;
const SOLUTION = Deno.readTextFileSync(
  new URL("../../../examples/bill/BillForm.cs", import.meta.url),
);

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

export async function measureAssignment() {
  console.log(
    `A correct program is compiled and checked, in turn with the other. Each is the median of ${RUNS}`,
  );
  const checks = [
    [{
      name: "Bill",
      language: "csharp",
      sources: [{ path: "Bill.cs", text: SOLUTION }],
      otherFiles: [],
    }, readOwnPaper(twentyExamples()).paper.briefs[0]],
    [sampleProject(samples[exercise.slug]), briefOf(exercise)],
  ];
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
  const [own, ours] = spans.map(median);
  printVerdict(
    own <= ours,
    "20 examples check no slower than rock-paper-scissors",
    `${own.toFixed(0)} ms against ${ours.toFixed(0)} ms, ${times(own / ours)}`,
  );
}
