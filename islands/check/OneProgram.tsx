import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { useStore } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { Intake } from "./Intake.tsx";
import { ProgramChoice } from "./ProgramChoice.tsx";
import { Results } from "./Results.tsx";
import type { CheckState } from "./state.ts";

const LANGUAGES = { processing: "Processing", csharp: "C#" };

interface Props {
  state: CheckState;
  checkAsClass(files: GivenFile[]): void;
}

export function OneProgram({ state, checkAsClass }: Props): JSX.Element {
  const { progress, choice, notice, checked } = useStore(state);
  // The last result is kept, so that cancelling brings it back.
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
        isCompact={checked !== undefined}
      />
      <div role="status">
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
      {notice && <p key={notice} class="notice" role="alert">{notice}</p>}
      {choice && (
        <section class="panel check-choice" aria-labelledby="choice-heading">
          <h2 id="choice-heading">
            <Live
              text={choice.projects.length > 0
                ? "There are several programs here. Which one should we check?"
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
          {choice.files && (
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
      {checked && (
        <Results
          key={checked.number}
          state={state}
          checked={checked}
          isStale={isBusy}
        />
      )}
    </>
  );
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}
