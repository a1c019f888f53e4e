import type { ComponentChildren, JSX } from "preact";
import type { AssignmentPageData } from "../../islands/assignment/page_data.ts";
import type {
  PaperPageData,
  RunPageData,
} from "../../islands/check/page_data.ts";

/** The body of a page that runs a student's program. `children` is its island. */
export function ProgramMain(
  { page, notices = [], children }: {
    page: RunPageData | PaperPageData | AssignmentPageData;
    notices?: string[];
    children: ComponentChildren;
  },
): JSX.Element {
  return (
    <main
      id="main"
      class={"questions" in page ? "check" : "check run"}
      data-page={JSON.stringify(page)}
    >
      {notices.map((text) => (
        <p key={text} class="notice" role="status">{text}</p>
      ))}
      <noscript>
        <p class="notice">
          This page needs JavaScript, because your program runs in this browser
          and is never uploaded.
        </p>
      </noscript>
      <div data-island="stage">{children}</div>
    </main>
  );
}
