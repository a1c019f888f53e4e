// Makes a student's program one more game to the engine, so that it is replayed like any other.
import type { Game } from "../engine/game.ts";
import { MAX_SEED, type Random, randomInt } from "../engine/random.ts";
import type { Settings } from "../engine/settings.ts";
import type {
  Luck,
  Problem,
  Program,
  ProgramInput,
  RunningProgram,
  Screen,
  Sound,
  Write,
} from "../runtime/mod.ts";

const PRESSES: ProgramInput["type"][] = ["press", "mouse-down", "key-down"];

/** A snapshot of this holds only the public fields, so the program itself stays in its worker. */
export class ProgramState {
  screen: Screen;
  /** Why the program stopped, if it has. */
  problem?: Problem;
  /** It exited by itself, or its main window was closed. */
  hasEnded = false;
  /** The latest sound, unless something has been pressed since. */
  sound?: Sound;
  soundsPlayed = 0;
  /** Milliseconds on the program's own clock. */
  time = 0;
  readonly #running: RunningProgram;
  #soundsBeforePress = 0;

  /** `beside` is another program, which is given the same steps. */
  constructor(running: RunningProgram, readonly beside?: ProgramState) {
    this.#running = running;
    this.screen = running.screen();
    this.#observe();
  }

  get running(): RunningProgram {
    return this.#running;
  }

  /** Plays the input if there is one, and otherwise a tick. */
  step(input?: ProgramInput): void {
    if (input && PRESSES.includes(input.type)) {
      this.#soundsBeforePress = this.soundsPlayed;
    }
    if (input) this.#running.input(input);
    else this.#running.tick();
    this.screen = this.#running.screen();
    this.#observe();
    this.beside?.step(input);
  }

  #observe(): void {
    const { problem, sounds, state, time } = this.#running;
    this.problem = problem;
    this.hasEnded = state === "ended";
    this.sound = sounds.length > this.#soundsBeforePress
      ? sounds.at(-1)
      : undefined;
    this.soundsPlayed = sounds.length;
    this.time = time;
  }
}

/** A program's settings say what kind of luck it has. */
export function luckOf(settings: Settings, random: Random): Luck {
  return { ...settings, seed: randomInt(random, 0, MAX_SEED) };
}

/** The game is `over` once the program has ended or crashed. It reports no rule events. */
export function programGame(
  program: Program,
  onFrame?: (screen: Screen) => void,
  onWrite?: (write: Write) => void,
): Game<ProgramState, ProgramInput> {
  return {
    create: (settings, random) =>
      new ProgramState(
        program.start(luckOf(settings, random), onFrame, onWrite),
      ),
    tick: (state) => state.step(),
    input: (state, input) => state.step(input),
    phase: ({ running }) => running.state === "running" ? "playing" : "over",
    variables: ({ running }) => running.variables(),
    // Only moment links need this list, and a link can't hold the program to play them on.
    inputs: {} as Game<ProgramState, ProgramInput>["inputs"],
    notable: [],
  };
}

/** Two programs as one game, with the same random numbers and inputs. */
export function pairedGame(
  program: Program,
  other: Program,
): Game<ProgramState, ProgramInput> {
  return {
    ...programGame(program),
    create(settings, random): ProgramState {
      const luck = luckOf(settings, random);
      return new ProgramState(
        program.start(luck),
        new ProgramState(other.start(luck)),
      );
    },
  };
}
