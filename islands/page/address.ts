// Keeps a game's page and the tab's history in step. docs/architecture.md gives the rules.
import type { Recording } from "../../engine/game.ts";
import { type Linked, variantPath } from "../../engine/links.ts";
import { withDefaults } from "../../engine/settings.ts";
import type { Player } from "../player/player.ts";
import { currentVariant, type OwnGame } from "../player/view.ts";
import { hasModifier } from "../ui/gestures/keys.ts";
import { ExampleEntry } from "./example_entry.ts";
import { mendAnchor, momentInAddress } from "./fragment.ts";
import { freshSeed } from "./seed.ts";
import { visitType } from "./visit.ts";

/** The key in `history.state`. A change to `OwnGame` needs a new one, with this one still read. */
const KEY = "windfall.game.1";
/** Holds the id of a game that has been paused under way, which makes it worth a reload's keeping. */
const PAUSED_KEY = "windfall.paused";

export class Address {
  readonly #player: Player;
  readonly #exercise: Linked;
  readonly #example: ExampleEntry;
  /** The game of the present entry, as last seen. Absent while a moment is being read. */
  #game?: OwnGame;
  /** The recording that the present entry holds. */
  #written?: Recording;
  /** An entry can't be written to once Back has left it, so its newest recording is kept here. */
  readonly #left = new Map<number, Recording>();
  #hasOpened = false;
  #arrivals = 0;

  constructor(player: Player, exercise: Linked) {
    this.#player = player;
    this.#exercise = exercise;
    this.#example = new ExampleEntry(player.history);
  }

  /** Opens the game that the address names, and from then on keeps the two in agreement. */
  follow(): void {
    this.#player.subscribe(() => this.#onChange());
    // Browsers send this for anchors and pasted fragments too.
    addEventListener("popstate", (event) => this.#onPopState(event));
    addEventListener(
      "pageshow",
      ({ persisted }) => persisted && this.#onReturn(),
    );
    // Phones may close a hidden tab with no further event, and a reload reads the entry before "pagehide".
    document.addEventListener("visibilitychange", () => this.#onLeaving());
    addEventListener("beforeunload", () => this.#onLeaving());
    addEventListener("click", (event) => this.#onClick(event));

    const saved = this.#savedGame();
    const isWorthKeeping = saved &&
      (saved.recording.inputs.length > 0 || saved.isMoment ||
        history.state[PAUSED_KEY] === saved.gameId);
    this.#arrive(
      visitType() === "reload" && !isWorthKeeping ? undefined : saved,
    );
  }

  #onPopState(event: PopStateEvent): void {
    const player = this.#player;
    const saved = this.#savedGame();
    if (!this.#example.arrive() || !this.#game) {
      this.#game = undefined;
      // An anchor's new entry leaves the example on show, since its text has links to rules.
      if (saved && player.value.shown) player.stopShowing();
      this.#arrive(saved);
      return;
    }
    // The two entries are one place, so nothing returns to an earlier moment, switch or tab.
    event.stopImmediatePropagation();
    player.history.dropWaiting();
    player.history.replace(
      { [KEY]: this.#game, ...this.#example.state },
      this.#path() + location.hash,
    );
    this.#written = this.#game.recording;
    if (player.value.shown) player.stopShowing();
    else history.back();
  }

  /** Shows what the present entry names. An entry with no saved game is new, and takes the present one. */
  async #arrive(saved?: OwnGame): Promise<void> {
    const player = this.#player;
    const arrival = ++this.#arrivals;
    const present = ownGame(player);
    const entry = saved ??
      (this.#hasOpened ? present : { ...present, gameId: freshSeed() });
    this.#left.set(present.gameId, present.recording);
    player.history.dropWaiting();
    this.#game = undefined;

    const fragment = momentInAddress();
    const moment = fragment &&
      await player.readMoment(entry.recording, fragment);
    // Back may have been pressed again while the moment was being read.
    if (arrival !== this.#arrivals) return;

    if (typeof moment === "object") {
      const gameId = saved?.isMoment ? saved.gameId : freshSeed();
      player.open({ ...entry, gameId, recording: moment, isMoment: true });
    } else {
      this.#show(entry, moment);
    }
    if (this.#hasOpened && player.value.gameId !== present.gameId) {
      player.setDrafts({});
    }
    this.#hasOpened = true;
    this.#game = ownGame(player);
    this.#written = this.#game.recording;
    player.history.replace({ [KEY]: this.#game, ...this.#example.state });
    if (player.value.shown) this.#example.add();
    mendAnchor();
  }

  /** `problem` says why the address's moment couldn't be opened instead. */
  #show(entry: OwnGame, problem?: string): void {
    const player = this.#player;
    const { gameId, recording, seedStated, hideCode } = entry;
    const isOnShow = gameId === player.value.gameId;
    if (isOnShow) player.setLinkOptions({ seedStated, hideCode });
    else player.open(entry);

    const outcome = isOnShow || recording.length > 0
      ? "Your game is unchanged."
      : "Here is the game from its start instead.";
    player.setNotice(problem && `${problem} ${outcome}`);
  }

  #onChange(): void {
    const before = this.#game;
    if (!before) return;
    const game = this.#game = ownGame(this.#player);
    this.#write(before, game);

    const { history, value: { shown, snapshot } } = this.#player;
    const isPaused = game.recording.length > 0 && (shown || !snapshot.running);
    if (isPaused && history.read(PAUSED_KEY) !== game.gameId) {
      history.save({ [PAUSED_KEY]: game.gameId });
    }
    if (shown) this.#example.add();
  }

  #write(before: OwnGame, game: OwnGame): void {
    const { history, value } = this.#player;
    // A moment's link must state its seed, so without one it stays behind in its own entry.
    const leavesMoment = before.seedStated && !game.seedStated &&
      momentInAddress() !== undefined;

    if (game.gameId !== before.gameId || leavesMoment) {
      this.#left.set(before.gameId, before.recording);
      if (!isSameRun(before.recording, this.#written)) {
        history.replace({ [KEY]: before });
      }
      this.#example.leave();
      history.push({ [KEY]: game, ...this.#example.state }, this.#path());
    } else if (
      game.seedStated !== before.seedStated || game.hideCode !== before.hideCode
    ) {
      history.replace({ [KEY]: game }, this.#path() + location.hash);
    } else {
      // Time alone isn't worth an update, until the game stops or the page is left.
      const isOnlyTicking = value.snapshot.running &&
        game.recording.inputs === this.#written?.inputs;
      if (isOnlyTicking || isSameRun(game.recording, this.#written)) return;
      history.save({ [KEY]: game });
    }
    this.#written = game.recording;
  }

  #path(): string {
    const { page, value } = this.#player;
    return variantPath(this.#exercise, currentVariant(page, value));
  }

  #onLeaving(): void {
    const { history } = this.#player;
    if (this.#game && !isSameRun(this.#game.recording, this.#written)) {
      history.save({ [KEY]: this.#game });
      this.#written = this.#game.recording;
    }
    history.hurry();
  }

  /** The browser has brought the whole page back from its cache, just as it was left. */
  #onReturn(): void {
    this.#player.setDrafts({});
    if (this.#player.value.recording.inputs.length > 0) this.#player.pause();
  }

  /** A link to the present address would overwrite its entry, and Back couldn't undo that. */
  #onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    const reloads = link?.href === location.href && !link.hash && !link.target;
    if (!reloads || hasModifier(event) || event.shiftKey) return;
    event.preventDefault();
    this.#player.setDrafts({});
    this.#player.newGame();
  }

  #savedGame(): OwnGame | undefined {
    const saved: OwnGame | undefined = history.state?.[KEY];
    if (!saved) return undefined;
    const recording = this.#left.get(saved.gameId) ?? saved.recording;
    // The site may have gained a setting since the entry was written.
    const settings = withDefaults(this.#exercise.fields, recording.settings);
    return { ...saved, recording: { ...recording, settings } };
  }
}

function ownGame({ value }: Player): OwnGame {
  const { gameId, recording, isMoment, seedStated, hideCode } = value;
  return { gameId, recording, isMoment, seedStated, hideCode };
}

function isSameRun(a: Recording, b?: Recording): boolean {
  return a.inputs === b?.inputs && a.length === b.length &&
    a.position === b.position;
}
