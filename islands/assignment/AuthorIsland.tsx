// Where a teacher makes an assignment by showing what its solution does.
import type { JSX } from "preact";
import { FileDrop } from "../check/FileDrop.tsx";
import { useSelection } from "../player/hooks.ts";
import { Drafts } from "../work/Drafts.tsx";
import { FilePanel } from "./FilePanel.tsx";
import { Sharing } from "./Sharing.tsx";
import { Solution } from "./Solution.tsx";
import type { AuthorState } from "./state.ts";
import { WrongSolution } from "./WrongSolution.tsx";

export function AuthorIsland({ state }: { state: AuthorState }): JSX.Element {
  const { review, notice } = useSelection(state, () => state.value);
  const { project, opened, notice: draftNotice } = useSelection(
    state.draft,
    () => state.draft.value,
  );
  const hasSolution = state.solutionProject !== undefined;
  return (
    <>
      <header class="check-header">
        <h1>Make an assignment</h1>
        <div class="intake-ways author-tools">
          {project && (
            <button type="button" onClick={() => state.close()}>
              New assignment
            </button>
          )}
          <Drafts state={state} />
        </div>
        <p class="check-purpose">
          Play your own solution, and what you do becomes the examples that your
          students' programs are checked against. In a game, point at its things
          and pick its rules.{" "}
          <a href="/help#assignments" target="_blank">Read the guide</a>.
        </p>
      </header>
      <FileDrop
        label="Your solution"
        lead={hasSolution
          ? "Drop a newer solution here, or an assignment's file"
          : "Drop your solution here"}
        action="Choose files"
        isCompact={project !== undefined}
        onFiles={(list) => state.take(list)}
      >
        Give a Windows Forms project or a Processing sketch, as files, a folder
        or a zip. An assignment's .yaml file goes here too. Your solution stays
        on your computer, and is never in the link.
      </FileDrop>
      {[notice, draftNotice].map((text) =>
        text && <p key={text} class="notice" role="status">{text}</p>
      )}
      <div class={project ? "author" : undefined}>
        <Solution state={state} />
        {project && review && (
          <FilePanel key={opened} state={state} review={review} />
        )}
      </div>
      {project && review
        ? (
          <div key={opened} class="author-end">
            <Sharing state={state} review={review} />
            <WrongSolution page={state.page} paper={review.paper} />
          </div>
        )
        : <Starts state={state} />}
    </>
  );
}

function Starts({ state }: { state: AuthorState }): JSX.Element {
  return (
    <section class="author-starts">
      <h2>Or start from an example</h2>
      <div class="intake-ways">
        {state.page.examples.map(({ title, url }) => (
          <button
            key={url}
            type="button"
            onClick={() => state.beginFromExample(url)}
          >
            {title}
          </button>
        ))}
        <button type="button" onClick={() => state.begin()}>
          An empty file
        </button>
      </div>
    </section>
  );
}
