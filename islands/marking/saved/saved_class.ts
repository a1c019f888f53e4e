import { byName } from "../../../engine/sentences.ts";
import type { Work } from "../../../checker/class/work.ts";
import type { Project } from "../../../checker/intake/projects.ts";
import type { Marking } from "../../../checker/marking/file/mod.ts";
import { withAnswers } from "../../../checker/marking/losses.ts";
import type { Paper } from "../../../checker/marking/paper.ts";
import type { Scheme } from "../../../checker/marking/scheme.ts";
import {
  decided,
  type Decision,
  type Submission,
} from "../../../checker/marking/submission.ts";
import type { CheckResult, RuleResult } from "../../../checker/result.ts";
import { newId } from "../../page/new_id.ts";
import { Store } from "../../player/store.ts";
import {
  type Change,
  type Cover,
  readClass,
  readPrograms,
  storeChange,
} from "./storage.ts";

export interface ClassView extends Cover {
  /** In order of name. Each is replaced when it changes, so the others needn't be rendered again. */
  submissions: Submission[];
  storage: "saving" | "saved" | "failed";
}

/** What a tab tells the others once it has stored a change. */
export interface News {
  id: string;
  /** The students who changed. */
  names: string[];
}

/** Some of one student's decisions. */
export interface Target {
  name: string;
  ids: string[];
}

/** One class. Each change shows at once, and is stored on this computer as it is made. */
export class SavedClass extends Store<ClassView> {
  /** Programs stay in memory only until they are stored. */
  readonly #unstored = new Map<string, Project[]>();
  readonly #tell: (news: News) => void;
  #changes = 0;
  #storing: Promise<unknown> = Promise.resolve();
  /** How many changes there had been when a marking file was last saved. */
  #exported = -1;

  private constructor(
    cover: Cover,
    submissions: Submission[],
    tell: (news: News) => void,
  ) {
    super({ ...cover, submissions: sorted(submissions), storage: "saved" });
    this.#tell = tell;
  }

  static create(
    { submissions, ...rest }: Marking,
    tell: (news: News) => void,
  ): SavedClass {
    const cover: Cover = {
      format: 1,
      id: newId(),
      ...rest,
      savedAt: Date.now(),
    };
    const created = new SavedClass(cover, [], tell);
    created.#change({
      students: new Map(
        submissions.map((
          { programs: _, ...one },
        ) => [one.student.name, () => one]),
      ),
      programs: new Map(
        submissions.map(({ student, programs }) => [student.name, programs]),
      ),
    }, cover);
    return created;
  }

  static async open(
    id: string,
    tell: (news: News) => void,
  ): Promise<SavedClass | undefined> {
    const { cover, submissions } = await readClass(id);
    return cover?.format === 1
      ? new SavedClass(cover, submissions, tell)
      : undefined;
  }

  /** Leaving now would lose something. */
  get isAtRisk(): boolean {
    return this.value.storage !== "saved" && this.#exported !== this.#changes;
  }

  find(name?: string): Submission | undefined {
    return this.value.submissions.find(({ student }) => student.name === name);
  }

  async programsOf(name: string): Promise<Project[]> {
    return this.#unstored.get(name) ??
      await readPrograms(this.value.id, name).catch(() => []);
  }

  decide(
    targets: Target[],
    change: (before: Decision, name: string, id: string) => Decision,
  ): void {
    const students: Change["students"] = new Map();
    for (const { name, ids } of targets) {
      students.set(
        name,
        (before) =>
          before &&
          decided(before, ids, (decision, id) => change(decision, name, id)),
      );
    }
    this.#change({ students });
  }

  changePaper(change: (before: Paper) => Partial<Paper>): void {
    this.#change({
      cover: (cover) => ({
        ...cover,
        paper: { ...cover.paper, ...change(cover.paper) },
      }),
    });
  }

  changeScheme(change: (before: Scheme) => Scheme): void {
    this.changePaper(({ scheme }) => ({ scheme: change(scheme) }));
  }

  /** Takes from a new check of the same program only what the last one was unsure of. */
  settleUnsure(name: string, { rules }: CheckResult): void {
    const settled = (old: RuleResult): RuleResult =>
      old.verdict === "unsure" && rules.find(({ id }) => id === old.id) || old;
    this.#change({
      students: new Map([[name, (before) =>
        before && {
          ...before,
          answers: before.answers?.map((one) => ({
            ...one,
            result: { ...one.result, rules: one.result.rules.map(settled) },
          })),
        }]]),
    });
  }

  rename(name: string): void {
    this.#change({ cover: (cover) => ({ ...cover, name }) });
  }

  /** Gives rows to the students who have none. */
  enrol(students: Submission["student"][], strays: string[]): void {
    this.#change({
      cover: (cover) => ({
        ...cover,
        strays: [...new Set([...cover.strays, ...strays])],
      }),
      students: new Map(
        students.map((
          student,
        ) => [student.name, (before) => before ?? { student, decisions: {} }]),
      ),
    });
  }

  remove(name: string): void {
    this.#change({ students: new Map([[name, () => undefined]]) });
  }

  /** What was decided about an answer that has changed is set aside for review. */
  record(
    student: Submission["student"],
    { answers, programs, changed }: Work,
  ): void {
    const { paper } = this.value;
    this.#change({
      students: new Map([[
        student.name,
        (before) =>
          before &&
          withAnswers({ ...before, student }, answers, changed, paper),
      ]]),
      programs: new Map([[student.name, programs]]),
    });
  }

  /** Passes the whole class to `write`, and counts it as safe if that doesn't throw. */
  async export(write: (marking: Marking) => void): Promise<void> {
    const [{ name, paper, strays, submissions }, changes] = [
      this.value,
      this.#changes,
    ];
    const programs = await Promise.all(
      submissions.map(({ student }) => this.programsOf(student.name)),
    );
    write({
      name,
      paper,
      strays,
      submissions: submissions.map((one, index) => ({
        ...one,
        programs: programs[index],
      })),
    });
    this.#exported = changes;
  }

  /** Takes in what another tab has stored. */
  async catchUp(names: string[]): Promise<void> {
    const changes = this.#changes;
    await this.#storing;
    // What is stored lacks some of this tab's changes, and would undo them.
    if (this.value.storage === "failed") return;
    const { cover, submissions } = await readClass(this.value.id, names);
    if (changes !== this.#changes) return this.catchUp(names);
    if (!cover) return this.update({ storage: "failed" });
    const stored = new Map(submissions.map((one) => [one.student.name, one]));
    this.#show({
      cover: () => cover,
      students: new Map(names.map((name) => [name, () => stored.get(name)])),
    });
  }

  #change(change: Change, fresh?: Cover): void {
    const { id } = this.value;
    const number = ++this.#changes;
    const programs = [...change.programs ?? []];
    for (const [name, own] of programs) this.#unstored.set(name, own);
    this.#show(change, this.value.storage === "failed" ? "failed" : "saving");
    const store = async (): Promise<void> => {
      await storeChange(id, change, fresh);
      for (const [name, own] of programs) {
        if (this.#unstored.get(name) === own) this.#unstored.delete(name);
      }
      this.#tell({ id, names: [...change.students?.keys() ?? []] });
      if (number === this.#changes && this.value.storage === "saving") {
        this.update({ storage: "saved" });
      }
    };
    this.#storing = store().catch(() => this.update({ storage: "failed" }));
  }

  #show({ cover, students }: Change, storage = this.value.storage): void {
    const { submissions: before, storage: _, ...old } = this.value;
    const changed = cover?.(old) ?? old;
    // Every mark is worked out again for a new paper.
    const isSamePaper = changed.paper === old.paper ||
      JSON.stringify(changed.paper) === JSON.stringify(old.paper);
    this.update({
      ...changed,
      paper: isSamePaper ? old.paper : changed.paper,
      submissions: students ? withChanges(before, students) : before,
      storage,
    });
  }
}

function withChanges(
  submissions: Submission[],
  students: NonNullable<Change["students"]>,
): Submission[] {
  const newcomers = new Map(students);
  const known = submissions.flatMap((one) => {
    const change = students.get(one.student.name);
    newcomers.delete(one.student.name);
    return change ? change(one) ?? [] : one;
  });
  return newcomers.size === 0 ? known : sorted([
    ...known,
    ...[...newcomers.values()].flatMap((change) => change() ?? []),
  ]);
}

function sorted(submissions: Submission[]): Submission[] {
  return submissions.toSorted((a, b) => byName(a.student.name, b.student.name));
}
