import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { noteOn, type Row, unopenedIn } from "../../../checker/class/table.ts";
import { useStore } from "../../player/hooks.ts";
import { Live } from "../../ui/Live.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import { ProgramChoice } from "../ProgramChoice.tsx";
import { Results } from "../Results.tsx";
import type { ClassState, Opened } from "./state.ts";

interface Props {
  state: ClassState;
  rows: Row[];
  opened: Opened;
}

/** One student's results, as that student would see them. */
export function StudentView(
  { state, rows, opened: { index, rule } }: Props,
): JSX.Element {
  const { progress, notice, checked } = useStore(state.student);
  const { picking } = useStore(state);
  const { student } = rows[index];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus();
    heading.current!.closest("div")!.scrollIntoView();
  }, []);
  const step = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      aria-label={`${label} student`}
      aria-disabled={!rows[to]?.marked}
      onClick={() => rows[to]?.marked && state.open({ index: to, rule })}
    >
      {label}
    </button>
  );
  const marked = rows[index].marked!;
  const { programs = [], doubt, isPicked } = marked.choice ?? {};
  const note = [unopenedIn(marked), noteOn(rows[index]), doubt]
    .filter(Boolean).join(" ");
  const isPicking = picking?.student === student;
  const current = isPicking ? picking.pick : marked.result.name;
  const isBusy = isPicking || progress !== undefined;
  const canPick = programs.length > 1 ||
    programs.length > 0 && (doubt || isPicked || !marked.result.name);
  return (
    <div class="class-student">
      <header class="class-toolbar">
        <button
          type="button"
          onClick={({ detail }) => detail < 2 && history.back()}
        >
          <span aria-hidden="true">←</span> Back to the table
        </button>
        <h2 ref={heading} tabIndex={-1} aria-live="polite" {...UNTRANSLATED}>
          {student.name} {student.isLate && <small>late</small>}
        </h2>
        {step("Previous", index - 1)}
        {step("Next", index + 1)}
      </header>
      {note && <p key={note} class="notice">{note}</p>}
      {canPick && (
        <ProgramChoice
          question="Which program is the answer?"
          programs={programs}
          current={current ?? undefined}
          onChoose={(name) => state.pick(name)}
        >
          <button
            type="button"
            aria-pressed={(isPicked || isPicking) && !current}
            onClick={() => state.pick(null)}
          >
            None of them
          </button>
        </ProgramChoice>
      )}
      <p class="empty" role="status">
        <Live text={isBusy ? "Opening the program…" : ""} />
      </p>
      {notice && <p key={notice} class="notice" role="alert">{notice}</p>}
      {checked && !isBusy && (
        <Results key={checked.number} state={state.student} />
      )}
    </div>
  );
}
