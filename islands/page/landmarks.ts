/** The same shape as Preact's refs, which the page's first script does without. */
interface Ref<Kind extends HTMLElement> {
  current: Kind | null;
}

/** The elements that one part of the page needs from another. Each sets its own as a `ref`. */
export class Landmarks {
  /** The exercise's window, with the playback bar and all else beneath it. */
  readonly play: Ref<HTMLDivElement> = { current: null };
  readonly window: Ref<HTMLElement> = { current: null };
  /** A canvas game's picture, if that game has keys. */
  readonly screen: Ref<HTMLDivElement> = { current: null };
  readonly playAgain: Ref<HTMLButtonElement> = { current: null };

  /** Hands the keys to a game that has some, so that Space doesn't press the last button again. */
  focusGame(): void {
    this.screen.current?.focus({ preventScroll: true });
  }

  /** Scrolls to the exercise's window, unless it is in view already. */
  revealGame(): void {
    this.window.current?.scrollIntoView({ block: "nearest" });
  }
}
