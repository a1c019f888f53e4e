// Does what `deno task mark <slug> <path> --class` does, and prints the process's memory after each student.
import { briefOf } from "../../../checker/brief.ts";
import { assignments } from "../../../exercises/mod.ts";
import { markClass } from "../../../scripts/mark/class.ts";

const [slug, path] = Deno.args;
const megabytes = [];
const { rows } = await markClass(
  {
    paths: [path],
    brief: briefOf(assignments.find((one) => one.slug === slug)),
  },
  () => megabytes.push(Deno.memoryUsage().rss / 1e6),
);
const checked = rows.filter(({ marked }) => marked.result.status === "checked");
console.log(JSON.stringify({ checked: checked.length, megabytes }));
