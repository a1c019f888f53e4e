import type { JSX } from "preact";
import {
  feedbackFor,
  feedbackText,
} from "../../../checker/marking/feedback.ts";
import type { Paper } from "../../../checker/marking/paper.ts";
import {
  COMMENT,
  type Submission,
} from "../../../checker/marking/submission.ts";
import { CopyText } from "../../ui/CopyText.tsx";
import type { SavedClass } from "../saved/saved_class.ts";
import { Review } from "./Review.tsx";

interface Props {
  saved: SavedClass;
  paper: Paper;
  submission: Submission;
}

/** What concerns the student's work as a whole. */
export function Comment({ saved, paper, submission }: Props): JSX.Element {
  const { name } = submission.student;
  const { note = "", isOutdated } = submission.decisions[COMMENT] ?? {};
  function remove(): void {
    if (
      !confirm(
        `Remove ${name} from this class, with their marks and comments? This can't be undone.`,
      )
    ) return;
    saved.remove(name);
    history.back();
  }
  return (
    <section class="student-comment" tabIndex={-1} data-row={COMMENT}>
      <h3>
        <label for="comment">Comment for the student</label>
      </h3>
      {isOutdated && (
        <Review {...{ saved, name }} ids={[COMMENT]}>
          You wrote this comment
        </Review>
      )}
      <textarea
        id="comment"
        rows={3}
        value={note}
        onInput={({ currentTarget: { value } }) =>
          saved.decide([{ name, ids: [COMMENT] }], () => ({ note: value }))}
      />
      <div class="class-toolbar">
        <CopyText
          label="Copy feedback"
          text={() => feedbackText(feedbackFor(submission, paper))}
        />
        <button type="button" onClick={remove}>Remove from the class</button>
      </div>
    </section>
  );
}
