import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Remark } from "../../checker/assignment/file.ts";
import { warningsFor } from "../../checker/assignment/warnings.ts";
import { isKept, outcomeOf } from "../../checker/result.ts";
import { useSelection } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { useEditor } from "../work/use_editor.ts";
import { type AuthorState, FILE_PATH, type Review } from "./state.ts";

const STORAGE = {
  saving: "Saved on this computer",
  saved: "Saved on this computer",
  failed: "This browser can't save it, so save the file yourself",
  forgotten: "It was forgotten in another tab. An edit saves it again",
};

/** The file, with its errors on their lines, and how the solution fares against it. */
export function FilePanel(
  { state, review }: { state: AuthorState; review: Review },
): JSX.Element {
  const { storage = "saved" } = useSelection(
    state.draft,
    () => state.draft.value,
  );
  const { text } = state;
  const box = useRef<HTMLDivElement>(null);
  const loaded = useEditor(box, true, 0, {
    onEdit: (_, text) => state.edit(text, true),
    onRun: () => state.review(),
  });
  const editor = loaded === "failed" ? undefined : loaded;
  const faults = [...review.errors, ...failuresIn(review)];
  const marks = useMemo(
    () => faults.map((remark) => ({ ...remark, file: FILE_PATH })),
    [review],
  );
  const source = { path: FILE_PATH, text };
  const shownMarks = useRef<typeof marks>([]);
  useLayoutEffect(() => {
    // The marks are for the text as it was reviewed, so the editor must have that first.
    editor?.show(0, source, shownMarks.current);
    editor?.catchUp(text);
    editor?.show(0, source, shownMarks.current = marks);
  });
  const [status, headline] = headlineOf(
    review,
    state.solutionProject !== undefined,
  );
  const list = (remarks: Remark[], label: string): JSX.Element | false =>
    remarks.length > 0 && (
      <ul class="remarks" aria-label={label}>
        {remarks.map(({ line, message }) => (
          <li key={`${line} ${message}`}>
            <button
              type="button"
              onClick={() => (editor?.goToLine(line), editor?.focus())}
            >
              {`Line ${line}`}
            </button>{" "}
            {message}
          </li>
        ))}
      </ul>
    );

  return (
    <div class="author-file">
      <section class="code-panel" aria-label="The assignment's file">
        <div class="code-editor" ref={box} {...UNTRANSLATED} />
        {loaded === "failed" && (
          <p class="notice" role="alert">
            The editor couldn't be loaded. Check your connection, and reload the
            page.
          </p>
        )}
        <div class="code-tools">
          <b {...UNTRANSLATED}>{FILE_PATH}</b>
          <small data-draft={storage}>
            <Live text={STORAGE[storage]} />
          </small>
        </div>
      </section>
      <div
        class={`check-summary${status === "passes" ? " faultless" : ""}`}
        data-review={review.text === text ? status : "checking"}
      >
        <div>
          <h2 aria-live="polite">
            <Live text={headline} />
          </h2>
          {list(faults, "What to mend")}
          {list(
            review.file ? warningsFor(review.file) : [],
            "Warnings",
          )}
        </div>
      </div>
    </div>
  );
}

function failuresIn({ file, result }: Review): Remark[] {
  if (!file || typeof result !== "object") return [];
  return result.rules.filter((rule) =>
    !isKept(rule) && !rule.isByHand && !rule.waitsFor
  )
    .map(({ id, verdict, message }) => ({
      line: file.rules.find((rule) => rule.id === id)!.line,
      message: verdict === "unsure"
        ? `${id} is undecided: ${message}`
        : `${id}: ${message}`,
    }));
}

function headlineOf(
  { file, result }: Review,
  hasSolution: boolean,
): [status: string, headline: string] {
  if (!file) return ["invalid", "The file has an error."];
  if (!hasSolution) {
    return [
      "unproven",
      "The file is valid. Give a solution to prove its examples.",
    ];
  }
  if (!result) return ["checking", "Checking your solution…"];
  if (result === "failed") {
    return [
      "unproven",
      "Your solution couldn't be checked. Check your connection, and reload the page.",
    ];
  }
  if (result.problem) {
    return [
      "fails",
      `Your solution can't be checked. ${result.problem.message}`,
    ];
  }
  if (outcomeOf(result) === "wrong") {
    return ["fails", "Your solution doesn't pass yet."];
  }
  if (outcomeOf(result) === "undecided") {
    return [
      "undecided",
      "Windfall can't decide every rule, even for your solution. Change those rules, or expect to mark them by hand.",
    ];
  }
  return file.rules.length === 0
    ? ["passes", "Your solution runs, and the file has no rules yet."]
    : ["passes", "Your solution passes."];
}
