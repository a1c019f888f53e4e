import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Paper } from "../../checker/marking/paper.ts";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { chosenFiles, droppedFiles } from "../check/files.ts";
import { Results } from "../check/Results.tsx";
import { CheckState } from "../check/state.ts";
import { useStore } from "../player/hooks.ts";
import type { AssignmentPageData } from "./page_data.ts";

/** Shows what a student would be told. It is checked again whenever the file changes. */
export function WrongSolution(
  { page, paper }: { page: AssignmentPageData; paper?: Paper },
): JSX.Element {
  const [files, setFiles] = useState<GivenFile[]>([]);
  async function onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    setFiles(await droppedFiles(event.dataTransfer!)().catch(() => []));
  }
  return (
    <section
      class="panel author-box"
      aria-labelledby="wrong-heading"
      onDrop={onDrop}
    >
      <h2 id="wrong-heading">Try a wrong solution</h2>
      <p>
        Drop a program with a mistake in it here, to see what that student would
        be told.
      </p>
      <div class="author-buttons">
        <label class="button">
          Choose a wrong solution
          <input
            class="visually-hidden"
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              setFiles(chosenFiles(currentTarget));
              currentTarget.value = "";
            }}
          />
        </label>
      </div>
      {paper && files.length > 0 && (
        <Verdicts key={paper.fragment} {...{ page, paper, files }} />
      )}
    </section>
  );
}

function Verdicts(
  { page, paper, files }: {
    page: AssignmentPageData;
    paper: Paper;
    files: GivenFile[];
  },
): JSX.Element {
  const state = useMemo(
    () => new CheckState({ ...page.questions[0], brief: paper.briefs[0] }),
    [],
  );
  useLayoutEffect(() => {
    state.check({ read: () => ({ files }), isKnown: true });
    return () => state.clear();
  }, [files]);
  const { progress, notice, choice } = useStore(state);
  return (
    <>
      {progress && <p class="empty" role="status">Checking it…</p>}
      {(notice || choice) && (
        <p class="notice" role="alert">
          {notice ?? "There are several programs here. Give only one."}
        </p>
      )}
      <Results state={state} />
    </>
  );
}
