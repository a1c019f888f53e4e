import type { Project } from "../../checker/intake/projects.ts";
import { typedProject } from "../../checker/intake/typed.ts";
import type { CheckResult, Progress, Trouble } from "../../checker/result.ts";
import type { Place, Problem } from "../../runtime/mod.ts";
import type {
  CheckRequest,
  Given,
  GivenFile,
  Outcome,
} from "../../workers/check/protocol.ts";
import { visitType } from "../page/visit.ts";
import { Store } from "../player/store.ts";
import { Draft } from "../work/draft.ts";
import { describeChanges } from "./changes.ts";
import { CheckerWorker, SANDBOXED } from "./checker_worker.ts";
import type { CheckPageData, RunPageData } from "./page_data.ts";
import { Replayer } from "./replayer.ts";
import { loadSample } from "./sample.ts";

/** Where a program came from. */
export interface Source {
  read(): CheckRequest["given"] | Promise<CheckRequest["given"]>;
  /** A browser can't read a chosen file again once it has changed, so this asks for it again. */
  askAgain?(): void;
  /** Only the lines that its verdicts cite are shown of our sample. */
  isSample?: boolean;
  /** It was checked with a whole paper or a class, and is only being looked at. */
  isKnown?: boolean;
  /** It is what is in the editor. */
  isDraft?: boolean;
  /** The student is in the middle of editing, so the result mustn't take the focus. */
  staysInCode?: boolean;
  /** The rule to show first, if not the worst. */
  rule?: string;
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
  /** Opens its code at a line. Absent for our sample, whose code isn't shown. */
  showLine?(place: Place): void;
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
  /** What has stopped the program while it was being played. */
  crash?: Trouble;
  /** The student has ended its worker. */
  isStopped?: boolean;
  /** The code is in front of the verdicts. */
  showsCode?: boolean;
  /** The line to go to. If that `isAsked` for, the editor takes the focus. */
  cited?: Place & { isAsked?: boolean };
}

/**
 * Owns the state of a page that runs a program, and that checks it too if it has a brief. A result
 * stays until a newer one has arrived.
 */
export class CheckState<Page extends RunPageData = CheckPageData>
  extends Store<CheckView> {
  readonly draft: Draft = new Draft();
  #checking?: CheckerWorker;
  #replaying?: CheckerWorker;
  #checks = 0;
  /** The student's last check, which trying the sample doesn't replace. */
  #lastOwn?: Pick<Checked, "result" | "project">;

  constructor(readonly page: Page) {
    super({});
  }

  /** Takes up the draft that was being worked on. A checking page does so only if its address names one. */
  async resume(): Promise<void> {
    const stored = await this.draft.start(
      !this.page.brief,
      (id) => this.reopen(id, true),
    );
    const isIdle = !this.#checking && !this.draft.value.project;
    // Whoever comes from another page wants the verdicts, and whoever reloads wants their code back.
    if (stored && isIdle) {
      await this.reopen(stored.id, visitType() !== "navigate");
    }
  }

  async reopen(id: string, staysInCode = false): Promise<void> {
    if (!this.draft.mayBeReplaced() || !await this.draft.reopen(id)) return;
    this.#startEditing();
    await this.checkDraft({ staysInCode });
  }

  async forget(id: string): Promise<void> {
    if (id === this.draft.value.id) this.clear();
    await this.draft.forget(id);
  }

  /** Opens the editor on new code, and runs any that there is. */
  type(text = ""): void {
    if (!this.draft.mayBeReplaced()) return;
    const project = typedProject(text);
    this.draft.open(project, true);
    this.#startEditing();
    this.showLine({ file: project.sources[0].path, line: 1 });
    if (text) this.checkDraft({ staysInCode: true });
  }

  async checkDraft({ staysInCode = false } = {}): Promise<void> {
    const project = this.draft.value.project!;
    if (project.sources.some(({ text }) => text.trim())) {
      return await this.check({
        read: () => ({ project }),
        isDraft: true,
        staysInCode,
      });
    }
    this.update({ notice: "Type or paste your program's code first." });
  }

  showLine({ file, line }: Place): void {
    this.update({ showsCode: true, cited: { file, line, isAsked: true } });
  }

  setShowsCode(showsCode: boolean): void {
    this.update({ showsCode });
  }

  /** With `project`, checks that one of the source's programs. `preferred` picks one by name. */
  async check(
    source: Source,
    { project, preferred }: { project?: Project; preferred?: string } = {},
  ): Promise<void> {
    if (!source.isDraft && !project && !this.draft.mayBeReplaced()) return;
    this.cancel();
    const { workerUrl, brief, wasmUrls } = this.page;
    this.update({ progress: { doing: "Reading your files", fraction: 0 } });
    let worker: CheckerWorker | undefined;
    let outcome: Outcome;
    let files: GivenFile[] | undefined;
    try {
      worker = this.#checking = this.#takeWorker(source) ??
        new CheckerWorker(workerUrl);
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
      // Whoever has gone on typing, or opened a list, mustn't have the focus taken away.
      const isBusy = source.isDraft &&
        document.activeElement?.closest(".cm-editor, details[open]");
      return this.#finish(
        outcome,
        isBusy ? { ...source, staysInCode: true } : source,
        worker,
      );
    }
    this.cancel();
    if (outcome.type === "choose") {
      this.update({ choice: { projects: outcome.projects, source, files } });
    }
    if (outcome.type === "unfinished") this.update({ notice: outcome.message });
  }

  checkAgain({ source, result }: Checked): void {
    if (source.isDraft || this.draft.value.storage) this.checkDraft();
    else if (source.askAgain) source.askAgain();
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

  /** Ends the program at once, whatever it is doing. */
  stop(): void {
    this.cancel();
    this.#replaying?.end();
    this.#replaying = undefined;
    this.update({ isStopped: true });
  }

  /** Forgets the result too. */
  clear(): void {
    this.stop();
    this.update({ checked: undefined, crash: undefined, cited: undefined });
  }

  #startEditing(): void {
    this.clear();
    this.#lastOwn = undefined;
    this.update({ showsCode: true });
  }

  /** Running again needs no new worker, and starting one would take longer than all the rest. */
  #takeWorker({ isDraft }: Source): CheckerWorker | undefined {
    if (this.page.brief || !isDraft) return undefined;
    const worker = this.#replaying;
    this.#replaying = undefined;
    this.update({ isStopped: true });
    return worker;
  }

  #finish(
    { result, project, first, programs }: Extract<Outcome, { type: "checked" }>,
    source: Source,
    worker: CheckerWorker,
  ): void {
    this.#replaying?.end();
    this.#replaying = worker;
    this.#checking = undefined;
    if (!source.isDraft) this.draft.open(source.isSample ? undefined : project);

    const canPaint = "transferControlToOffscreen" in
      HTMLCanvasElement.prototype;
    const replayer = first && project && canPaint
      ? new Replayer(worker, first, project)
      : undefined;
    if (this.page.brief) replayer?.showResult(result, source);
    else replayer?.play();
    replayer?.onSnapshot(({ state: { problem } }) => this.#noteCrash(problem));

    const isOwn = project && !source.isSample && !source.isKnown;
    const isAgain = source.isDraft ||
      this.#lastOwn?.result.name === result.name;
    const before = isOwn && isAgain && this.#lastOwn;
    if (isOwn) this.#lastOwn = { result, project };
    const number = ++this.#checks;
    const changes = before
      ? describeChanges(before, { result, project })
      : undefined;
    const showLine = source.isSample
      ? undefined
      : (place: Place) => this.showLine(place);
    const { file, line } = result.problem ?? {};
    this.update({
      progress: undefined,
      checked: {
        number,
        result,
        source,
        project,
        programs,
        replayer,
        showLine,
        changes,
      },
      crash: undefined,
      isStopped: false,
      // A problem that has no line can't be shown in the code.
      showsCode: replayer
        ? source.staysInCode
        : source.isDraft && line !== undefined,
      cited: file && line ? { file, line } : undefined,
    });
  }

  #noteCrash(crash?: Problem): void {
    if (JSON.stringify(crash) === JSON.stringify(this.value.crash)) return;
    this.update({
      crash,
      ...crash && { cited: { file: crash.file, line: crash.line } },
    });
  }
}

function explain(error: unknown, worker?: CheckerWorker): string {
  if (!worker) {
    return SANDBOXED;
  }
  return error instanceof DOMException
    ? "Your files couldn't be read. They may have been moved, so please give them again."
    : "The sample couldn't be loaded from the server. Check your connection, and try again.";
}
