import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  feedbackFor,
  feedbackText,
} from "../../../checker/marking/feedback.ts";
import { marksOf } from "../../../checker/marking/marks.ts";
import { isWaiting } from "../../../checker/marking/submission.ts";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { PanelProps } from "../panel.ts";
import type { ClassView } from "../saved/saved_class.ts";
import { CopyText } from "../../ui/CopyText.tsx";
import { illustrate, type Illustrated } from "./illustrate.ts";
import { NameList } from "./NameList.tsx";
import { printSheets } from "./print.tsx";

export function FeedbackBox({ marking, saved, page }: PanelProps): JSX.Element {
  const { submissions, paper } = marking;
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const [isListing, setListing] = useState(false);
  const making = useRef(new AbortController());
  useLayoutEffect(() => () => making.current.abort(), []);
  const checked = submissions.filter((one) => !isWaiting(one));
  const lists = Object.entries({
    "Not fully marked, which their pages will say": checked.filter((one) =>
      marksOf(one, paper).total === undefined
    ),
    "Not checked, so without a page": submissions.filter(isWaiting),
  }).filter(([, own]) => own.length > 0);

  async function make(
    use: (sheets: Illustrated[], marking: ClassView) => Promise<void>,
  ): Promise<void> {
    if (progress !== undefined) return;
    const { signal } = making.current = new AbortController();
    setFailure(undefined);
    setProgress(0);
    try {
      const sheets = await illustrate(saved, page, setProgress, signal);
      if (signal.aborted) return;
      const failed = sheets.filter(({ hasFailed }) => hasFailed).map((
        { feedback },
      ) => feedback.name);
      if (failed.length > 0) {
        setFailure(
          `These pages have no pictures, as they couldn't be made: ${
            failed.join("; ")
          }.`,
        );
      }
      await use(sheets, marking);
    } catch {
      setFailure(
        "The feedback couldn't be made. Check your connection, and try again.",
      );
    } finally {
      setProgress(undefined);
    }
  }
  const saveZip = (): Promise<void> =>
    make(async (...given) =>
      (await import("./feedback_zip.tsx")).saveFeedbackZip(...given)
    );

  return (
    <section class="class-box" aria-labelledby="feedback-heading">
      <h3 id="feedback-heading">Feedback for your students</h3>
      <p>
        Each gets a page with their marks, your words, and the pictures and
        lines that show their faults. Moodle takes the zip under “Upload
        multiple feedback files in a zip”.
      </p>
      {lists.map(([heading, own]) => (
        <NameList
          key={heading}
          heading={heading}
          names={own.map(({ student }) => student.name)}
        />
      ))}
      <div class="class-toolbar">
        <button
          type="button"
          disabled={checked.length === 0}
          onClick={() => make(printSheets)}
        >
          Print feedback
        </button>
        <button type="button" disabled={checked.length === 0} onClick={saveZip}>
          Save the feedback zip
        </button>
        {progress !== undefined && (
          <>
            <button type="button" onClick={() => making.current.abort()}>
              Cancel
            </button>
            <progress aria-label="Making the pictures" value={progress} />
          </>
        )}
      </div>
      {failure && <p key={failure} class="notice" role="alert">{failure}</p>}
      <details onToggle={({ currentTarget }) => setListing(currentTarget.open)}>
        <summary>As text to copy, for Canvas's comment box</summary>
        <ul class="class-list">
          {isListing && checked.map((one) => (
            <li key={one.student.name}>
              <span {...UNTRANSLATED}>{one.student.name}</span>
              <CopyText
                label="Copy feedback"
                about={one.student.name}
                text={() => feedbackText(feedbackFor(one, paper))}
              />
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
