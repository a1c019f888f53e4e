// `deno task mark --class`: a worker for each core checks the students in turn.
import { readRoster } from "../../checker/class/roster.ts";
import type { Marked } from "../../checker/class/table.ts";
import { unfinished } from "../../checker/class/work.ts";
import { INTAKE_LIMITS } from "../../checker/intake/limits.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { askAll } from "../../workers/class/pool.ts";
import type { Call } from "./call.ts";
import { listFiles, openFile } from "./files.ts";
import type { MarkRequest } from "./worker.ts";

export interface MarkedClass {
  submissions: Submission[];
  strays: string[];
}

export async function markClass(
  { paths, paper: { briefs } }: Pick<Call, "paths" | "paper">,
  onProgress: (done: number, all: number) => void = showProgress,
): Promise<MarkedClass> {
  const { students, strays, refusal } = await readRoster(
    paths.map((path) => listFiles(path, INTAKE_LIMITS.classFiles)),
    openFile,
  );
  if (refusal) console.error(refusal);
  const submissions: Submission[] = [];
  let done = 0;
  function onDone(index: number, answers: Marked[]): void {
    submissions[index] = { student: students[index], answers, decisions: {} };
    onProgress(++done, students.length);
  }
  await askAll({
    count: students.length,
    requestFor: (index): MarkRequest => ({
      files: students[index].files,
      briefs,
    }),
    startWorker: () =>
      new Worker(import.meta.resolve("./worker.ts"), { type: "module" }),
    size: navigator.hardwareConcurrency,
    onDone,
    onFailed: (index, cause) =>
      onDone(index, briefs.map(() => unfinished(cause))),
  });
  return { submissions, strays };
}

/** Rewrites one line of the terminal, and leaves it blank at the end. */
function showProgress(done: number, all: number): void {
  if (!Deno.stderr.isTerminal()) return;
  const line = done < all ? `Checked ${done} of ${all}. Ctrl+C cancels.` : "";
  Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${line}`));
}
