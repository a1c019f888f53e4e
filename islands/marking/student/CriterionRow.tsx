import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SIGNS } from "../../../checker/class/table.ts";
import type { CriterionMark } from "../../../checker/marking/marks.ts";
import { standingOf } from "../../../checker/result.ts";
import { hundredths } from "../../../engine/numbers.ts";
import { firstSentence } from "../../../engine/sentences.ts";
import { ShowMe } from "../../check/cards.tsx";
import type { CheckPageData } from "../../check/page_data.ts";
import { RuleId } from "../../check/RuleId.tsx";
import { SourceLines } from "../../check/SourceLines.tsx";
import type { Checked } from "../../check/state.ts";
import { Live } from "../../ui/Live.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { Deciding, type Undo } from "../Deciding.tsx";
import type { SavedClass } from "../saved/saved_class.ts";
import { Review } from "./Review.tsx";

interface Props {
  saved: SavedClass;
  name: string;
  page: CheckPageData;
  mark: CriterionMark;
  /** Otherwise it is a whole part, whose heading names it. */
  isRule: boolean;
  checked?: Checked;
  onSettled(undo: Undo): void;
}

/** A rule with the checker's verdict, which stays in view whatever the teacher decides. */
export function CriterionRow(
  { saved, name, page, mark, isRule, checked, onSettled }: Props,
): JSX.Element {
  const { id, text, worth, rule, suggestion, decision, earned } = mark;
  const label = isRule ? id : text;
  const standing = rule && standingOf(rule);
  const isDecided = decision?.share !== undefined && !decision.isOutdated;
  const [isNoting, setNoting] = useState(false);
  const noteBox = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (isNoting) noteBox.current!.focus();
  }, [isNoting]);
  const hasNote = isNoting || Boolean(decision?.note);

  return (
    <Deciding
      {...{ saved, label, worth, onSettled }}
      rows={[{ name, criteria: [mark] }]}
      attributes={{
        class: `criterion${
          earned === undefined ? " open" : earned < worth ? " short" : ""
        }`,
        "data-row": id,
        "data-rule": id,
        "data-verdict": rule?.verdict,
      }}
      beside={
        <>
          {!hasNote && (
            <button
              type="button"
              aria-label={`Add a note on ${label}`}
              onClick={() => setNoting(true)}
            >
              Note
            </button>
          )}
          {rule?.replay && checked && (
            <ShowMe
              captionId={`${id}-message`}
              rule={id}
              caption={rule.message}
              replay={rule.replay}
              checked={checked}
            />
          )}
        </>
      }
      below={
        <>
          {isDecided && suggestion.share !== undefined && (
            <small>
              <Live
                text={`The mark is yours. The checker gave ${
                  hundredths(suggestion.share * worth)
                }.`}
              />
            </small>
          )}
          {decision?.isOutdated && (
            <Review {...{ saved, name }} ids={[id]}>
              {decision.share === undefined
                ? "You wrote this note"
                : `You gave this ${hundredths(decision.share * worth)}`}
            </Review>
          )}
          {hasNote && (
            <textarea
              ref={noteBox}
              rows={2}
              aria-label={`Note on ${label}`}
              placeholder="A note for the student"
              value={decision?.note ?? ""}
              onFocus={() => setNoting(true)}
              onInput={({ currentTarget: { value } }) =>
                saved.decide(
                  [{ name, ids: [id] }],
                  (before) => ({ ...before, note: value }),
                )}
            />
          )}
        </>
      }
    >
      {isRule && (
        <p id={`${id}-message`} class="criterion-message">
          {standing && (
            <b
              class={`sign ${standing}`}
              role="img"
              aria-label={standing}
              title={standing}
            >
              {SIGNS[standing]}
            </b>
          )} <RuleId id={id} page={page} />{" "}
          <Prose text={rule?.message ?? firstSentence(text)} />
        </p>
      )}
      {rule?.verdict === "broken" && (
        <small>
          The rule: <Prose text={firstSentence(text)} />
        </small>
      )}
      {suggestion.reason && !suggestion.isOfProgram && (
        <small>
          <Live text={suggestion.reason} />
        </small>
      )}
      {rule?.verdict === "broken" && checked && (
        <SourceLines places={rule.places ?? []} checked={checked} />
      )}
    </Deciding>
  );
}
