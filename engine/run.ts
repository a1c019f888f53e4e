import {
  type Game,
  type Input,
  type Phase,
  type Recording,
  type RuleEvent,
  type Setup,
} from "./game.ts";
import { createRandom } from "./random.ts";

/** A rule that applied, and how many steps had been played once it had. */
export interface Entry {
  step: number;
  event: RuleEvent;
  /** True for something that a replay would not repeat, such as a pause. */
  isNote?: boolean;
}

/** Plays a game forward from its start. Live play and every replay use it. */
export class Run {
  readonly state: unknown;
  position = 0;
  inputsApplied = 0;
  readonly #game: Game;
  readonly #report: (event: RuleEvent) => void;

  constructor(game: Game, setup: Setup, listen?: (entry: Entry) => void) {
    this.#game = game;
    this.#report = (event) => listen?.({ step: this.position, event });
    this.state = game.create(
      setup.settings,
      createRandom(setup.seed),
      this.#report,
    );
  }

  get ticks(): number {
    return this.position - this.inputsApplied;
  }

  get phase(): Phase {
    return this.#game.phase?.(this.state) ?? "playing";
  }

  /** Plays one step: the input if there is one, otherwise a tick. */
  step(input?: Input): void {
    this.position++;
    if (input) {
      this.inputsApplied++;
      this.#game.input(this.state, input, this.#report);
    } else {
      this.#game.tick?.(this.state, this.#report);
    }
  }

  /** The input that a recording has for the coming step, if it has one. */
  nextInput({ inputs }: Recording): Input | undefined {
    if (this.inputsApplied === inputs.length) return undefined;
    const { step, input } = inputs[this.inputsApplied];
    return step === this.position ? input : undefined;
  }

  replay(recording: Recording, position: number): this {
    while (this.position < position) this.step(this.nextInput(recording));
    return this;
  }
}
