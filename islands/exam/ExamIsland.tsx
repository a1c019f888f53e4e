// The checking page of a paper that has several questions.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { noteOn, unopenedIn } from "../../checker/class/table.ts";
import { programIn, type Work } from "../../checker/class/work.ts";
import { marksOf, spoken } from "../../checker/marking/marks.ts";
import { CheckFrame } from "../check/CheckFrame.tsx";
import { FileDrop } from "../check/FileDrop.tsx";
import { type PaperPageData, questionPages } from "../check/page_data.ts";
import { firstToSee, QuestionTabs } from "../check/QuestionTabs.tsx";
import { Results } from "../check/Results.tsx";
import { useKnown } from "../check/use_known.ts";
import { useStore } from "../player/hooks.ts";
import type { ExamState } from "./state.ts";

const WORDS = {
  heading: "Check my answers",
  choice: "One student",
  purpose:
    "Windfall finds your answer to each question, runs it in this browser, and shows which rules it keeps.",
};

export function ExamIsland({ state }: { state: ExamState }): JSX.Element {
  const { isBusy, notice, classFiles, work, checks } = useStore(state);
  return (
    <CheckFrame page={state.page} own={WORDS}>
      {(checkAsClass) => (
        <>
          <FileDrop
            label="Your answers"
            lead="Drop all your answers here"
            action="Choose files"
            isCompact={work !== undefined}
            onFiles={(list) => state.take(list)}
          >
            Give a zip or a folder for each question, all at once, just as you
            will hand them in. They stay on your computer.
          </FileDrop>
          <div role="status">
            {isBusy && (
              <div class="panel check-progress">
                <progress aria-label="Checking" />
                <p>Checking your answers…</p>
                <button type="button" onClick={() => state.cancel()}>
                  Cancel
                </button>
              </div>
            )}
          </div>
          {notice && <p class="notice" role="alert">{notice}</p>}
          {classFiles && (
            <div class="notice" role="alert">
              <p>This looks like a whole class's work.</p>
              <button
                type="button"
                class="primary"
                onClick={() => {
                  state.cancel();
                  checkAsClass(classFiles);
                }}
              >
                Check it as a class
              </button>
            </div>
          )}
          {work && <Answers key={checks} page={state.page} work={work} />}
        </>
      )}
    </CheckFrame>
  );
}

interface AnswersProps {
  page: PaperPageData;
  work: Work;
}

function Answers({ page, work }: AnswersProps): JSX.Element {
  const { paper } = page;
  const { answers } = work;
  const marks = useMemo(
    () => marksOf({ student: { name: "" }, answers, decisions: {} }, paper),
    [],
  );
  const [question, setQuestion] = useState(firstToSee(marks));
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), []);
  return (
    <section class="exam-answers" data-earned={marks.earned}>
      <h2 ref={heading} tabIndex={-1}>
        {`Windfall would give ${spoken(marks)}.`}
      </h2>
      <p>
        Your teacher decides the real mark, and settles whatever is undecided.
      </p>
      <QuestionTabs
        {...{ paper, answers, marks }}
        chosen={question}
        onChoose={setQuestion}
      />
      <Answer key={question} {...{ page, work, question }} />
    </section>
  );
}

function Answer(
  { page, work, question }: AnswersProps & { question: number },
): JSX.Element {
  const marked = work.answers[question];
  const own = questionPages(page)[question];
  const state = useKnown(
    own,
    () => ({
      result: marked.result,
      project: programIn(work.programs, marked),
    }),
  );
  const { notice, checked } = useStore(state);
  const note = [
    marked.choice?.doubt,
    unopenedIn(marked),
    noteOn({ student: { name: "" }, marked }),
    notice,
  ].filter(Boolean).join(" ");
  return (
    <>
      {note && <p key={note} class="notice">{note}</p>}
      <Results state={state} />
      {checked?.project && own.exercisePath && (
        <p class="empty">
          To edit this answer as you check it, give it to{" "}
          <a
            href={own.exercisePath.replace(/\?|$/, "/check$&")}
            target="_blank"
          >
            this question's own page
          </a>.
        </p>
      )}
    </>
  );
}
