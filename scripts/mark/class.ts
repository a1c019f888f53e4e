// `deno task mark --class`: a worker for each core checks the students in turn.
import { readRoster } from "../../checker/class/roster.ts";
import type { Row } from "../../checker/class/table.ts";
import { INTAKE_LIMITS } from "../../checker/intake/limits.ts";
import { markAll } from "../../workers/class/pool.ts";
import type { Call } from "./call.ts";
import { listFiles, openFile } from "./files.ts";
import type { MarkRequest } from "./worker.ts";

export interface MarkedClass {
  rows: Required<Row>[];
  strays: string[];
  refusal?: string;
}

export async function markClass(
  { paths, brief }: Pick<Call, "paths" | "brief">,
  onProgress: (done: number, all: number) => void = showProgress,
): Promise<MarkedClass> {
  const { students, strays, refusal } = await readRoster(
    paths.map((path) => listFiles(path, INTAKE_LIMITS.classFiles)),
    openFile,
  );
  const rows: Required<Row>[] = [];
  let done = 0;
  await markAll({
    requests: students.map(({ files }): MarkRequest => ({ files, brief })),
    startWorker: () =>
      new Worker(import.meta.resolve("./worker.ts"), { type: "module" }),
    size: navigator.hardwareConcurrency,
    onMarked(index, marked) {
      rows[index] = { student: students[index], marked };
      onProgress(++done, students.length);
    },
  });
  return { rows, strays, refusal };
}

/** Rewrites one line of the terminal, and leaves it blank at the end. */
function showProgress(done: number, all: number): void {
  if (!Deno.stderr.isTerminal()) return;
  const line = done < all ? `Checked ${done} of ${all}. Ctrl+C cancels.` : "";
  Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${line}`));
}
