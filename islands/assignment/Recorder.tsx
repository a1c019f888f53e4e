import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type AssignmentFile,
  type Example,
  FILE_LIMITS,
} from "../../checker/assignment/file.ts";
import type { Offer } from "../../checker/assignment/offers.ts";
import type { Recorded } from "../../checker/assignment/recorder.ts";
import {
  describeAction,
  describeExpectation,
} from "../../checker/assignment/words.ts";
import { withExample, withRule } from "../../checker/assignment/write.ts";
import type { Replayer } from "../check/replayer.ts";
import { useSelection } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import { Switch } from "../ui/Switch.tsx";
import { AddingForm, type Addition } from "./AddingForm.tsx";
import { BLANK_FIELDS, newRuleOf, RuleFields } from "./RuleFields.tsx";
import type { AuthorState } from "./state.ts";
import { useRecorded } from "./use_recorded.ts";

/** Where an example goes, if not to the rule with an id. */
const [NEW_RULE, BY_HAND] = [" new", " by hand"];

/** Shows what the teacher did and what came of it, and adds that to the file as an example. */
export function Recorder(
  { state, replayer }: { state: AuthorState; replayer: Replayer },
): JSX.Element {
  const { recorded, isBehind } = useRecorded(state.page, replayer);
  const rules =
    useSelection(state, () => state.value.review?.file?.rules)?.filter((
      { examples },
    ) => examples.length > 0) ?? [];
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const [chosen, setChosen] = useState(NEW_RULE);
  const [fields, setFields] = useState(BLANK_FIELDS);
  const { actions = [], offers = [], problem } = typeof recorded === "object"
    ? recorded
    : {} as Partial<Recorded>;
  const target = chosen === BY_HAND || rules.some(({ id }) => id === chosen)
    ? chosen
    : NEW_RULE;
  const isTicked = (
    { expectation, isLikely }: Offer,
  ): boolean => ticks.get(describeExpectation(expectation)) ?? isLikely;

  function startAgain(): void {
    setTicks(new Map());
    replayer.playFromStart();
  }
  function additionTo(file: AssignmentFile): Addition | string {
    const example = target === BY_HAND ? undefined : {
      actions,
      expectations: offers.filter(isTicked).map(({ expectation }) =>
        expectation
      ),
    };
    const refusal = example &&
      (isBehind
        ? "Your last step is still being read. Try again."
        : problem ?? refuseExample(example));
    if (refusal) return refusal;
    const addition = (id: string, text: string): Addition => ({
      text,
      said: example
        ? `${id} has that example. Play another for it, or choose a new rule.`
        : `${id} is in the file.`,
      onAdded(): void {
        setChosen(example ? id : NEW_RULE);
        if (id !== target) setFields(BLANK_FIELDS);
        if (example) startAgain();
      },
    });
    const index = file.rules.findIndex(({ id }) => id === target);
    if (index >= 0) {
      return addition(target, withExample(state.text, index, example!));
    }
    const rule = newRuleOf(fields, file.rules);
    return typeof rule === "string"
      ? rule
      : addition(rule.id, withRule(state.text, rule, example));
  }

  return (
    <AddingForm
      state={state}
      label="Record an example"
      action="Add to the file"
      additionTo={additionTo}
      data-recorded={isBehind ? undefined : actions.length}
    >
      <div class="recorder-lists" hidden={target === BY_HAND}>
        <section>
          <h2>What you did</h2>
          {actions.length === 0 && (
            <p class="empty">Use your program as a marker would.</p>
          )}
          <ol>
            {actions.map((action, index) => (
              <li key={index}>
                <Live text={describeAction(action)} />
              </li>
            ))}
          </ol>
          {actions.length > 0 && (
            <button type="button" onClick={startAgain}>Start again</button>
          )}
        </section>
        <fieldset>
          <legend>
            <h2>What to expect</h2>
          </legend>
          {offers.length === 0 && (
            <p class="empty">
              Any words or numbers that change are offered here. If they come
              later, wait and press Pause. For things that move, choose
              “Describe a game”.
            </p>
          )}
          {offers.map((offer) => {
            const label = describeExpectation(offer.expectation);
            return (
              <Switch
                key={label}
                label={label}
                on={isTicked(offer)}
                onChange={(on) => setTicks(new Map(ticks).set(label, on))}
              />
            );
          })}
          {[...new Set(offers.flatMap(({ note }) => note ?? []))].map((
            note,
          ) => <p key={note} class="empty">{note}</p>)}
        </fieldset>
      </div>
      {recorded === "failed" && (
        <p class="notice" role="alert">
          Your play couldn't be read. Check your connection, and start again.
        </p>
      )}
      <label>
        Add it to
        <select
          value={target}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        >
          <option value={NEW_RULE}>A new rule</option>
          {rules.map(({ id, says }) => (
            <option key={id} value={id}>{`${id}: ${says}`}</option>
          ))}
          <option value={BY_HAND}>A new rule that I mark by hand</option>
        </select>
      </label>
      {(target === NEW_RULE || target === BY_HAND) && (
        <RuleFields
          fields={fields}
          sample="Calculate shows the total."
          onInput={(typed) => setFields({ ...fields, ...typed })}
        />
      )}
    </AddingForm>
  );
}

function refuseExample({ actions, expectations }: Example): string | undefined {
  if (expectations.length === 0) {
    return "Tick something to expect. What no words show, such as a colour, is for a rule that you mark by hand. For movement, choose “Describe a game”.";
  }
  if (actions.length > FILE_LIMITS.actions) {
    return `An example can have up to ${FILE_LIMITS.actions} actions. Start again, and do less.`;
  }
}
