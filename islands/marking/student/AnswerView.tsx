import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ruleIn } from "../../../checker/class/table.ts";
import { programIn } from "../../../checker/class/work.ts";
import type { Submission } from "../../../checker/marking/submission.ts";
import { PROGRAM } from "../../../checker/report.ts";
import { questionPages } from "../../check/page_data.ts";
import { ProgramPlayer } from "../../check/ProgramPlayer.tsx";
import { useKnown } from "../../check/use_known.ts";
import { useStore } from "../../player/hooks.ts";
import { CodePanel } from "../../work/CodePanel.tsx";
import { TabList } from "../../work/TabList.tsx";
import type { Checking } from "../checking.ts";
import type { Undo } from "../Deciding.tsx";
import type { ClassView } from "../saved/saved_class.ts";
import { AnswerChoice } from "./AnswerChoice.tsx";
import { MarkSheet } from "./MarkSheet.tsx";

interface Props {
  checking: Checking;
  marking: ClassView;
  submission: Submission;
  question: number;
  /** The id of the row that the teacher came for. */
  asked?: string;
  onSettled(id: string, undo: Undo): void;
}

/** One answer's program and code, beside its marks. The marks needn't wait for the program to open. */
export function AnswerView(
  { checking, marking: { paper }, submission, question, asked, onSettled }:
    Props,
): JSX.Element {
  const { saved } = checking;
  const page = questionPages(checking.page, paper)[question];
  const marked = submission.answers![question];
  const { result } = marked;
  const state = useKnown(
    page,
    async () => ({
      result,
      project: programIn(
        await saved.programsOf(submission.student.name),
        marked,
      ),
    }),
    asked,
  );
  const { checked, notice, showsCode } = useStore(state);
  const { replayer, project } = checked ?? {};
  const isCodeInFront = Boolean(showsCode || !replayer);
  useLayoutEffect(() => {
    if (replayer && ruleIn(marked, asked ?? "")?.replay) {
      replayer.showResult(result, { rule: asked, isKnown: true });
    }
  }, [asked, replayer]);
  useLayoutEffect(() => {
    if (isCodeInFront) replayer?.pause();
  }, [isCodeInFront]);

  return (
    <section
      class={`student-answer${result.name ? " has-program" : ""}`}
      aria-label="Result"
      {...checked &&
        { "data-check": checked.number, "data-status": result.status }}
    >
      {result.name && (
        <div class="student-work">
          {replayer && (
            <TabList
              label="What to look at"
              titles={["Program", "Code"]}
              chosen={Number(isCodeInFront)}
              onChoose={(tab) => state.setShowsCode(tab === 1)}
            />
          )}
          {!checked && !notice && (
            <p class="empty" role="status">Opening the program…</p>
          )}
          {notice && <p class="notice" role="alert">{notice}</p>}
          {checked && !project && (
            <p class="notice" role="alert">
              This program's code couldn't be read from the browser's storage.
            </p>
          )}
          {replayer && (
            <div hidden={isCodeInFront}>
              <ProgramPlayer
                replayer={replayer}
                name={PROGRAM.teacher}
                onInspect={checked!.showLine}
              />
            </div>
          )}
          {project && (
            <CodePanel
              state={state}
              project={project}
              isHidden={!isCodeInFront}
              isReadOnly
            />
          )}
        </div>
      )}
      <MarkSheet
        {...{
          checking,
          paper,
          page,
          submission,
          question,
          asked,
          checked,
          onSettled,
        }}
        onShow={() => state.setShowsCode(false)}
      >
        <AnswerChoice {...{ checking, submission, question }} />
      </MarkSheet>
    </section>
  );
}
