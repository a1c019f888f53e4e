import {
  type AssignmentFile,
  isAssignmentPath,
  type Remark,
} from "../../checker/assignment/file.ts";
import { paperOfFile } from "../../checker/assignment/paper.ts";
import { readAssignment } from "../../checker/assignment/read.ts";
import { blankFile } from "../../checker/assignment/write.ts";
import type { Project } from "../../checker/intake/projects.ts";
import type { Paper } from "../../checker/marking/paper.ts";
import type { CheckResult } from "../../checker/result.ts";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { doTask } from "../check/class_worker.ts";
import type { RunPageData } from "../check/page_data.ts";
import { type Checked, CheckState } from "../check/state.ts";
import { Store } from "../player/store.ts";
import { Draft } from "../work/draft.ts";
import { readAssignmentText } from "./files.ts";
import type { AssignmentPageData } from "./page_data.ts";

/** What is known of one version of the file. */
export interface Review {
  text: string;
  errors: Remark[];
  file?: AssignmentFile;
  paper?: Paper;
  /** The solution's. It is absent while that is being checked, and if there is none. */
  result?: CheckResult | "failed";
}

interface AuthorView {
  review?: Review;
  notice?: string;
}

export const FILE_PATH = "assignment.yaml";
const UNTITLED = "My assignment";
/** Errors wait for a pause in the typing. */
const PAUSE_MS = 500;

/** An assignment in the making. Its draft is the solution's project, with the file as its first source. */
export class AuthorState extends Store<AuthorView> {
  readonly draft: Draft = new Draft("windfall.assignments");
  readonly solution: CheckState<RunPageData>;
  #pause?: ReturnType<typeof setTimeout>;
  #reviewing = new AbortController();
  #taken?: Checked;

  constructor(readonly page: AssignmentPageData) {
    super({});
    this.solution = new CheckState(page.questions[0]);
    this.solution.subscribe(() => this.#takeSolution());
  }

  get text(): string {
    return this.draft.value.project?.sources[0].text ?? "";
  }

  get solutionProject(): Project | undefined {
    const { project } = this.draft.value;
    return project && project.sources.length > 1
      ? { ...project, sources: project.sources.slice(1) }
      : undefined;
  }

  async resume(): Promise<void> {
    const stored = await this.draft.start(true, (id) => this.reopen(id));
    if (stored) await this.reopen(stored.id);
  }

  async reopen(id: string): Promise<void> {
    if (this.draft.mayBeReplaced() && await this.draft.reopen(id)) {
      this.#start();
    }
  }

  async forget(id: string): Promise<void> {
    await this.draft.forget(id);
    if (!this.draft.value.project) this.#start();
  }

  /** The one before stays under Drafts. */
  close(): void {
    if (!this.draft.mayBeReplaced()) return;
    this.draft.open();
    this.#start();
  }

  begin(text: string = blankFile(UNTITLED), solution?: Project): void {
    if (!this.draft.mayBeReplaced()) return;
    const { language = "csharp", sources = [], otherFiles = [], media } =
      solution ?? {};
    this.draft.open({
      name: UNTITLED,
      language,
      sources: [{ path: FILE_PATH, text }, ...sources],
      otherFiles,
      media,
    });
    this.draft.change({});
    this.#start();
  }

  async beginFromExample(url: string): Promise<void> {
    try {
      const { text, solution } = await (await fetch(url)).json();
      this.begin(text, solution);
    } catch {
      this.update({
        notice:
          "The example couldn't be loaded. Check your connection, and try again.",
      });
    }
  }

  /** An assignment's file starts a draft of its own, and a program becomes the solution. */
  async take(list: () => GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    this.update({ notice: undefined });
    try {
      const files = await list();
      // A project may hold other YAML, deeper down.
      const file = files.find(({ path }) =>
        isAssignmentPath(path) && path.split("/").filter(Boolean).length <= 2
      );
      if (file) {
        this.begin(await readAssignmentText(file.file), this.solutionProject);
      }
      if (files.some((one) => one !== file)) {
        await this.solution.check({ read: () => ({ files }) });
      }
    } catch {
      this.update({
        notice:
          "Your files couldn't be read. They may have been moved, so give them again.",
      });
    }
  }

  /** `isTyping` puts the review off until there is a pause. */
  edit(text: string, isTyping = false): void {
    if (text === this.text) return;
    this.draft.edit(0, text);
    clearTimeout(this.#pause);
    if (isTyping) this.#pause = setTimeout(() => this.review(), PAUSE_MS);
    else this.review();
  }

  /** Reads the file, and checks the solution against it. */
  async review(): Promise<void> {
    this.#reviewing.abort();
    const { signal } = this.#reviewing = new AbortController();
    const { text, solutionProject: project } = this;
    if (!this.draft.value.project) return this.update({ review: undefined });
    const { file, errors = [] } = readAssignment(text);
    const review = {
      text,
      errors,
      file,
      paper: file && paperOfFile(text, file),
    };
    this.update({ review });
    if (file && file.title !== this.draft.value.project.name) {
      this.draft.change({ name: file.title });
    }
    if (!review.paper || !project) return;
    const result = await doTask(this.page, {
      task: "check",
      project,
      brief: review.paper.briefs[0],
    }, signal);
    if (!signal.aborted) {
      this.update({ review: { ...review, result: result ?? "failed" } });
    }
  }

  #start(): void {
    const project = this.solutionProject;
    this.solution.clear();
    if (project) {
      this.solution.check({ read: () => ({ project }), isKnown: true });
    }
    this.update({ notice: undefined });
    this.review();
  }

  /** A program that the teacher has just given joins the draft. */
  #takeSolution(): void {
    const { checked } = this.solution.value;
    if (
      !checked?.project || checked === this.#taken || checked.source.isKnown
    ) return;
    this.#taken = checked;
    const { language, sources, otherFiles, media, name } = checked.project;
    const title =
      checked.replayer?.value.snapshot.state.screen.windows[0]?.title || name;
    const isBlank = !this.text || this.text === blankFile(UNTITLED);
    const all = [{
      path: FILE_PATH,
      text: isBlank ? blankFile(title) : this.text,
    }, ...sources];
    if (!this.draft.value.project) {
      this.draft.open({ name: title, language, sources: all, otherFiles });
    }
    this.draft.change({ language, sources: all, otherFiles, media });
    this.review();
  }
}
