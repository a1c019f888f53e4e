import type { Project } from "../../checker/intake/projects.ts";
import type { Reader } from "../../checker/report.ts";
import {
  type CheckResult,
  faultsOf,
  type Progress,
} from "../../checker/result.ts";
import type {
  CheckRequest,
  Given,
  GivenFile,
  Outcome,
} from "../../workers/check/protocol.ts";
import { Store } from "../player/store.ts";
import { describeChanges } from "./changes.ts";
import { CheckerWorker } from "./checker_worker.ts";
import type { CheckPageData } from "./page_data.ts";
import { Replayer } from "./replayer.ts";
import { loadSample } from "./sample.ts";

/** Where a program came from. */
export interface Source {
  read(): CheckRequest["given"] | Promise<Given>;
  /** A browser can't read a chosen file again once it has changed, so this asks for it again. */
  askAgain?(): void;
  /** Only the lines that its verdicts cite are shown of our sample. */
  isSample?: boolean;
  /** It is a row of a class's table, whose result is already known. */
  isOfClass?: boolean;
  /** The rule to show first, if not the worst. */
  rule?: string;
}

export function readerOf({ isOfClass }: Source): Reader {
  return isOfClass ? "teacher" : "student";
}

/** A finished check. */
export interface Checked {
  /** Counts the checks, so that each result is rendered afresh. */
  number: number;
  result: CheckResult;
  source: Source;
  project?: Project;
  /** The names of all the programs that the source holds. */
  programs?: string[];
  /** Absent if the program can't be run. */
  replayer?: Replayer;
  /** How it differs from the check before. */
  changes?: string;
}

interface CheckView {
  /** Present while a check is under way. */
  progress?: Progress;
  /** The upload holds several programs to choose from, or none if it is plainly a whole class's. */
  choice?: { projects: Project[]; source: Source; files?: GivenFile[] };
  /** Why the last check didn't finish. */
  notice?: string;
  checked?: Checked;
}

/** Owns the state of the checking page. A result stays until a newer one has arrived. */
export class CheckState extends Store<CheckView> {
  #checking?: CheckerWorker;
  #replaying?: CheckerWorker;
  #checks = 0;
  /** The student's last result, which trying the sample doesn't replace. */
  #lastOwn?: CheckResult;

  constructor(readonly page: CheckPageData) {
    super({});
  }

  /** With `project`, checks that one of the source's programs. `preferred` picks one by name. */
  async check(
    source: Source,
    { project, preferred }: { project?: Project; preferred?: string } = {},
  ): Promise<void> {
    this.cancel();
    const { workerUrl, brief, wasmUrls } = this.page;
    this.update({ progress: { doing: "Reading your files", fraction: 0 } });
    let worker: CheckerWorker | undefined;
    let outcome: Outcome;
    let files: GivenFile[] | undefined;
    try {
      worker = this.#checking = new CheckerWorker(workerUrl);
      const given = project ? { project } : await source.read();
      if ("files" in given) files = given.files;
      outcome = await worker.check(
        { type: "check", given, brief, preferred, wasmUrls },
        (progress) => this.update({ progress }),
      );
    } catch (error) {
      outcome = { type: "unfinished", message: explain(error, worker) };
    }
    if (worker !== this.#checking) return;

    if (outcome.type === "checked" && worker) {
      return this.#finish(outcome, source, worker);
    }
    this.cancel();
    if (outcome.type === "choose") {
      this.update({ choice: { projects: outcome.projects, source, files } });
    }
    if (outcome.type === "unfinished") this.update({ notice: outcome.message });
  }

  checkAgain({ source, result }: Checked): void {
    if (source.askAgain) source.askAgain();
    else this.check(source, { preferred: result.name });
  }

  checkSample(url: string): void {
    const read = async (): Promise<Given> => ({
      project: await loadSample(url),
    });
    this.check({ read, isSample: true });
  }

  cancel(): void {
    this.#checking?.end();
    this.#checking = undefined;
    this.update({ progress: undefined, choice: undefined, notice: undefined });
  }

  /** Forgets the result too, and frees its worker. */
  clear(): void {
    this.cancel();
    this.#replaying?.end();
    this.update({ checked: undefined });
  }

  #finish(
    { result, project, first, programs }: Extract<Outcome, { type: "checked" }>,
    source: Source,
    worker: CheckerWorker,
  ): void {
    this.#replaying?.end();
    this.#replaying = worker;
    this.#checking = undefined;

    const canPaint = "transferControlToOffscreen" in
      HTMLCanvasElement.prototype;
    const replayer = first && project && canPaint
      ? new Replayer(worker, first, project)
      : undefined;
    const asked = result.rules.find(({ id }) => id === source.rule);
    const shown = asked ?? faultsOf(result)[0];
    if (result.problem?.replay && !asked?.replay) {
      replayer?.showReplay(
        "",
        result.problem.message,
        result.problem.replay,
        true,
      );
    } else if (shown?.replay) {
      replayer?.showReplay(shown.id, shown.message, shown.replay, true);
    } else if (
      source.isOfClass || result.rules.some(({ notStarted }) => notStarted)
    ) {
      replayer?.showOpening();
    }

    const isOwn = project && !source.isSample && !source.isOfClass;
    const before = isOwn && this.#lastOwn?.name === result.name
      ? this.#lastOwn
      : undefined;
    if (isOwn) this.#lastOwn = result;
    const number = ++this.#checks;
    const changes = before && describeChanges(before, result);
    this.update({
      progress: undefined,
      checked: { number, result, source, project, programs, replayer, changes },
    });
  }
}

function explain(error: unknown, worker?: CheckerWorker): string {
  if (!worker) {
    return "This page can't run the checker inside a frame that is sandboxed. Open it in a tab of its own.";
  }
  return error instanceof DOMException
    ? "Your files couldn't be read. They may have been moved, so please give them again."
    : "The sample couldn't be loaded from the server. Check your connection, and try again.";
}
