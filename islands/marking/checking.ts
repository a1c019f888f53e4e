import type { Roster } from "../../checker/class/roster.ts";
import type { Stored } from "../../checker/class/stored.ts";
import { type Marked, needsPerson } from "../../checker/class/table.ts";
import { programIn, unfinished, type Work } from "../../checker/class/work.ts";
import { freeName } from "../../checker/marking/merge.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { doTask, doTasks } from "../check/class_worker.ts";
import type { PaperPageData } from "../check/page_data.ts";
import { Store } from "../player/store.ts";
import type { SavedClass } from "./saved/saved_class.ts";

interface Arrival {
  student: Submission["student"];
  files: Stored<File>[];
}

interface CheckingView {
  isRunning?: boolean;
  /** Those who were given and aren't checked yet. Their files can be read only until the page is closed. */
  waiting: Arrival[];
  given: number;
  /** What became of each student, if the download was added to a class that had some already. */
  merged?: Record<"new" | "changed" | "kept" | "unchanged", string[]>;
}

/** Checks the downloads that are given for one class, and merges them into it. */
export class Checking extends Store<CheckingView> {
  #running = new AbortController();
  readonly #picks = new Map<string, AbortController>();
  /** How many new captions are still being tried on the class. */
  #rechecks = 0;

  constructor(readonly page: PaperPageData, readonly saved: SavedClass) {
    super({ waiting: [], given: 0 });
  }

  /** Leaving now would cut some checking short. */
  get isBusy(): boolean {
    return Boolean(this.value.isRunning) || this.#rechecks > 0;
  }

  /** `owners` has, for each of the roster's students, their name in the class, or nothing if they are new. */
  async add(
    { students, strays }: Roster<File>,
    owners: (string | undefined)[] = [],
  ): Promise<void> {
    const known = this.saved.value.submissions.map(({ student }) => student);
    const names = new Set(known.map(({ name }) => name));
    const arrivals = students.map(({ files, ...student }, index): Arrival => {
      const owner = known.find(({ name }) => name === owners[index]);
      const name = owner?.name ?? freeName(student, names);
      names.add(name);
      return {
        student: { ...student, name, id: owner?.id ?? student.id },
        files,
      };
    });
    const isGivenAgain = ({ student }: Arrival): boolean =>
      arrivals.some((one) => one.student.name === student.name);
    const waiting = [
      ...this.value.waiting.filter((one) => !isGivenAgain(one)),
      ...arrivals,
    ];
    this.saved.enrol(arrivals.map(({ student }) => student), strays);
    const merged = known.length > 0
      ? { new: [], changed: [], kept: [], unchanged: [] }
      : undefined;
    this.update({ waiting, given: waiting.length, merged });
    await this.checkTheRest();
  }

  async checkTheRest(): Promise<void> {
    this.cancel();
    const { signal } = this.#running = new AbortController();
    const { waiting } = this.value;
    const { briefs } = this.saved.value.paper;
    this.update({ isRunning: true });
    await doTasks<"mark">(this.page, {
      count: waiting.length,
      taskFor: async (index) => {
        const { student, files } = waiting[index];
        return {
          task: "mark",
          files,
          briefs,
          before: await this.#workOf(student.name),
        };
      },
      onDone: (index, work) => this.#record(waiting[index], work),
      onFailed: (index, cause) => {
        const { student } = waiting[index];
        // Earlier results stand until there are new ones.
        if (this.saved.find(student.name)?.answers) return;
        this.saved.record(student, {
          answers: briefs.map(() => unfinished(cause)),
          programs: [],
          changed: [],
        });
      },
      signal,
    });
    if (!signal.aborted) this.update({ isRunning: false });
  }

  /** The results so far are kept. */
  cancel(): void {
    this.#running.abort();
    this.update({ isRunning: false });
  }

  /** Takes the program of this name as a student's answer, or none for null. It is false if that couldn't be done. */
  async pick(
    name: string,
    question: number,
    pick: string | null,
  ): Promise<boolean> {
    // A second thought replaces the first, but another choice must not be lost.
    const key = `${question} ${name}`;
    this.#picks.get(key)?.abort();
    const picking = new AbortController();
    this.#picks.set(key, picking);
    const brief = this.saved.value.paper.briefs[question];
    const work = (await this.#workOf(name))!;
    const picked = await doTask(this.page, {
      task: "pick",
      work,
      question,
      pick,
      brief,
    }, picking.signal);
    const now = this.saved.find(name);
    if (!picked || !now) return picking.signal.aborted;
    this.saved.record(now.student, {
      ...picked,
      answers: now.answers!.with(question, picked.answers[question]),
    });
    return true;
  }

  /**
   * Adds a caption to a name of the teacher's own assignment, and checks again those for whom something
   * wasn't found.
   */
  async addCaption(name: string, caption: string): Promise<void> {
    const { saved } = this;
    const { withCaptionIn } = await import("../../checker/assignment/write.ts");
    saved.changePaper((paper) => withCaptionIn(paper, name, caption));
    const { paper: { briefs: [brief] }, submissions } = saved.value;
    const unsure = submissions.filter(({ answers }) =>
      answers?.[0].result.rules.some(({ unfound }) => unfound)
    );
    let failure: string | undefined;
    this.#rechecks++;
    await doTasks<"check">(this.page, {
      count: unsure.length,
      taskFor: async (index) => {
        const { answers, programs } =
          (await this.#workOf(unsure[index].student.name))!;
        return {
          task: "check",
          project: programIn(programs, answers[0])!,
          brief,
        };
      },
      onDone: (index, result) =>
        saved.settleUnsure(unsure[index].student.name, result),
      onFailed: (_, cause) => failure = cause,
    }).finally(() => this.#rechecks--);
    if (failure) throw new Error(failure);
  }

  async #workOf(name: string): Promise<Work | undefined> {
    const { answers } = this.saved.find(name) ?? {};
    return answers &&
      { answers, programs: await this.saved.programsOf(name), changed: [] };
  }

  #record(arrival: Arrival, work: Work): void {
    const { student } = arrival;
    const { waiting, merged } = this.value;
    const before = this.saved.find(student.name)?.answers;
    const isKept = (marked: Marked, question: number): boolean =>
      marked.isCarriedOver ||
      needsPerson({ student, marked }) !==
        needsPerson({ student, marked: before![question] });
    const kind = !before
      ? "new"
      : work.changed.length > 0
      ? "changed"
      : work.answers.some(isKept)
      ? "kept"
      : "unchanged";
    this.saved.record(student, work);
    this.update({
      waiting: waiting.filter((one) => one !== arrival),
      merged: merged && { ...merged, [kind]: [...merged[kind], student.name] },
    });
  }
}
