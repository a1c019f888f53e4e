import type { Work } from "../../checker/class/work.ts";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { doTask } from "../check/class_worker.ts";
import type { PaperPageData } from "../check/page_data.ts";
import { Store } from "../player/store.ts";

interface ExamView {
  isBusy?: boolean;
  notice?: string;
  /** What was given, if it is a whole class's work. */
  classFiles?: GivenFile[];
  work?: Work;
  /** Rises with each result, which is then rendered afresh. */
  checks: number;
}

/** Checks one student's answers to a whole paper. */
export class ExamState extends Store<ExamView> {
  #checking = new AbortController();

  constructor(readonly page: PaperPageData) {
    super({ checks: 0 });
  }

  async take(list: () => GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    this.cancel();
    const { signal } = this.#checking = new AbortController();
    this.update({ isBusy: true });
    const { page } = this;
    let files: GivenFile[] = [];
    let work: Work | undefined;
    try {
      files = (await list()).toSorted((a, b) => a.path < b.path ? -1 : 1);
      work = await doTask(page, {
        task: "mark",
        files,
        briefs: page.paper.briefs,
      }, signal);
    } catch {
      // The notice below covers a folder that has gone, and a worker that can't start.
    }
    if (signal.aborted) return;
    this.update({ isBusy: false });
    if (work?.isClass) this.update({ classFiles: files });
    else if (work) this.update({ work, checks: this.value.checks + 1 });
    else {
      this.update({
        notice:
          "Your answers couldn't be checked. Check your connection and that the files are still there, and give them again.",
      });
    }
  }

  cancel(): void {
    this.#checking.abort();
    this.update({ isBusy: false, notice: undefined, classFiles: undefined });
  }
}
