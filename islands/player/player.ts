import type { Step } from "../../engine/figure.ts";
import {
  emptyRecording,
  type Input,
  type Recording,
  type RuleEvent,
  type Setup,
} from "../../engine/game.ts";
import type { Entry } from "../../engine/run.ts";
import type { Move, Snapshot } from "../../engine/session.ts";
import type {
  Answer,
  Look,
  Progress,
  Question,
  Reply,
} from "../../workers/protocol.ts";
import type { Inspector } from "../inspector/entry.tsx";
import { Landmarks } from "../page/landmarks.ts";
import type { PageData } from "../page/page_data.ts";
import { freshSeed } from "../page/seed.ts";
import { TabHistory } from "../page/tab_history.ts";
import type { Connect, Send } from "./connection.ts";
import { applyLogChanges } from "./log_changes.ts";
import { Store } from "./store.ts";
import type { LinkOptions, MomentLink, OwnGame, Shown, View } from "./view.ts";

/** The least that a player needs to know of its page. */
export type PlayerPage =
  & Pick<PageData, "first" | "setup" | "hasClock">
  & Partial<Pick<PageData, "seedStated" | "hideCode">>;

/** For components that serve both an exercise's page and the checking page. */
export type AnyPlayer = Player<unknown, PlayerPage>;

/** What a player has in a browser. The server only renders its first view, and gives none. */
interface Browser {
  connect: Connect;
  /** The checking page has no moments, and so no inspector. */
  loadInspector?(): Promise<Inspector>;
}

/** Owns the state of a game's page. Its actions send requests to the loop, which sends back snapshots. */
export class Player<State = unknown, Page extends PlayerPage = PageData>
  extends Store<View<State>> {
  readonly landmarks: Landmarks = new Landmarks();
  readonly history: TabHistory = new TabHistory();
  readonly #browser?: Browser;
  readonly #send?: Send;
  readonly #awaitingAnswer: ((answer: Answer) => void)[] = [];
  /** The log of the last snapshot, even if that was of an earlier game. */
  #log: Entry[] = [];
  #room = 0;
  #gamesOpened = 0;
  #isAwaitingMove = false;

  constructor(readonly page: Page, browser?: Browser) {
    const { first, setup, seedStated = false, hideCode = false } = page;
    super({
      snapshot: first as Snapshot<State>,
      revision: 0,
      ready: false,
      gameId: 0,
      recording: emptyRecording(setup),
      isMoment: false,
      setup,
      seedStated,
      hideCode,
      drafts: {},
      exited: false,
    });
    this.#browser = browser;
    this.#send = browser?.connect((reply) => this.#receive(reply));
  }

  /** Calls `listener` once for each snapshot. Returns the function that stops that. */
  onSnapshot(listener: (snapshot: Snapshot<State>) => void): () => void {
    let last = this.value.snapshot;
    return this.subscribe(() => {
      if (this.value.snapshot !== last) listener(last = this.value.snapshot);
    });
  }

  // Choosing the game

  /** Opens a game from a link or the history. One that is under way opens paused. */
  open(game: OwnGame): void {
    const { recording, isMoment } = game;
    const setup = { seed: recording.seed, settings: recording.settings };
    this.update({
      ...game,
      // An unchanged `setup` stays the same object, so that the panels needn't render again.
      setup: this.#hasSetup(setup) ? this.value.setup : setup,
      revision: this.value.revision + 1,
      exited: false,
      shown: undefined,
      failure: undefined,
      notice: undefined,
    });
    const prefersStill = this.initial.snapshot.running &&
      matchMedia("(prefers-reduced-motion: reduce)").matches;
    const paused = isMoment || recording.length > 0 || prefersStill;
    this.#gamesOpened++;
    this.#send?.({ type: "open", recording, paused });
  }

  /** Replaces the game with one at its start, perhaps with another seed or other settings. */
  begin(changes: Partial<Setup> = {}): void {
    const { gameId, recording, isMoment, seedStated, hideCode } = this.value;
    const setup = { ...this.value.setup, ...changes };
    const isSameGame = this.#hasSetup(setup) && recording.length === 0 &&
      !isMoment;
    this.open({
      gameId: isSameGame ? gameId : freshSeed(),
      recording: emptyRecording(setup),
      isMoment: false,
      seedStated,
      hideCode,
    });
  }

  /** An example's own "Clear" or "Play again" only returns to the student's game. */
  newGame(): void {
    if (this.value.shown) this.stopShowing();
    else this.begin(this.value.seedStated ? {} : { seed: freshSeed() });
  }

  playAgain(): void {
    const wasExample = this.value.shown !== undefined;
    this.newGame();
    if (!wasExample) this.#send?.({ type: "play" });
    this.landmarks.focusGame();
  }

  /** Reads a link's fragment. The result is its run, or a sentence that says why there is none. */
  async readMoment(
    setup: Setup,
    fragment: string,
  ): Promise<Recording | string> {
    this.update({ isOpening: true });
    return (await this.#browser!.loadInspector!()).readMoment(setup, fragment);
  }

  /** Closes the exercise's window. From an example, it leaves only the example. */
  exit(): void {
    if (this.value.shown) return this.stopShowing();
    this.pause();
    this.update({ exited: true });
  }

  setDrafts(drafts: View["drafts"]): void {
    this.update({ drafts });
  }

  // Playing it

  input(input: Input, isTentative = false): void {
    this.#send?.({ type: "input", input, isTentative });
  }

  /** Keeps the tentative inputs, or takes them back. */
  settle(keep: boolean): void {
    this.#send?.({ type: "settle", keep });
  }

  /** Logs something that happened around the game, such as a menu's being opened. */
  note(event: RuleEvent): void {
    this.#send?.({ type: "note", event });
  }

  play(): void {
    this.#send?.({ type: "play" });
    this.#focusForPlay();
  }

  pause(): void {
    this.#send?.({ type: "pause" });
  }

  /** The loop decides which way, since a slow page's snapshot may be from before the last press. */
  togglePause(): void {
    const wasPaused = this.value.snapshot.paused;
    this.#send?.({ type: "togglePause" });
    if (wasPaused) this.#focusForPlay();
  }

  /** A held key or button repeats only as fast as its moves are shown, so it stops when released. */
  move(type: Move, isRepeat = false): void {
    if (isRepeat && this.#isAwaitingMove) return;
    this.#isAwaitingMove = true;
    this.#send?.({ type });
  }

  seek(position: number): void {
    this.#send?.({ type: "seek", position });
  }

  setSpeed(speed: number): void {
    this.#send?.({ type: "speed", speed });
  }

  setTrying(on: boolean): void {
    this.#send?.({ type: "try", on });
    if (!on) return;
    this.pause();
    this.landmarks.focusGame();
  }

  // Showing it

  /** The logical width that a new game may take. */
  get room(): number {
    return this.#room;
  }

  setRoom(room: number): void {
    this.#room = room;
    this.#send?.({ type: "room", room });
  }

  setVisible(visible: boolean): void {
    this.#send?.({ type: "visible", visible });
  }

  setLook(look: Partial<Look>): void {
    this.#send?.({ type: "look", look });
    if (look.overlays) this.update({ overlays: look.overlays });
  }

  setShowsPointer(showsPointer: boolean): void {
    this.update({ showsPointer });
  }

  /** The step that led to the moment on show. A game that has failed has none. */
  async lastStep(): Promise<Step | undefined> {
    return (await this.#ask({ type: "lastStep" })).step;
  }

  /** Begins "Show me", which plays `example` apart from the student's own game. */
  show(shown: Shown, example: Recording, opensAtEnd = false): void {
    this.update({
      shown,
      failure: undefined,
      revision: this.value.revision + 1,
    });
    this.#send?.({ type: "showExample", recording: example });
    if (opensAtEnd) this.seek(example.length);
  }

  stopShowing(): void {
    this.update({
      shown: undefined,
      failure: undefined,
      revision: this.value.revision + 1,
    });
    this.#send?.({ type: "leaveExample" });
  }

  // Sharing it

  setLinkOptions(options: Partial<LinkOptions>): void {
    this.update({ ...options, revision: this.value.revision + 1 });
  }

  async record(): Promise<Recording> {
    const { recording } = await this.#ask({ type: "record" });
    return recording ?? emptyRecording(this.value.setup);
  }

  async copyMoment(): Promise<void> {
    await (await this.#browser?.loadInspector?.())?.copyMoment();
  }

  setMomentLink(momentLink?: MomentLink): void {
    this.update({ momentLink });
  }

  // Saying what went wrong

  setNotice(notice?: string): void {
    this.update({ notice, isOpening: false });
  }

  /** Says that the inspector didn't load, and resolves when the visitor asks to try again. */
  async offerRetry(): Promise<void> {
    await new Promise<void>((retryInspector) =>
      this.update({ retryInspector })
    );
    this.update({ retryInspector: undefined });
  }

  /** After the end there is nothing to start but another game. */
  #focusForPlay(): void {
    const { playAgain } = this.landmarks;
    if (playAgain.current) playAgain.current.focus();
    else this.landmarks.focusGame();
  }

  #ask(question: Question): Promise<Answer> {
    return new Promise((resolve) => {
      this.#awaitingAnswer.push(resolve);
      this.#send?.(question);
    });
  }

  #receive(reply: Reply): void {
    if (reply.type === "snapshot") {
      // A timer fires only after the islands have rendered, and after any keys that were waiting.
      setTimeout(() => {
        this.#isAwaitingMove = false;
        this.#send?.({ type: "seen" });
      });
      const log = this.#log = applyLogChanges(this.#log, reply.log);
      const snapshot = { ...reply.snapshot, log } as Snapshot<State>;
      this.#receiveSnapshot(snapshot, reply.progress);
    } else if (reply.type === "failed") {
      this.update({ failure: reply.message });
    } else {
      this.#awaitingAnswer.shift()?.(reply);
    }
  }

  #receiveSnapshot(
    snapshot: Snapshot<State>,
    { opened, kept, added, length, position }: Progress,
  ): void {
    if (opened !== this.#gamesOpened) return;
    const { recording, revision, isMoment } = this.value;
    const hasNewInputs = added.length > 0 || kept < recording.inputs.length;
    const inputs = hasNewInputs
      ? [...recording.inputs.slice(0, kept), ...added]
      : recording.inputs;
    const hasMoved = snapshot.position !== this.value.snapshot.position;
    this.update({
      snapshot,
      recording: { ...recording, inputs, length, position },
      revision: hasMoved ? revision + 1 : revision,
      ready: true,
      isOpening: false,
      // It is no longer the game that the link names, so Back should lead to that one.
      ...isMoment && hasNewInputs && { gameId: freshSeed(), isMoment: false },
    });
  }

  #hasSetup(setup: Setup): boolean {
    return JSON.stringify(setup) === JSON.stringify(this.value.setup);
  }
}
