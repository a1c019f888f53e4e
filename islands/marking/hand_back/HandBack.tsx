import type { JSX } from "preact";
import { tableCsv } from "../../../checker/marking/exports.ts";
import type { PanelProps } from "../panel.ts";
import { FeedbackBox } from "./FeedbackBox.tsx";
import { GradebookBox } from "./GradebookBox.tsx";
import { MarkingFileButton } from "./MarkingFileButton.tsx";
import { saveCsv } from "./save_csv.ts";

export function HandBack(props: PanelProps): JSX.Element {
  const { marking: { submissions, paper, strays }, saved } = props;
  return (
    <div class="hand-back">
      <GradebookBox {...props} />
      <FeedbackBox {...props} />
      <section class="class-box" aria-labelledby="copy-heading">
        <h3 id="copy-heading">Your own copy</h3>
        <p>
          The marking file holds the whole class, with its code and your
          decisions. Keep it as a backup, or open it on another computer. The
          CSV has every verdict and mark, for a spreadsheet.
        </p>
        <div class="class-toolbar">
          <MarkingFileButton saved={saved} />
          <button
            type="button"
            onClick={() =>
              saveCsv(
                tableCsv(submissions, paper, strays),
                `${paper.slug}-class.csv`,
              )}
          >
            Export CSV
          </button>
        </div>
      </section>
    </div>
  );
}
