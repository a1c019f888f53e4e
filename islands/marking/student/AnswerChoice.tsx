import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isInDoubt, noteOn, unopenedIn } from "../../../checker/class/table.ts";
import { lossIn, rivalIn } from "../../../checker/marking/losses.ts";
import { rowOf, type Submission } from "../../../checker/marking/submission.ts";
import { ProgramChoice } from "../../check/ProgramChoice.tsx";
import type { Checking } from "../checking.ts";

interface Props {
  checking: Checking;
  submission: Submission;
  question: number;
}

/** Lets the teacher say which program answers the question. It is folded away unless that is in doubt. */
export function AnswerChoice(
  { checking, submission, question }: Props,
): JSX.Element {
  const row = rowOf(submission, question);
  const marked = row.marked!;
  const { programs = [], doubt, isPicked } = marked.choice ?? {};
  const [picking, setPicking] = useState<{ pick: string | null } | "failed">();
  const isPicking = typeof picking === "object";
  const current = isPicking ? picking.pick : marked.result.name;
  const { paper } = checking.saved.value;
  const loss = marked.earlier && lossIn(submission, paper);
  const note = [
    unopenedIn(marked),
    noteOn(row),
    doubt,
    rivalIn(submission, paper, question),
    loss,
  ].filter(Boolean).join(" ");

  async function choose(pick: string | null): Promise<void> {
    const own = { pick };
    setPicking(own);
    const isDone = await checking.pick(submission.student.name, question, pick);
    setPicking((now) => now !== own ? now : isDone ? undefined : "failed");
  }
  return (
    <>
      {note && <p key={note} class="notice">{note}</p>}
      <details
        class="answer-choice"
        open={isInDoubt(row) || isPicked || Boolean(loss)}
      >
        <summary>Choose another program, or none</summary>
        <ProgramChoice
          question="Which program is the answer?"
          programs={programs}
          current={current ?? undefined}
          onChoose={choose}
        >
          <button
            type="button"
            aria-pressed={(isPicked || isPicking) && !current}
            onClick={() => choose(null)}
          >
            None of them
          </button>
          {isPicking && <small role="status">Checking…</small>}
          {picking === "failed" && (
            <small class="error" role="alert">
              That couldn't be checked. Check your connection, and try again.
            </small>
          )}
        </ProgramChoice>
      </details>
    </>
  );
}
