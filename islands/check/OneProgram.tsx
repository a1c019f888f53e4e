import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { useStore } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import { OwnTab } from "../ui/OwnTab.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { SANDBOXED } from "./checker_worker.ts";
import { Intake } from "./Intake.tsx";
import type { RunPageData } from "./page_data.ts";
import { ProgramChoice } from "./ProgramChoice.tsx";
import type { CheckState } from "./state.ts";

const LANGUAGES = { processing: "Processing", csharp: "C#" };

interface Props {
  state: CheckState<RunPageData>;
  checkAsClass?(files: GivenFile[]): void;
  /** What is shown of the program once there is one. */
  children: ComponentChildren;
}

/** Takes one program in, and asks which is meant if there are several. */
export function OneProgram(
  { state, checkAsClass, children }: Props,
): JSX.Element {
  const { progress, choice, notice, checked } = useStore(state);
  const { project, notice: draftNotice } = useStore(state.draft);
  const isBusy = progress !== undefined || choice !== undefined;
  const fileInput = useRef<HTMLInputElement>(null);
  function cancel(): void {
    state.cancel();
    fileInput.current!.focus();
  }
  return (
    <>
      <Intake
        state={state}
        input={fileInput}
        isCompact={checked !== undefined || project !== undefined}
      />
      <div role="status">
        {draftNotice && <p key={draftNotice} class="notice">{draftNotice}</p>}
        {progress && (
          <div class="panel check-progress">
            <progress aria-label="Checking" value={progress.fraction} />
            <p>
              <Live text={`${progress.doing}…`} />
            </p>
            <button type="button" onClick={cancel}>Cancel</button>
          </div>
        )}
      </div>
      {notice && (
        <div key={notice} class="notice" role="alert">
          <p>{notice}</p>
          {notice === SANDBOXED && <OwnTab />}
        </div>
      )}
      {choice && (
        <section class="panel check-choice" aria-labelledby="choice-heading">
          <h2 id="choice-heading">
            <Live
              text={choice.projects.length > 0
                ? "There are several programs here. Which one do you mean?"
                : "This looks like a whole class's work."}
            />
          </h2>
          {choice.projects.map((project, index) => (
            <button
              key={project.name}
              type="button"
              ref={index === 0 ? focusOnce : undefined}
              onClick={() => state.check(choice.source, { project })}
            >
              <b {...UNTRANSLATED}>{project.name}</b>{" "}
              <small>{LANGUAGES[project.language]}</small>
            </button>
          ))}
          {choice.files && checkAsClass && (
            <button
              type="button"
              {...choice.projects.length === 0 &&
                { class: "primary", ref: focusOnce }}
              onClick={() => checkAsClass(choice.files!)}
            >
              Check it as a class
            </button>
          )}
          <button
            type="button"
            onClick={() =>
              state.cancel()}
          >
            Cancel
          </button>
        </section>
      )}
      {checked?.programs && checked.programs.length > 1 && !isBusy && (
        <ProgramChoice
          question="Is this the program that you meant?"
          programs={checked.programs}
          current={checked.result.name}
          onChoose={(preferred) => state.check(checked.source, { preferred })}
        />
      )}
      {children}
    </>
  );
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}
