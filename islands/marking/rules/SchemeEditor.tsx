import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Paper, paperPath } from "../../../checker/marking/paper.ts";
import {
  type Criterion,
  ownRow,
  readAmount,
  SCHEME_LIMITS,
  type SchemePart,
  withCriterion,
  withPart,
} from "../../../checker/marking/scheme.ts";
import { refuseOwnRow } from "../../../checker/marking/scheme_link.ts";
import { marksOf } from "../../../checker/marking/marks.ts";
import { hundredths } from "../../../engine/numbers.ts";
import { firstSentence } from "../../../engine/sentences.ts";
import { submitting } from "../../ui/gestures/submit.ts";
import { Live } from "../../ui/Live.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import { AmountInput } from "../AmountInput.tsx";
import { CopyText } from "../../ui/CopyText.tsx";
import type { PanelProps } from "../panel.ts";
import type { SavedClass } from "../saved/saved_class.ts";

export function SchemeEditor(
  { marking: { paper }, saved }: PanelProps,
): JSX.Element {
  const { outOf } = marksOf({ student: { name: "" }, decisions: {} }, paper);
  const isUsual =
    paperPath(paper) === paperPath({ ...paper, scheme: paper.usualScheme });
  const reset = (): unknown =>
    confirm("Go back to the usual scheme? Your decisions are kept.") &&
    saved.changeScheme(() => paper.usualScheme);
  return (
    <div class="scheme">
      <div class="class-toolbar">
        <h3>
          <Live text={`Out of ${outOf}`} />
        </h3>
        <CopyText
          label="Copy link with this scheme"
          text={() => location.origin + paperPath(paper, "class")}
        />
        <button type="button" disabled={isUsual} onClick={reset}>
          Back to the usual scheme
        </button>
      </div>
      <p class="empty">
        {paper.choose &&
          `Of the questions that are a choice, the first ${paper.choose} answered count. `}
        A part's marks are shared among its rules by their weights. Every total
        follows at once, and a mark that you have given keeps its proportion.
      </p>
      {paper.scheme.map((part) => (
        <Part key={part.id} {...{ part, paper, saved }} />
      ))}
      <NewRow paper={paper} saved={saved} />
    </div>
  );
}

function Part(
  { part, paper, saved }: { part: SchemePart; paper: Paper; saved: SavedClass },
): JSX.Element {
  const { id, title, marks, exercise, criteria } = part;
  const rules = paper.briefs.flatMap(({ rules }) => rules);
  const weights = criteria.reduce((sum, { weight }) => sum + weight, 0);
  const setMarks = (marks: number): void =>
    saved.changeScheme((scheme) => withPart(scheme, id, { marks }));
  const change = (rule: string, changes: Partial<Criterion>): void =>
    saved.changeScheme((scheme) => withCriterion(scheme, rule, changes));
  return (
    <section class="class-box" aria-label={title}>
      <div class="class-toolbar">
        <h4>{title}</h4>
        <AmountInput
          label={`Marks for ${title}`}
          value={marks}
          most={SCHEME_LIMITS.marks}
          onAmount={setMarks}
          restore={() => setMarks(marks)}
        />
        {criteria[0]?.id === id ? "marks, by hand" : "marks"}
        {!exercise && (
          <button
            type="button"
            aria-label={`Remove ${title}`}
            onClick={() =>
              saved.changeScheme((scheme) =>
                scheme.filter((one) => one.id !== id)
              )}
          >
            Remove
          </button>
        )}
      </div>
      {weights === 0 && (
        <p class="error">
          Every weight is 0, so this part is left out of the total.
        </p>
      )}
      <ul>
        {criteria.filter((one) => one.id !== id).map((
          { id, weight, isByHand = false, condition },
        ) => (
          <li key={id} class="scheme-rule" data-rule={id}>
            <p>
              <span class="rule-id" {...UNTRANSLATED}>{id}</span>{" "}
              <Prose
                text={firstSentence(
                  rules.find((rule) => rule.id === id)?.text ?? "",
                )}
              />{" "}
              {condition && <small>{condition.text}</small>}
            </p>
            <span>
              weight{" "}
              <AmountInput
                label={`Weight of ${id}`}
                value={weight}
                most={SCHEME_LIMITS.weight}
                onAmount={(weight) => change(id, { weight })}
                restore={() => change(id, { weight })}
              />
            </span>
            <b>
              <Live
                text={`${hundredths(marks * weight / weights || 0)} marks`}
              />
            </b>
            <Switch
              label="By hand"
              on={isByHand}
              onChange={(isByHand) => change(id, { isByHand })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function NewRow(
  { paper, saved }: { paper: Paper; saved: SavedClass },
): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  function add(form: HTMLFormElement): void {
    const given = new FormData(form);
    const title = String(given.get("title")).normalize("NFKC").trim();
    const marks = readAmount(String(given.get("marks")), SCHEME_LIMITS.marks);
    const refusal = refuseOwnRow(paper.scheme, title) ??
      (marks ? undefined : `Give it marks, up to ${SCHEME_LIMITS.marks}.`);
    setRefusal(refusal);
    if (refusal) return;
    saved.changeScheme((scheme) =>
      refuseOwnRow(scheme, title) ? scheme : [...scheme, ownRow(title, marks!)]
    );
    form.reset();
  }
  return (
    <form
      class="class-box class-toolbar"
      aria-label="A row of your own"
      {...submitting(add)}
    >
      <label>
        A row of your own{" "}
        <input
          type="text"
          name="title"
          placeholder="Names and comments"
          maxLength={SCHEME_LIMITS.title}
        />
      </label>
      <label>
        worth{" "}
        <input
          class="amount"
          type="text"
          name="marks"
          inputMode="decimal"
          autocomplete="off"
        />
      </label>
      <button type="submit">Add the row</button>
      {refusal && <p key={refusal} class="error" role="alert">{refusal}</p>}
    </form>
  );
}
