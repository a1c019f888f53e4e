import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ODD_CRASH, PROGRAM, type Reader } from "../../checker/report.ts";
import { useStore } from "../player/hooks.ts";
import { CodePanel } from "../work/CodePanel.tsx";
import { TabList } from "../work/TabList.tsx";
import { ProblemCard } from "./cards.tsx";
import { ProgramPlayer } from "./ProgramPlayer.tsx";
import { type Checked, type CheckState, readerOf } from "./state.ts";
import { Summary } from "./Summary.tsx";
import { Verdicts } from "./Verdicts.tsx";

const FOOTERS: Record<Reader, string> = {
  student:
    "A robot played the program, and it can miss things. Your teacher also marks what it doesn't look at, such as names and comments.",
  teacher:
    "A robot played the program, and it can miss things, so watch a replay before you take marks off. It doesn't look at names or comments.",
};

/** A program beside its verdicts and its code. The editor stays as it is from one check to the next. */
export function Results({ state }: { state: CheckState }): JSX.Element | null {
  const { checked, progress, choice, showsCode } = useStore(state);
  const { project } = useStore(state.draft);
  const { result, source, replayer, number } = checked ?? {};
  // The last result is kept, so that cancelling brings it back.
  const isStale = progress !== undefined || choice !== undefined;
  useLayoutEffect(() => {
    if (isStale) replayer?.pause();
  }, [isStale]);
  if (!checked && !project) return null;

  const isCodeInFront = project !== undefined && (showsCode || !checked);
  return (
    <section
      class={`check-results${replayer ? " has-player" : ""}${
        isStale ? " stale" : ""
      }`}
      aria-label="Result"
      {...result && !isStale &&
        { "data-check": number, "data-status": result.status }}
    >
      {checked && (
        <Summary key={`summary ${number}`} state={state} checked={checked} />
      )}
      {replayer && (
        <ProgramPlayer
          key={`player ${number}`}
          replayer={replayer}
          name={source!.isSample ? "The sample" : PROGRAM[readerOf(source!)]}
          onInspect={checked!.showLine}
        />
      )}
      <div key="side" class="check-side">
        {checked && project && (
          <TabList
            label="What to read"
            titles={["Verdicts", "Code"]}
            chosen={Number(isCodeInFront)}
            onChoose={(tab) => state.setShowsCode(tab === 1)}
          />
        )}
        {checked && (
          <Findings
            key={number}
            state={state}
            checked={checked}
            isHidden={isCodeInFront}
          />
        )}
        {project && (
          <CodePanel
            key="code"
            state={state}
            project={project}
            isHidden={!isCodeInFront}
            isReadOnly={source?.isOfClass}
          >
            <button
              type="button"
              class="primary"
              title="Ctrl+Enter"
              onClick={() => state.checkDraft()}
            >
              Check this code
            </button>
          </CodePanel>
        )}
      </div>
    </section>
  );
}

function Findings(
  { state, checked, isHidden }: {
    state: CheckState;
    checked: Checked;
    isHidden: boolean;
  },
): JSX.Element {
  const { result, source } = checked;
  const reader = readerOf(source);
  return (
    <div class="check-findings" hidden={isHidden}>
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
  );
}
