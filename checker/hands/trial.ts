import { createRandom, MAX_SEED, randomInt } from "../../engine/random.ts";
import type { Random } from "../../engine/random.ts";
import type {
  Language,
  Luck,
  Program,
  ProgramInput,
} from "../../runtime/mod.ts";
import type { Frame } from "../sight/frame.ts";
import { type Allowance, Robot } from "./robot.ts";

/** Takes a program that has just started to where the checking begins. */
export type Way = (robot: Robot) => void;

export type KindOfLuck = Omit<Luck, "seed">;

type Moment = Pick<Frame, "run" | "position" | "tick">;

interface Stage extends Allowance {
  doing: string;
  whole: number;
  random: Random;
  stops: number;
}

/** A program that has crashed this often in one stage has shown all that it will there. */
const MOST_STOPS = 5;

/** The runs that are made of a program from one seed. */
export class Trial {
  /** The runs that crashed, or that reached something that we can't run. */
  readonly stops: Robot[] = [];
  readonly #seeds: Random;
  #stage!: Stage;

  /** `onStart` hears of each run, and of the share of its stage's allowance that has gone. */
  constructor(
    private readonly program: Program,
    seed: number,
    private readonly luck: KindOfLuck = {},
    private readonly onStart?: (doing: string, share: number) => void,
  ) {
    this.#seeds = createRandom(seed);
  }

  get language(): Language {
    return this.program.language;
  }

  /** For the robot's own choices. */
  get random(): Random {
    return this.#stage.random;
  }

  /** False once another run would be of no use to this stage. */
  get hasTime(): boolean {
    return this.#stage.left > 0 && this.#stage.stops < MOST_STOPS;
  }

  /**
   * A part of the check that is played once, when a rule first asks for it. Each has a `whole`
   * allowance and random numbers of its own, so it sees the same whichever other stages are played.
   */
  stage<Seen>(doing: string, whole: number, play: () => Seen): () => Seen {
    const random = createRandom(randomInt(this.#seeds, 0, MAX_SEED));
    let played: { seen: Seen } | undefined;
    return () => {
      if (played) return played.seen;
      const outer = this.#stage;
      const onProblem = (robot: Robot): void => {
        this.stops.push(robot);
        if (!robot.isOnOddPath) this.#stage.stops++;
      };
      this.#stage = { doing, whole, left: whole, random, stops: 0, onProblem };
      played = { seen: play() };
      this.#stage = outer;
      return played.seen;
    };
  }

  /** Starts the program afresh, which ends the run before. */
  start(way?: Way, luck: KindOfLuck = {}): Robot {
    const stage = this.#stage;
    this.onStart?.(stage.doing, Math.min(1, 1 - stage.left / stage.whole));
    const seed = randomInt(stage.random, 0, MAX_SEED);
    const settings = { ...this.luck, ...luck };
    const robot = new Robot(this.program, seed, stage, settings);
    way?.(robot);
    return robot;
  }

  /** Plays up to `times` runs, for as long as there is time, and gathers what they give. */
  repeat<Seen>(times: number, play: () => Seen | Seen[] | undefined): Seen[] {
    const seen: Seen[] = [];
    for (; times > 0 && this.hasTime; times--) {
      seen.push(...[play() ?? []].flat() as Seen[]);
    }
    return seen;
  }

  /**
   * The same run up to `before`, and then no input until the tick of `after`. Only the difference is the action's doing.
   * Its new frames are those from the tick of `watchedFrom` on.
   */
  control(before: Frame, after: Frame, watchedFrom = before): Robot {
    const robot = this.#replay(before, { left: Infinity });
    robot.wait(watchedFrom.tick - 1 - robot.ticks);
    robot.newFrames();
    robot.wait(after.tick - robot.ticks);
    return robot;
  }

  /** The same run up to this frame, so that something else can be tried from there. */
  again(frame: Moment, isOnOddPath = false): Robot {
    const robot = this.#replay(frame, this.#stage);
    robot.isOnOddPath = isOnOddPath;
    robot.wait(frame.tick - robot.ticks);
    return robot;
  }

  /** It plays as far as the last input before the frame. */
  #replay({ run, position }: Moment, allowance: Allowance): Robot {
    const robot = new Robot(this.program, run.seed, allowance, run.settings);
    for (const [sent, { step, input }] of run.inputs.entries()) {
      if (step >= position) break;
      robot.wait(step - sent - robot.ticks);
      robot.send(input as ProgramInput);
    }
    return robot;
  }
}
