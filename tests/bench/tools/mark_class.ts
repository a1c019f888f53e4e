// Does what `deno task mark <slug> <path> --class` does, and prints the process's memory after each student.
import { paperOf } from "../../../checker/marking/paper.ts";
import { assignments } from "../../../exercises/mod.ts";
import { markClass } from "../../../scripts/mark/class.ts";

const [slug, path] = Deno.args;
const megabytes = [];
const { submissions } = await markClass(
  {
    paths: [path],
    paper: paperOf(assignments.find((one) => one.slug === slug)),
  },
  () => megabytes.push(Deno.memoryUsage().rss / 1e6),
);
const checked = submissions.filter(({ answers }) =>
  answers[0].result.status === "checked"
);
console.log(JSON.stringify({ checked: checked.length, megabytes }));
