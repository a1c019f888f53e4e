// Any program: its code, its window and its console side by side.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { summarize } from "../../checker/report.ts";
import { OneProgram } from "../check/OneProgram.tsx";
import { ProgramPlayer } from "../check/ProgramPlayer.tsx";
import { SourceLines } from "../check/SourceLines.tsx";
import type { Checked, CheckState } from "../check/state.ts";
import { useStore } from "../player/hooks.ts";
import { Dropdown } from "../ui/Dropdown.tsx";
import { Prose } from "../ui/Prose.tsx";
import { CodePanel } from "../work/CodePanel.tsx";
import type { RunIslandData } from "./page_data.ts";

export const PURPOSE =
  "Run a Processing sketch or a Windows Forms program in this browser, on any computer, and step back and forth through it.";

const NO_CANVAS =
  "This browser is too old to show your program's window. Try a newer one.";

interface Props {
  state: CheckState<RunIslandData>;
}

export function RunIsland({ state }: Props): JSX.Element {
  return (
    <>
      <header class="check-header">
        <h1>Run a program</h1>
        <p class="check-purpose">{PURPOSE}</p>
      </header>
      <OneProgram state={state}>
        <Workbench state={state} />
      </OneProgram>
    </>
  );
}

function Workbench({ state }: Props): JSX.Element | null {
  const { checked, progress, isStopped } = useStore(state);
  const { project } = useStore(state.draft);
  useLayoutEffect(() => {
    if (checked?.source.staysInCode) return;
    checked?.replayer?.landmarks.focusGame();
    checked?.replayer?.landmarks.revealGame();
  }, [checked]);
  if (!checked && !project) return null;
  const { replayer, number, result, showLine } = checked ?? {};
  const canStop = progress !== undefined || replayer && !isStopped;

  /** The editor has its own binding, which keeps the focus there. */
  function runOnShortcut(event: KeyboardEvent): void {
    const isShortcut = event.key === "Enter" &&
      (event.ctrlKey || event.metaKey);
    if (
      !isShortcut || !project || (event.target as Element).closest(".cm-editor")
    ) return;
    event.preventDefault();
    event.stopPropagation();
    state.checkDraft();
  }
  async function checkAgainst(slug: string): Promise<void> {
    // The editor says so if the draft can't be stored.
    const fragment = await state.draft.keep();
    if (fragment) location.assign(`/${slug}/check${fragment}`);
  }
  return (
    <div
      class="workbench"
      onKeyDownCapture={runOnShortcut}
      {...result && !progress &&
        {
          "data-run": number,
          "data-status": replayer ? "running" : result.status,
        }}
    >
      {project && (
        <CodePanel key="code" state={state} project={project}>
          <button
            type="button"
            class="primary"
            onClick={() => state.checkDraft()}
          >
            Run <kbd aria-hidden="true">Ctrl+Enter</kbd>
          </button>
          <button
            type="button"
            aria-disabled={!canStop}
            onClick={() => canStop && state.stop()}
          >
            Stop
          </button>
          <Dropdown label="Check it">
            {state.page.assignments.map(({ slug, title }) => (
              <button
                key={slug}
                type="button"
                onClick={() => checkAgainst(slug)}
              >
                {title}
              </button>
            ))}
          </Dropdown>
        </CodePanel>
      )}
      {replayer
        ? (
          <ProgramPlayer
            key={number}
            replayer={replayer}
            isInert={isStopped}
            onInspect={showLine}
          />
        )
        : checked && <Problem key={number} checked={checked} />}
    </div>
  );
}

function Problem({ checked }: { checked: Checked }): JSX.Element {
  const { file, line, message = NO_CANVAS } = checked.result.problem ?? {};
  return (
    <div class="check-findings">
      <div class="check-problem" data-problem="" role="alert">
        {checked.result.problem && <h2>{summarize(checked.result)}</h2>}
        <p class="verdict-message">
          <Prose text={message} />
        </p>
        {file && line && (
          <SourceLines places={[{ file, line }]} checked={checked} />
        )}
      </div>
    </div>
  );
}
