import {
  type CheckResult,
  faultsOf,
  type Progress,
} from "../../checker/result.ts";
import { CheckerWorker, SANDBOXED } from "../check/checker_worker.ts";
import { Replayer } from "../check/replayer.ts";
import { loadSample } from "../check/sample.ts";
import { Store } from "../player/store.ts";
import type { MistakePageData } from "./page_data.ts";

interface MistakeView {
  progress: Progress;
  /** Why the programs can't be shown. */
  failure?: string;
  /** The worker was refused, so trying again can't help. */
  isSandboxed?: boolean;
  shown?: { result: CheckResult; replayer: Replayer };
}

const LOADING = { doing: "Loading the two programs", fraction: 0 };

/** Checks the faulty program as a student's would be, and then replays it beside the correct one. */
export class MistakeState extends Store<MistakeView> {
  constructor(readonly page: MistakePageData) {
    super({ progress: LOADING });
  }

  async start(): Promise<void> {
    this.update({ progress: LOADING, failure: undefined });
    let worker: CheckerWorker | undefined;
    try {
      worker = new CheckerWorker(this.page.workerUrl);
      await this.#compare(worker);
    } catch {
      worker?.end();
      this.update({
        isSandboxed: !worker,
        failure: worker
          ? "The programs couldn't be loaded. Check your connection, and try again."
          : SANDBOXED,
      });
    }
  }

  async #compare(worker: CheckerWorker): Promise<void> {
    const {
      brief,
      wasmUrls,
      faultyUrl,
      correctUrl,
      plainAfterTicks,
      isSubtle,
    } = this.page;
    const [project, correct] = await Promise.all(
      [faultyUrl, correctUrl].map(loadSample),
    );
    const beside = { project: correct, plainAfterTicks, isSubtle };
    const outcome = await worker.check(
      { type: "check", given: { project }, beside, brief, wasmUrls },
      ({ fraction }) =>
        this.update({ progress: { doing: "Playing the programs", fraction } }),
    );
    if (outcome.type !== "checked") throw new Error("The check didn't finish.");

    const { result, first } = outcome;
    const [{ id, message, replay }] = faultsOf(result);
    const replayer = new Replayer(worker, first!, project);
    const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    replayer.showReplay(id, message, replay!, prefersStill);
    this.update({ shown: { result, replayer } });
  }
}
