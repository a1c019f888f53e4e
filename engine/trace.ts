import type { Game, Input, Recording, RuleEvent, Variable } from "./game.ts";
import { Run } from "./run.ts";

export type TraceDetail = "steps" | "events";

export interface TraceLine {
  text: string;
  /** How many steps of the run it has reached. */
  position: number;
}

/**
 * A run as lines of CSV, from its first state to its last. The seed and the
 * settings stand in the first row only, as they never change.
 */
export function* traceLines(
  game: Game,
  explain: (event: RuleEvent) => string,
  recording: Recording,
  detail: TraceDetail,
): Generator<TraceLine> {
  const events: RuleEvent[] = [];
  const run = new Run(game, recording, ({ event }) => events.push(event));
  const setup = Object.entries({ seed: recording.seed, ...recording.settings });
  const row = (
    input: Input | undefined,
    setupCells: (Variable | undefined)[],
  ): TraceLine => ({
    position: run.position,
    text: csvLine([
      run.position,
      run.ticks,
      input && describeInput(input),
      events.map(({ rule }) => rule).join(" "),
      ...Object.values(game.variables(run.state)),
      events.splice(0).map(explain).join(" "),
      ...setupCells,
    ]),
  });

  // Without the byte order mark, Excel misreads anything that isn't ASCII.
  const headings = csvLine([
    ...["step", "tick", "input", "rules"],
    ...Object.keys(game.variables(run.state)),
    "explanation",
    ...setup.map(([name]) => `setting.${name}`),
  ]);
  yield { position: 0, text: `\uFEFF${headings}` };
  yield row(undefined, setup.map(([, value]) => value));

  const blanks = setup.map(() => undefined);
  while (run.position < recording.length) {
    const input = run.nextInput(recording);
    run.step(input);
    if (detail === "steps" || input || events.length > 0) {
      yield row(input, blanks);
    }
  }
}

function describeInput({ type, ...fields }: Input): string {
  return [type, ...Object.entries(fields).map((pair) => pair.join("="))].join(
    " ",
  );
}

export function csvLine(cells: (Variable | undefined)[]): string {
  return cells.map(csvCell).join(",") + "\r\n";
}

export function csvCell(value: Variable = ""): string {
  if (typeof value === "number" || typeof value === "boolean") {
    return String(value);
  }
  let text = typeof value === "string" ? value : JSON.stringify(value);
  // A spreadsheet would run text that starts like this as a formula.
  if (/^\s*[=+\-@]/.test(text)) text = `'${text}`;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
