import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { marksOf, spoken } from "../../../checker/marking/marks.ts";
import { isExam } from "../../../checker/marking/paper.ts";
import type { Submission } from "../../../checker/marking/submission.ts";
import { firstToSee, QuestionTabs } from "../../check/QuestionTabs.tsx";
import { hasModifier, keyOf } from "../../ui/gestures/keys.ts";
import { Live } from "../../ui/Live.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { Checking } from "../checking.ts";
import { isTyping, type Undo } from "../Deciding.tsx";
import type { Stop } from "../place.ts";
import type { ClassView } from "../saved/saved_class.ts";
import type { MarkingState } from "../state.ts";
import { AnswerView } from "./AnswerView.tsx";

interface Props {
  state: MarkingState;
  checking: Checking;
  marking: ClassView;
  submission: Submission;
  stop: Stop;
  /** Called when a mark leads away from its case, with the way to take it back and return. */
  onLeadingOn(undo: Undo): void;
}

/** One student's work and marks, with the way on to the next. */
export function StudentView(
  { state, checking, marking, submission, stop, onLeadingOn }: Props,
): JSX.Element {
  const { paper, submissions } = marking;
  const { student: { name, isLate }, answers } = submission;
  const marks = marksOf(submission, paper);
  // It mustn't change as the teacher decides.
  const first = useMemo(() => firstToSee(marks), [name]);
  const asked = paper.scheme.find(({ criteria }) =>
    criteria.some(({ id }) => id === stop.id)
  )?.exercise;
  const owner = paper.briefs.findIndex(({ slug }) => slug === asked);
  const question = stop.question ?? (owner >= 0 ? owner : first);
  const { result } = answers![question];
  // A result that another tab has only stored again is a new object, and shouldn't reopen the program.
  const version = useMemo(() => JSON.stringify(result), [result]);

  const { tour } = state.value;
  const at =
    tour?.findIndex((one) => one.name === name && one.id === stop.id) ?? -1;
  function neighbour(step: number): Stop | undefined {
    if (at >= 0) return tour![at + step];
    const { student, answers } =
      submissions[submissions.indexOf(submission) + step] ?? {};
    return answers && { name: student!.name, id: stop.id };
  }
  function go(step: number): void {
    const to = neighbour(step);
    if (to) state.open(to);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const isOurs = (event.target as Element).closest(
      ".class-toolbar, .mark-sheet",
    );
    if (event.key === "ArrowDown" && event.target === heading.current) {
      event.preventDefault();
      document.querySelector<HTMLElement>(".mark-sheet [data-deciding]")
        ?.focus();
    }
    const step = { n: 1, p: -1 }[keyOf(event).toLowerCase()];
    if (step && isOurs && !hasModifier(event) && !isTyping(event)) go(step);
  }
  /** On a tour, a decision by key leads on, and the last leads back to the class. */
  function onSettled(id: string, undo: Undo): void {
    if (at < 0 || id !== stop.id) return;
    onLeadingOn(() => {
      undo();
      state.open(stop, tour);
    });
    if (neighbour(1)) go(1);
    else history.back();
  }

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.closest(".mark-sheet")) return;
    if (!document.activeElement?.closest(".class-student")) {
      heading.current!.focus({ preventScroll: true });
    }
    if (!stop.id) heading.current!.closest(".class-student")!.scrollIntoView();
  }, [name, version]);

  const stepper = (label: string, step: number): JSX.Element => (
    <button
      type="button"
      aria-label={`${label} student`}
      aria-disabled={!neighbour(step)}
      onClick={({ detail, currentTarget }) => {
        // After a click, the keys go to the row that it leads to.
        if (detail > 0 && neighbour(step)?.id) currentTarget.blur();
        go(step);
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="class-student" onKeyDown={onKeyDown}>
      <header class="class-toolbar">
        <button
          type="button"
          aria-label="Back to the class"
          onClick={({ detail }) => detail < 2 && history.back()}
        >
          <span aria-hidden="true">←</span> Back
        </button>
        <h2 ref={heading} tabIndex={-1} aria-live="polite" {...UNTRANSLATED}>
          {name} {isLate && <small>late</small>}
        </h2>
        <p class="student-total" role="status" data-total={marks.total}>
          <Live text={spoken(marks)} />
        </p>
        {at >= 0 && (
          <small>
            <Live text={`Case ${at + 1} of ${tour!.length}`} />
          </small>
        )}
        {stepper("Previous", -1)}
        {stepper("Next", 1)}
      </header>
      {isExam(paper) && (
        <QuestionTabs
          {...{ paper, marks }}
          answers={answers!}
          chosen={question}
          onChoose={(chosen) =>
            chosen !== question && state.open({ ...stop, question: chosen })}
        />
      )}
      <AnswerView
        key={`${name} ${question} ${version}`}
        {...{ checking, marking, submission, question, onSettled }}
        asked={stop.id}
      />
    </div>
  );
}
