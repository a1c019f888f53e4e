import {
  emptyRecording,
  type Input,
  type Recording,
  type RuleEvent,
  type Setup,
} from "../../engine/game.ts";
import type { Move, Snapshot } from "../../engine/session.ts";
import type { Look, Reply } from "../../workers/protocol.ts";
import type { Inspector } from "../inspector/entry.tsx";
import { Landmarks } from "../page/landmarks.ts";
import type { PageData } from "../page/page_data.ts";
import { freshSeed } from "../page/seed.ts";
import type { Connect, Send } from "./connection.ts";
import { Store } from "./store.ts";
import type { MomentLink, Shown, View } from "./view.ts";

/** What a player has in a browser. The server only renders its first view, and gives none. */
interface Browser {
  connect: Connect;
  loadInspector(): Promise<Inspector>;
}

/** Owns the state of a game's page. Its actions send requests to the loop, which sends back snapshots. */
export class Player<State = unknown> extends Store<View<State>> {
  readonly landmarks: Landmarks = new Landmarks();
  readonly #browser?: Browser;
  readonly #send?: Send;
  readonly #awaitingRecording: ((recording: Recording) => void)[] = [];
  #room = 0;

  constructor(readonly page: PageData, browser?: Browser) {
    const { first, setup, seedStated } = page;
    super({
      snapshot: first as Snapshot<State>,
      ready: false,
      setup,
      seedStated,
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

  open(recording: Recording, paused: boolean): void {
    const setup = { seed: recording.seed, settings: recording.settings };
    // A game that nothing has changed keeps its `setup`, so that panels needn't render again.
    if (JSON.stringify(setup) !== JSON.stringify(this.value.setup)) {
      this.update({ setup });
    }
    this.update({
      exited: false,
      failure: undefined,
      notice: undefined,
      momentLink: undefined,
    });
    this.stopShowing();
    this.#send?.({ type: "open", recording, paused });
  }

  /** Opens a game at its start. One that moves by itself waits if the visitor prefers less motion. */
  begin(changes: Partial<Setup> = {}): void {
    const movesByItself = this.initial.snapshot.running;
    this.open(
      emptyRecording({ ...this.value.setup, ...changes }),
      movesByItself && matchMedia("(prefers-reduced-motion: reduce)").matches,
    );
  }

  nextSeed(): number {
    return this.value.seedStated ? this.value.setup.seed : freshSeed();
  }

  newGame(): void {
    // An example's own "Play again" or "Clear" must not cost the student their game.
    if (this.value.shown?.isExample) return this.stopShowing();
    this.begin({ seed: this.nextSeed() });
    // The address no longer leads to what is on show.
    if (location.hash) {
      history.replaceState(
        history.state,
        "",
        location.pathname + location.search,
      );
    }
  }

  playAgain(): void {
    const wasExample = this.value.shown?.isExample;
    this.newGame();
    if (!wasExample) this.#send?.({ type: "play" });
    this.landmarks.focusGame();
  }

  async openMoment(fragment: string): Promise<void> {
    this.update({ isOpening: true });
    (await this.#browser?.loadInspector())?.openMoment(fragment);
  }

  /** Closes the exercise's window. From an example, it leaves only the example. */
  exit(): void {
    const wasExample = this.value.shown?.isExample;
    this.stopShowing();
    if (wasExample) return;
    this.pause();
    this.update({ exited: true });
  }

  // Playing it

  input(input: Input): void {
    this.#send?.({ type: "input", input });
  }

  /** Logs something that happened around the game, such as a menu's being opened. */
  note(event: RuleEvent): void {
    this.#send?.({ type: "note", event });
  }

  play(): void {
    this.#send?.({ type: "play" });
    // After the end there is nothing to start but another game.
    const { playAgain } = this.landmarks;
    if (playAgain.current) playAgain.current.focus();
    else this.landmarks.focusGame();
  }

  pause(): void {
    this.#send?.({ type: "pause" });
  }

  /** While paused, the loop plays no ticks, so the game's clock stops with everything else. */
  togglePause(): void {
    const { running, paused } = this.value.snapshot;
    if (running) this.pause();
    else if (paused) this.play();
  }

  move(type: Move): void {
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
  }

  setShowsPointer(showsPointer: boolean): void {
    this.update({ showsPointer });
  }

  /** Begins "Show me": plays the example if there is one, and otherwise pauses the game. */
  show(shown: Omit<Shown, "isExample">, example?: Recording): void {
    if (this.value.exited) this.newGame();
    this.stopShowing();
    this.update({ shown: { ...shown, isExample: example !== undefined } });
    if (example) this.#send?.({ type: "showExample", recording: example });
    else this.pause();
  }

  /** Ends "Show me", and returns to the student's own game. */
  stopShowing(): void {
    if (this.value.shown?.isExample) this.#send?.({ type: "leaveExample" });
    this.update({ shown: undefined });
  }

  // Sharing it

  record(): Promise<Recording> {
    return new Promise((resolve) => {
      this.#awaitingRecording.push(resolve);
      this.#send?.({ type: "record" });
    });
  }

  async copyMoment(): Promise<void> {
    await (await this.#browser?.loadInspector())?.copyMoment();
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

  #receive(reply: Reply): void {
    if (reply.type === "snapshot") {
      this.update({
        snapshot: reply.snapshot as Snapshot<State>,
        ready: true,
        isOpening: false,
      });
    } else if (reply.type === "failed") {
      this.update({ failure: reply.message });
    } else {
      this.#awaitingRecording.shift()?.(
        reply.recording ?? emptyRecording(this.value.setup),
      );
    }
  }
}
