// `windfall mark --class`: a worker for each core checks the students in turn.
import { readRoster } from "../../checker/class/roster.ts";
import type { Marked } from "../../checker/class/table.ts";
import { unfinished } from "../../checker/class/work.ts";
import { INTAKE_LIMITS } from "../../checker/intake/limits.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { askAll } from "../../workers/class/pool.ts";
import { listFiles, openFile } from "../files.ts";
import type { Call } from "./call.ts";
import { showProgress } from "./progress.ts";
import type { MarkRequest } from "./worker.ts";

export interface MarkedClass {
  submissions: Submission[];
  strays: string[];
}

export async function markClass(
  { paths, paper: { briefs } }: Call,
): Promise<MarkedClass> {
  const { students, strays, refusal } = await readRoster(
    paths.map((path) => listFiles(path, INTAKE_LIMITS.classFiles)),
    openFile,
  );
  if (refusal) console.error(refusal);
  const submissions: Submission[] = [];
  let done = 0;
  const showCount = (): void =>
    showProgress(`Checked ${done} of ${students.length}. Ctrl+C cancels.`);
  function onDone(index: number, answers: Marked[]): void {
    submissions[index] = { student: students[index], answers, decisions: {} };
    done++;
    showCount();
  }
  showCount();
  await askAll({
    count: students.length,
    requestFor: (index): MarkRequest => ({
      files: students[index].files,
      briefs,
    }),
    startWorker: () =>
      new Worker(import.meta.resolve("./worker.js"), { type: "module" }),
    size: navigator.hardwareConcurrency,
    onDone,
    onFailed: (index, cause) =>
      onDone(index, briefs.map(() => unfinished(cause))),
  });
  showProgress();
  return { submissions, strays };
}
