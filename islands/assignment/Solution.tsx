import type { JSX } from "preact";
import { summarize } from "../../checker/report.ts";
import { ProgramChoice } from "../check/ProgramChoice.tsx";
import { SourceLines } from "../check/SourceLines.tsx";
import { useSelection } from "../player/hooks.ts";
import { Prose } from "../ui/Prose.tsx";
import type { AuthorState } from "./state.ts";
import { Workbench } from "./Workbench.tsx";

/** The teacher's program, with what their play of it would add to the file. */
export function Solution({ state }: { state: AuthorState }): JSX.Element {
  const { solution } = state;
  const { checked, progress, choice, notice } = useSelection(
    solution,
    () => solution.value,
  );
  const { replayer, result, number } = checked ?? {};
  const { file, line, message } = result?.problem ?? {};
  return (
    <section class="author-solution" aria-label="Play your solution">
      {progress && <p class="empty" role="status">Opening your solution…</p>}
      {notice && <p key={notice} class="notice" role="alert">{notice}</p>}
      {choice && (
        <ProgramChoice
          question={choice.projects.length > 0
            ? "There are several programs here. Which is your solution?"
            : "This is a whole class's work. Give only your own solution."}
          programs={choice.projects.map(({ name }) => name)}
          onChoose={(name) =>
            solution.check(choice.source, {
              project: choice.projects.find((one) => one.name === name),
            })}
        />
      )}
      {message && (
        <div class="check-findings">
          <div class="check-problem" role="alert">
            <p class="verdict-message">
              {summarize(result!)} <Prose text={message} />
            </p>
            {file && line && (
              <SourceLines
                places={[{ file, line }]}
                checked={{ ...checked!, showLine: undefined }}
              />
            )}
          </div>
        </div>
      )}
      {replayer && <Workbench key={number} {...{ state, replayer }} />}
      {!checked && !progress && !choice && state.draft.value.project && (
        <p class="empty">
          With a solution, you can record examples or describe a game here, and
          Windfall checks that it passes.
        </p>
      )}
    </section>
  );
}
