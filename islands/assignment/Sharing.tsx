import type { JSX } from "preact";
import { paperPath } from "../../checker/marking/paper.ts";
import { outcomeOf } from "../../checker/result.ts";
import { isLocal, LOCAL_WARNING } from "../../engine/links.ts";
import { CopyText } from "../ui/CopyText.tsx";
import { save } from "../ui/save.ts";
import { fitsCode, LinkCode } from "./LinkCode.tsx";
import type { AuthorState, Review } from "./state.ts";

/** There is no link while the file is wrong, or the teacher's own solution would be accused. */
export function Sharing(
  { state, review: { text, paper, result } }: {
    state: AuthorState;
    review: Review;
  },
): JSX.Element {
  const isAccused = typeof result === "object" && outcomeOf(result) === "wrong";
  const isSettled = text === state.text &&
    (result !== undefined || !state.solutionProject);
  const path = paper && !isAccused && isSettled ? paperPath(paper) : undefined;
  const url = path && (state.page.publicUrl ?? location.origin) + path;
  const saveFile = (): void =>
    save(
      new Blob([state.text], { type: "application/yaml" }),
      `${state.draft.value.project!.name}.yaml`,
    );
  return (
    <section class="panel author-box" aria-labelledby="hand-out-heading">
      <h2 id="hand-out-heading">Hand it out</h2>
      <p>
        {url
          ? "The link holds the whole file, with its examples and comments, but not your solution. It never changes, so hand out a new one after an edit."
          : "The link appears once the file is valid and your solution passes."}
      </p>
      {url && (
        <input
          type="text"
          readOnly
          aria-label="The students' link"
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      {url && isLocal(url) && <p class="empty">{LOCAL_WARNING}</p>}
      <div class="author-buttons">
        {url && (
          <>
            <CopyText label="Copy the link" text={() => url} />
            <a class="button" href={path} target="_blank">The students' page</a>
            <a
              class="button"
              href={path.replace("/check", "/handout")}
              target="_blank"
            >
              The handout
            </a>
            <a class="button" href={paperPath(paper!, "class")} target="_blank">
              Mark a class
            </a>
          </>
        )}
        <button type="button" onClick={saveFile}>Save the file</button>
      </div>
      {url && (fitsCode(url)
        ? (
          <details>
            <summary>QR code</summary>
            <LinkCode url={url} />
          </details>
        )
        : <p class="empty">This link is too long for a QR code.</p>)}
    </section>
  );
}
