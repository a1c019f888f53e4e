import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PROGRAM } from "../../checker/report.ts";
import { useStore } from "../player/hooks.ts";
import { CodePanel } from "../work/CodePanel.tsx";
import { TabList } from "../work/TabList.tsx";
import { Problems } from "./cards.tsx";
import { ProgramPlayer } from "./ProgramPlayer.tsx";
import { type Checked, type CheckState } from "./state.ts";
import { Summary } from "./Summary.tsx";
import { Verdicts } from "./Verdicts.tsx";

const FOOTER =
  "A robot played the program, and it can miss things. Your teacher also marks what it doesn't look at, such as names and comments.";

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
          name={source!.isSample ? "The sample" : PROGRAM.student}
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
            isReadOnly={source?.isKnown}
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
  const { result } = checked;
  return (
    <div class="check-findings" hidden={isHidden}>
      <Problems checked={checked} page={state.page} />
      <Verdicts checked={checked} page={state.page} />
      {result.rules.length > 0 && <p class="empty">{FOOTER}</p>}
    </div>
  );
}
