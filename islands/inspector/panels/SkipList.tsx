import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Exercise } from "../../../engine/exercise.ts";
import type { Variant } from "../../../engine/links.ts";
import { firstSentence } from "../../../engine/sentences.ts";
import { Live } from "../../ui/Live.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

interface Props {
  exercise: Exercise;
  variant: Variant;
  /** The ids that are ticked but not applied, with commas between them. */
  draft?: string;
}

/** The settings form's boxes for `skip`. */
export function SkipList(
  { exercise, variant: { settings, skip = [] }, draft }: Props,
): JSX.Element {
  const ticked = draft?.split(",") ?? skip;
  // No course requires a ruling, so one is listed only if the link names it.
  const rules = useMemo(
    () =>
      exercise.rules(settings).filter(({ id, source }) =>
        source !== "ruling" || skip.includes(id)
      ),
    [settings],
  );
  return (
    <details class="skip-list">
      <summary>
        Rules that this course doesn't require:{" "}
        <Live text={ticked.join(", ") || "none"} />
      </summary>
      <p class="empty">
        Tick a rule to leave it out of the handout and of Check my program. The
        exercise on this page still follows it.
      </p>
      {rules.map(({ id, text }) => (
        <div key={id} class="skip-rule">
          <label class="switch rule-id" {...UNTRANSLATED}>
            <input
              type="checkbox"
              name="skip"
              value={id}
              checked={ticked.includes(id)}
              aria-describedby={`skip-${id}`}
            />
            {id}
          </label>
          <p id={`skip-${id}`}>
            <Prose text={firstSentence(text)} />
          </p>
        </div>
      ))}
    </details>
  );
}
