import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Unfound } from "../../../checker/result.ts";
import type { Replayer } from "../../check/replayer.ts";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { Checking } from "../checking.ts";

interface Props {
  checking: Checking;
  unfound: Unfound;
  replayer?: Replayer;
}

/** Lets the teacher say which of a form's controls a name means. The answer then serves the whole class. */
export function Pointing(
  { checking, unfound: { name, candidates }, replayer }: Props,
): JSX.Element {
  const [doing, setDoing] = useState<"checking" | "failed" | "done">();
  function choose(caption: string): void {
    setDoing("checking");
    checking.addCaption(name, caption).then(
      () => setDoing("done"),
      () => setDoing("failed"),
    );
  }
  const question = `Which of these is “${name}”?`;
  return (
    <div class="notice" role="group" aria-label={question}>
      <p key={question}>{question} Your answer serves the whole class.</p>
      {candidates.map(({ caption, replay }) => {
        const mark = (): void =>
          replayer?.showReplay("", `This is “${caption}”.`, replay, true);
        return (
          <button
            key={caption}
            type="button"
            onPointerEnter={mark}
            onFocus={mark}
            onClick={() => doing !== "checking" && choose(caption)}
            {...UNTRANSLATED}
          >
            {caption}
          </button>
        );
      })}
      {doing && (
        <small key={doing} role="status">
          {{
            checking: "Checking the undecided students again…",
            failed:
              "Some couldn't be checked again. Check your connection, and choose it once more.",
            done: "They have been checked again, and this is still undecided.",
          }[doing]}
        </small>
      )}
    </div>
  );
}
