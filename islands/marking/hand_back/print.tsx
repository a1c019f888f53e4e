// Prints a page of feedback for each student. The pages exist only while the browser prints.
import { type JSX, render } from "preact";
import { paperPath } from "../../../checker/marking/paper.ts";
import { isWaiting } from "../../../checker/marking/submission.ts";
import type { ClassView } from "../saved/saved_class.ts";
import type { MarkingState } from "../state.ts";
import { FeedbackSheet } from "./FeedbackSheet.tsx";
import { type Illustrated, unillustrated } from "./illustrate.ts";

let pile: HTMLElement | undefined;

export async function printSheets(
  sheets: Illustrated[],
  marking: ClassView,
): Promise<void> {
  layOut(sheets, marking, true);
  await Promise.allSettled(
    [...pile!.querySelectorAll("img")].map((picture) => picture.decode()),
  );
  print();
}

/** The browser's own Print can't wait for pictures, and gives the pages without them. With a student open, it gives only theirs. */
export function printOnRequest(state: MarkingState): void {
  addEventListener("beforeprint", () => {
    const { current, place } = state.value;
    if (pile || !current || !document.querySelector("[data-storage]")) return;
    const { saved } = current;
    const open = saved.find(place?.stop?.name);
    const submissions = open
      ? [open]
      : saved.value.submissions.filter((one) => !isWaiting(one));
    layOut(
      submissions.map((one) => unillustrated(one, saved)),
      saved.value,
      !open,
    );
  });
  addEventListener("afterprint", clear);
}

function layOut(
  sheets: Illustrated[],
  marking: ClassView,
  isWholeClass: boolean,
): void {
  clear();
  pile = Object.assign(document.createElement("div"), {
    className: "class-feedback",
  });
  const link = location.origin + paperPath(marking.paper);
  render(
    <>
      {isWholeClass && <Missing {...marking} />}
      {sheets.map((sheet) => (
        <FeedbackSheet key={sheet.feedback.name} {...{ sheet, link }} />
      ))}
    </>,
    pile,
  );
  document.body.prepend(pile);
}

function clear(): void {
  pile?.remove();
  pile = undefined;
}

/** A first page for the teacher, who would otherwise take the pile for the whole class. */
function Missing({ submissions, paper }: ClassView): JSX.Element | null {
  const missing = submissions.filter(isWaiting);
  if (missing.length === 0) return null;
  return (
    <article class="feedback">
      <header>
        <h1>{`Not checked: ${missing.length} of ${submissions.length}`}</h1>
        <p>{paper.title}</p>
      </header>
      <p>
        These students have no page here. Finish the checking, and print again.
      </p>
      <ul class="feedback-missing">
        {missing.map(({ student: { name } }) => <li key={name}>{name}</li>)}
      </ul>
    </article>
  );
}
