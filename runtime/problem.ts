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
   * `crashed`: an uncaught exception, or a loop or recursion that can't end.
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
    public place?: Place,
  ) {
    super(message);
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

/** Runs `work`, and blames `place` for any problem that names no place of its own. */
export function at<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stop) error.place ??= place;
    throw error;
  }
}

export function isGap(error: unknown): error is Stop {
  return error instanceof Stop && error.status === "unsupported";
}

export const INTERNAL_ERROR = "Windfall went wrong inside";

/** A bug of ours must cost one program its result, and never read as the student's fault. */
export function toProblem(error: unknown, fallback: Place): Problem {
  // Long chains of declarations can go deeper than the code is nested. Each browser words this its own way.
  if (
    /call stack|too much recursion/.test(String(error)) &&
    !(error instanceof Stop)
  ) {
    error = unsupported("code that is nested so deeply");
  }
  const stop = error instanceof Stop ? error : new Stop(
    "unsupported",
    `${INTERNAL_ERROR} (${error}). That is our fault, not a mistake of yours.`,
  );
  const { file, line } = stop.place ?? fallback;
  return { status: stop.status, message: stop.message, file, line };
}
