import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  ODD_CRASH,
  PROGRAM,
  type Reader,
  summarize,
} from "../../checker/report.ts";
import { faultsOf } from "../../checker/result.ts";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { ProblemCard } from "./cards.tsx";
import { ProgramPlayer } from "./ProgramPlayer.tsx";
import { type Checked, type CheckState, readerOf } from "./state.ts";
import { Verdicts } from "./Verdicts.tsx";

const FOOTERS: Record<Reader, string> = {
  student:
    "A robot played the program, and it can miss things. Your teacher also marks what it doesn't look at, such as names and comments.",
  teacher:
    "A robot played the program, and it can miss things, so watch a replay before you take marks off. It doesn't look at names or comments.",
};

interface Props {
  state: CheckState;
  checked: Checked;
  /** A newer check is under way. */
  isStale: boolean;
}

export function Results({ state, checked, isStale }: Props): JSX.Element {
  const { result, source, replayer, changes } = checked;
  const reader = readerOf(source);
  const isFaultless = result.status === "checked" &&
    faultsOf(result).length === 0;
  const summary = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // A class's page keeps the focus on its own way back and onwards.
    if (source.isOfClass) return;
    summary.current!.focus({ preventScroll: true });
    summary.current!.closest("section")!.scrollIntoView({
      block: replayer ? "start" : "nearest",
    });
  }, []);
  useLayoutEffect(() => {
    if (isStale) replayer?.pause();
  }, [isStale]);

  return (
    <section
      class={`check-results${replayer ? " has-player" : ""}`}
      aria-labelledby="summary"
      hidden={isStale}
      {...!isStale && { "data-check": "", "data-status": result.status }}
    >
      <header class={`check-summary${isFaultless ? " faultless" : ""}`}>
        <div>
          <h2 id="summary" ref={summary} tabIndex={-1}>
            {summarize(result, reader)}
          </h2>
          {source.isSample
            ? <p>This is a sample program of ours, with two mistakes in it.</p>
            : result.name && (
              <p>
                We checked <b {...UNTRANSLATED}>{result.name}</b>.
              </p>
            )}
          {reader === "teacher" && (
            <p>
              The messages below are written to the student, for their printed
              feedback.
            </p>
          )}
          {changes && (
            <p class="check-changes">
              <b>Since your last check:</b> {changes}
            </p>
          )}
        </div>
        {!source.isSample && !source.isOfClass && (
          <button
            type="button"
            onClick={() => state.checkAgain(checked)}
          >
            Check again
          </button>
        )}
      </header>
      {replayer && (
        <ProgramPlayer
          replayer={replayer}
          name={source.isSample ? "The sample" : PROGRAM[reader]}
        />
      )}
      <div class="check-findings">
        {result.problem && (
          <ProblemCard
            problem={result.problem}
            checked={checked}
            page={state.page}
          />
        )}
        {result.oddCrash && (
          <ProblemCard
            problem={{
              ...result.oddCrash,
              message: `${ODD_CRASH} ${result.oddCrash.message}`,
            }}
            checked={checked}
            page={state.page}
          />
        )}
        <Verdicts checked={checked} page={state.page} />
        {result.rules.length > 0 && <p class="empty">{FOOTERS[reader]}</p>}
      </div>
    </section>
  );
}
