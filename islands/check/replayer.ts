import type { Project } from "../../checker/intake/projects.ts";
import type { ProgramState } from "../../checker/program_game.ts";
import {
  type CheckResult,
  faultsOf,
  outcomeOf,
  type Replay,
} from "../../checker/result.ts";
import { TICKS_PER_SECOND } from "../../engine/game.ts";
import type { Snapshot } from "../../engine/session.ts";
import { markIn } from "../../workers/check/layout.ts";
import { freshSeed } from "../page/seed.ts";
import { markAtEnd } from "../player/mark.ts";
import { Player, type PlayerPage } from "../player/player.ts";
import type { CheckerWorker } from "./checker_worker.ts";
import type { Source } from "./state.ts";

/** A checked program is played like any game. A replay of what the robot did is that game's example. */
export class Replayer extends Player<ProgramState, PlayerPage> {
  readonly #worker: CheckerWorker;

  constructor(
    worker: CheckerWorker,
    first: Snapshot,
    readonly project: Project,
  ) {
    super(
      {
        setup: { seed: freshSeed(), settings: {} },
        first: { ...first, running: false },
        hasClock: true,
      },
      { connect: (receive) => worker.connect(receive) },
    );
    this.#worker = worker;
    this.begin();
    this.pause();
  }

  paintOn(canvas: OffscreenCanvas): void {
    this.#worker.paintOn(canvas);
  }

  /** `rule` and `caption` say what the replay shows. With `isStill`, it opens on its last frame. */
  showReplay(
    rule: string,
    caption: string,
    { recording, mark }: Replay,
    isStill = false,
  ): void {
    this.show({ rule, caption }, recording, isStill);
    if (!mark) return;
    markAtEnd(
      this,
      recording,
      (state) => markIn((state as ProgramState).screen, mark),
    );
  }

  /** Opens on the rule that was asked for, or else on what matters most. */
  showResult(
    result: CheckResult,
    { rule, isKnown }: Pick<Source, "rule" | "isKnown">,
  ): void {
    const { problem, rules } = result;
    const asked = rules.find(({ id }) => id === rule);
    if (problem?.replay && !asked?.replay) {
      return this.showReplay("", problem.message, problem.replay, true);
    }
    // Unfinished work may have nothing in view at first, such as a fish that has yet to swim in.
    const mayBeEmpty = isKnown ||
      outcomeOf(result) !== "right" && rules.length > 0;
    const shown = asked ?? faultsOf(result)[0] ??
      (mayBeEmpty ? rules.find(({ replay }) => replay) : undefined);
    if (shown?.replay) {
      this.showReplay(shown.id, shown.message, shown.replay, true);
    } else if (mayBeEmpty) this.#showOpening();
  }

  #showOpening(): void {
    const length = 2 * TICKS_PER_SECOND;
    const run = { seed: freshSeed(), settings: {}, inputs: [] };
    const recording = { ...run, length, position: 0 };
    this.showReplay(
      "",
      "This is two seconds after the start.",
      { recording },
      true,
    );
  }

  /** Starts the program afresh for the student, with new random numbers. */
  playFromStart(): void {
    this.begin({ seed: freshSeed() });
    this.play();
  }
}
