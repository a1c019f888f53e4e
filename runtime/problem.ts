/** A line of the student's code. Lines count from 1. */
export interface Place {
  file: string;
  line: number;
}

/** Why a program can't run, or can't go on, in words for a beginner. */
export interface Problem extends Place {
  /**
   * `does-not-compile`: the real compiler would refuse it too.
   * `unsupported`: it may well be valid, and the gap is ours.
   * `crashed`: an uncaught exception, an endless loop or a limit, while it ran.
   */
  status: "does-not-compile" | "unsupported" | "crashed";
  message: string;
}

/** Ends compiling or running. A student's `catch` never sees it. */
export class Stop extends Error {
  /** Without a place, it happened at whichever line was being checked or run. */
  constructor(
    readonly status: Problem["status"],
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }

  toProblem(fallback: Place): Problem {
    const { file, line } = this.place ?? fallback;
    return { status: this.status, message: this.message, file, line };
  }
}

/** A mistake that the real compiler would report too. */
export function mistake(message: string, place?: Place): Stop {
  return new Stop("does-not-compile", message, place);
}

/** `feature` completes the sentence "Windfall can't run … yet." */
export function unsupported(feature: string, place?: Place): Stop {
  return new Stop(
    "unsupported",
    `Windfall can't run ${feature} yet. That is our gap, not a mistake of yours.`,
    place,
  );
}
