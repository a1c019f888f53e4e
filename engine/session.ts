import type { Step } from "./figure.ts";
import type {
  Cause,
  Game,
  Input,
  Phase,
  Recording,
  RuleEvent,
  Variables,
} from "./game.ts";
import type { Entry } from "./run.ts";
import { Timeline } from "./timeline.ts";

/** A game with no clock plays its examples at two actions a second. */
const ACTIONS_PER_TICK = 1 / 30;

/**
 * A step is one tick or one input. A move goes on until any rule applies, and an event until one
 * applies that isn't routine.
 */
export type Move =
  | "step"
  | "stepBack"
  | "nextMove"
  | "previousMove"
  | "nextEvent"
  | "previousEvent";

export type Command =
  | { type: "open"; recording: Recording; paused: boolean }
  /** A tentative input takes effect at once, but "settle" may still take it back. */
  | { type: "input"; input: Input; isTentative?: boolean }
  | { type: "settle"; keep: boolean }
  | { type: "note"; event: RuleEvent }
  | { type: "play" | "pause" | "togglePause" | Move }
  | { type: "seek"; position: number }
  | { type: "speed"; speed: number }
  | { type: "try"; on: boolean };

/** All that the page shows of a game at one moment. */
export interface Snapshot<State = unknown> {
  state: State;
  phase: Phase;
  variables: Variables;
  /** The variables one step earlier; only while the game stands still. */
  before?: Variables;
  position: number;
  length: number;
  ticks: number;
  running: boolean;
  paused: boolean;
  speed: number;
  trying: boolean;
  /** The events of the last step that had any. */
  latest: Entry[];
  /** The events since the last snapshot, for sounds and announcements. A seek adds none. */
  fresh: RuleEvent[];
  log: Entry[];
  marks: number[];
  /** Present for an example. It has strayed once the student has changed it or gone past its end. */
  example?: { hasStrayed: boolean };
}

/** The steps that an example plays. */
interface Script {
  from: number;
  to: number;
  isChanged: boolean;
}

/** How things stood before a tentative input. */
interface Checkpoint {
  recording: Recording;
  ticks: number;
  notes: Entry[];
  script?: Script;
}

/** Carries out the playback bar's commands on a timeline. The loop tells it when time passes. */
export class Session {
  /** The logical width of the screen, for a game that fits itself to it. */
  room = 0;
  #timeline: Timeline;
  #script?: Script;
  #checkpoint?: Checkpoint;
  #paused = false;
  #speed = 1;
  #trying = false;
  #fresh: RuleEvent[] = [];
  readonly #game: Game;

  constructor(game: Game, recording: Recording) {
    this.#game = game;
    this.#timeline = new Timeline(game, recording);
  }

  get state(): unknown {
    return this.#timeline.run.state;
  }

  get recording(): Recording {
    return this.#timeline.recording;
  }

  /** The recording, without any input that may still be taken back. */
  get settledRecording(): Recording {
    return this.#checkpoint?.recording ?? this.recording;
  }

  get running(): boolean {
    return !this.#paused && this.#timeline.canAdvance;
  }

  /** Steps of game time per tick of real time. */
  get rate(): number {
    return this.#game.tick ? this.#speed : ACTIONS_PER_TICK;
  }

  /** While paused, what the last step was and what it brought about. */
  get cause(): Cause | undefined {
    if (!this.#paused) return undefined;
    return { input: this.#timeline.lastInput, events: this.#timeline.applied };
  }

  lastStep(): Step {
    return this.#timeline.lastStep();
  }

  get hasNews(): boolean {
    return this.#fresh.some(({ rule }) => !this.#game.routine?.includes(rule));
  }

  /** Lets game time pass, unless paused. An input takes no time, whether live or replayed. */
  play(ticks: number): void {
    while (ticks > 0 && this.running) {
      const ticksBefore = this.#timeline.run.ticks;
      this.#timeline.advance();
      this.#fresh.push(...this.#timeline.applied);
      if (this.#isAtScriptEnd) this.#paused = true;
      if (!this.#game.tick || this.#timeline.run.ticks > ticksBefore) ticks--;
    }
  }

  /** Pauses this game, and returns another session that plays `recording` at the same speed. */
  startExample(recording: Recording): Session {
    if (this.running) this.#paused = true;
    const example = new Session(this.#game, recording);
    example.#speed = this.#speed;
    example.#script = {
      from: recording.position,
      to: recording.length,
      isChanged: false,
    };
    example.#paused = example.#isAtScriptEnd;
    return example;
  }

  handle(command: Command): void {
    if (command.type !== "input" && command.type !== "settle") {
      this.#checkpoint = undefined;
    }
    switch (command.type) {
      case "open":
        this.#timeline = new Timeline(this.#game, command.recording);
        this.#paused = command.paused;
        this.#fresh = [];
        return;
      case "input":
        if (command.isTentative) this.#checkpoint ??= this.#takeCheckpoint();
        return this.#input(command.input);
      case "settle":
        if (this.#checkpoint && !command.keep) this.#returnTo(this.#checkpoint);
        this.#checkpoint = undefined;
        return;
      case "note":
        return this.#note(command.event);
      case "play":
        // At the end of an example, Play shows it again.
        if (this.#script && this.#isAtScriptEnd) {
          this.#timeline.seek(this.#script.from);
        }
        this.#paused = false;
        return void this.#begin();
      case "pause":
        if (!this.running) return;
        this.#paused = true;
        return this.#note(this.#game.notes?.paused);
      case "togglePause":
        return this.handle({ type: this.#paused ? "play" : "pause" });
      case "speed":
        this.#speed = command.speed;
        return;
      case "try":
        this.#trying = command.on;
        return;
      default:
        this.#paused = true;
        return this.#move(command);
    }
  }

  /** Takes a snapshot, which empties `fresh`. */
  snapshot(): Snapshot {
    const { run, journal, length } = this.#timeline;
    const showsChange = !this.running && run.position > 0;
    return {
      state: run.state,
      phase: run.phase,
      variables: this.#game.variables(run.state),
      before: showsChange ? this.#timeline.previousVariables() : undefined,
      position: run.position,
      length,
      ticks: run.ticks,
      running: this.running,
      paused: this.#paused,
      speed: this.#speed,
      trying: this.#trying,
      latest: journal.latest,
      fresh: this.#fresh.splice(0),
      log: journal.log(run.position),
      marks: journal.marks,
      example: this.#script &&
        {
          hasStrayed: this.#script.isChanged || run.position > this.#script.to,
        },
    };
  }

  get #isAtScriptEnd(): boolean {
    return this.#script?.isChanged === false &&
      this.#timeline.run.position === this.#script.to;
  }

  #move(command: Command): void {
    const timeline = this.#timeline;
    if (command.type === "seek") timeline.seek(command.position);
    if (command.type === "stepBack") timeline.seek(timeline.run.position - 1);
    if (command.type === "previousMove") timeline.previousMove();
    if (command.type === "previousEvent") timeline.previousEvent();
    if (command.type === "step" && !this.#begin()) timeline.step();
    if (command.type === "nextMove" || command.type === "nextEvent") {
      this.#begin();
      timeline[command.type]();
    }
  }

  /** Starts a game that is waiting for Start, and says whether it did. */
  #begin(): boolean {
    if (this.#timeline.run.phase !== "ready" || this.#timeline.canAdvance) {
      return false;
    }
    this.#timeline.apply(this.#game.opening!(this.room));
    return true;
  }

  #input(input: Input): void {
    if (this.#timeline.run.phase !== "playing") {
      // The rules say why nothing happened, but the input isn't recorded as a step.
      return this.#game.input(this.state, input, (event) => this.#note(event));
    }
    if (this.#game.tick && this.#paused && !this.#trying) {
      return this.#note(this.#game.notes?.refused);
    }
    this.#script &&= { ...this.#script, isChanged: true };
    this.#timeline.apply(input);
    this.#fresh.push(...this.#timeline.applied);
  }

  /** Logs something that happened around the game, without making it a step. */
  #note(event?: RuleEvent): void {
    if (!event) return;
    this.#timeline.journal.note({
      step: this.#timeline.run.position,
      event,
      isNote: true,
    });
    this.#fresh.push(event);
  }

  #takeCheckpoint(): Checkpoint {
    const { recording, run, journal } = this.#timeline;
    return {
      recording,
      ticks: run.ticks,
      notes: journal.notes,
      script: this.#script,
    };
  }

  /** Undoes the inputs since the checkpoint, but not the time that has passed. */
  #returnTo({ recording, ticks, notes, script }: Checkpoint): void {
    const elapsed = this.#timeline.run.ticks - ticks;
    this.#timeline = new Timeline(this.#game, recording);
    this.#timeline.journal.notes = notes;
    this.#script = script;
    this.play(elapsed);
    this.#fresh = [];
  }
}
