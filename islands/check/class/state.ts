import type { Picked } from "../../../checker/class/mark.ts";
import type { Student } from "../../../checker/class/roster.ts";
import type { Columns, Row } from "../../../checker/class/table.ts";
import type {
  ClassReply,
  ClassRequest,
  GivenFile,
} from "../../../workers/check/protocol.ts";
import { markAll } from "../../../workers/class/pool.ts";
import { askBeforeLeaving } from "../../page/leaving.ts";
import { Store } from "../../player/store.ts";
import type { CheckPageData } from "../page_data.ts";
import { CheckState } from "../state.ts";

export interface ClassRow extends Row {
  student: Student<File>;
  pick?: Picked;
}

export interface Table {
  /** Tells this class's history entries from those of an earlier one. */
  id: number;
  /** A row is replaced when it changes, so the others needn't be rendered again. */
  rows: ClassRow[];
  columns: Columns;
  strays: string[];
}

/** A student whose results are open, and the rule that was asked for. */
export interface Opened {
  index: number;
  rule?: string;
}

interface ClassView {
  doing?: "reading" | "checking";
  /** Why the last files gave no table. */
  notice?: string;
  table?: Table;
  opened?: Opened;
  /** The student who is being checked again, with another program. */
  picking?: ClassRow;
}

const UNREAD =
  "The class couldn't be read. Check your connection and that the files are still there, and give them again.";

/** Owns a class's table. It keeps results and where the files are, and never the files' contents. */
export class ClassState extends Store<ClassView> {
  /** The check of the student who is open. */
  readonly student: CheckState;
  #work = new AbortController();
  readonly #picks = new WeakMap<Student, AbortController>();
  #isUnsaved = false;

  constructor(readonly page: CheckPageData) {
    super({});
    this.student = new CheckState(page);
    askBeforeLeaving(() => this.#isUnsaved);
    addEventListener("popstate", () => this.#followHistory());
  }

  async take(list: () => GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    const question = "Replace this table? It hasn't been exported.";
    if (this.#isUnsaved && !confirm(question)) return;
    const signal = this.#begin("reading");
    const reply = await this.#readRoster(list, signal).catch(() => undefined);
    if (signal.aborted) return;
    if (reply?.type !== "roster" || reply.roster.refusal) {
      const notice = reply?.type === "roster" ? reply.roster.refusal : UNREAD;
      return this.update({ doing: undefined, notice });
    }
    const { students, strays } = reply.roster;
    const rows = students.map((student) => ({ student }));
    this.#isUnsaved = false;
    this.update({
      table: { id: Date.now(), rows, columns: this.page.brief, strays },
    });
    this.#followHistory();
    await this.checkTheRest();
  }

  /** Checks the students who have no result, or whose check failed through no fault of theirs. */
  async checkTheRest(): Promise<void> {
    const signal = this.#begin("checking");
    await this.#mark(this.value.table!.rows.filter(isWaiting), signal);
    if (!signal.aborted) this.update({ doing: undefined });
  }

  /** Checks the open student again, with the program that the teacher says is their answer. */
  async pick(pick: Picked): Promise<void> {
    const { table, opened } = this.value;
    const { student } = table!.rows[opened!.index];
    // A second thought replaces the first, but another student's choice must not be lost.
    this.#picks.get(student)?.abort();
    const work = new AbortController();
    this.#picks.set(student, work);
    const { signal } = work;
    const picking = { student, pick };
    this.update({ picking });
    await this.#mark([picking], signal);
    if (signal.aborted) return;
    if (this.value.picking === picking) this.update({ picking: undefined });
    const isStillOpen = this.value.table!.id === table!.id &&
      this.value.opened?.index === opened!.index;
    if (isStillOpen) this.#followHistory();
  }

  #mark(waiting: ClassRow[], signal: AbortSignal): Promise<void> {
    const { brief, wasmUrls } = this.page;
    return markAll({
      requests: waiting.map(({ student: { files }, pick }): ClassRequest => ({
        type: "mark",
        files,
        pick,
        brief,
        wasmUrls,
      })),
      startWorker: () => this.#startWorker(),
      size: navigator.hardwareConcurrency,
      signal,
      onMarked: (index, marked) => {
        const table = this.value.table!;
        const rows = table.rows.map((row) =>
          row.student === waiting[index].student
            ? { ...waiting[index], marked }
            : row
        );
        this.#isUnsaved = true;
        this.update({ table: { ...table, rows } });
      },
    });
  }

  /** The results so far are kept. */
  cancel(): void {
    this.#work.abort();
    this.update({ doing: undefined });
  }

  markSaved(): void {
    this.#isUnsaved = false;
  }

  /** An open student has a history entry, so that Back returns to the table. */
  open(opened: Opened): void {
    const entry = { table: this.value.table!.id, opened };
    if (this.value.opened) history.replaceState(entry, "");
    else history.pushState(entry, "");
    this.#followHistory();
  }

  #followHistory(): void {
    const { table } = this.value;
    const opened: Opened | undefined =
      table && history.state?.table === table.id
        ? history.state.opened
        : undefined;
    this.student.clear();
    this.update({ opened });
    if (!opened) return;
    const { student: { files }, marked } = table!.rows[opened.index];
    this.student.check({
      read: () => ({ submission: { files, result: marked!.result } }),
      isOfClass: true,
      rule: opened.rule,
    });
  }

  #begin(doing: ClassView["doing"]): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    this.update({ doing, notice: undefined });
    return this.#work.signal;
  }

  async #readRoster(
    list: () => GivenFile[] | Promise<GivenFile[]>,
    signal: AbortSignal,
  ): Promise<ClassReply> {
    const files = await list();
    const worker = this.#startWorker();
    return new Promise<ClassReply>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = signal.onabort = (event: Event) => {
        event.preventDefault();
        reject();
      };
      const request: ClassRequest = { type: "roster", files };
      worker.postMessage(request);
    }).finally(() => worker.terminate());
  }

  #startWorker(): Worker {
    return new Worker(this.page.workerUrl, { type: "module" });
  }
}

export function isWaiting({ marked }: Row): boolean {
  return !marked || marked.isUnfinished === true;
}
