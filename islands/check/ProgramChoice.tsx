import type { ComponentChildren, JSX } from "preact";
import { UNTRANSLATED } from "../ui/untranslated.ts";

interface Props {
  question: string;
  programs: string[];
  /** The one whose result is on show. */
  current?: string;
  onChoose(program: string): void;
  /** Buttons for any other answers. */
  children?: ComponentChildren;
}

/** Lets a person overrule our choice among the programs that were handed in. */
export function ProgramChoice(
  { question, programs, current, onChoose, children }: Props,
): JSX.Element {
  return (
    <div class="panel check-choice" role="group" aria-label={question}>
      <p key={question}>{question}</p>
      {programs.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === current}
          onClick={() => onChoose(name)}
          {...UNTRANSLATED}
        >
          {name}
        </button>
      ))}
      {children}
    </div>
  );
}
