import type { JSX } from "preact";
import type { AssignmentFile } from "../../checker/assignment/file.ts";
import { type Paper, paperPath } from "../../checker/marking/paper.ts";
import { LinkCode } from "./LinkCode.tsx";
import { Task } from "./Task.tsx";

export function Handout(
  { paper, file, origin }: {
    paper: Paper;
    file: AssignmentFile;
    origin: string;
  },
): JSX.Element {
  const url = origin + paperPath(paper);
  return (
    <article class="own-handout">
      <header class="check-header">
        <h1>{file.title}</h1>
        <button type="button" onClick={() => print()}>Print</button>
      </header>
      <Task file={file} scheme={paper.scheme} />
      <h2>Check it before you hand it in</h2>
      <p>
        <a href={url}>Open this assignment's checking page</a>, and give it your
        program. It runs in your browser, and shows which rules it keeps. Your
        teacher has the link too.
      </p>
      <LinkCode url={url} />
    </article>
  );
}
