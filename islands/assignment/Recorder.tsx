import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Example,
  FILE_LIMITS,
  type FileRule,
} from "../../checker/assignment/file.ts";
import { readAssignment } from "../../checker/assignment/read.ts";
import type { Offer } from "../../checker/assignment/offers.ts";
import type { Recorded } from "../../checker/assignment/recorder.ts";
import {
  describeAction,
  describeExpectation,
} from "../../checker/assignment/words.ts";
import { withExample, withRule } from "../../checker/assignment/write.ts";
import { readAmount, SCHEME_LIMITS } from "../../checker/marking/scheme.ts";
import type { Replayer } from "../check/replayer.ts";
import { useSelection } from "../player/hooks.ts";
import { submitting } from "../ui/gestures/submit.ts";
import { Live } from "../ui/Live.tsx";
import { Switch } from "../ui/Switch.tsx";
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
      { isByHand },
    ) => !isByHand) ?? [];
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const [chosen, setChosen] = useState(NEW_RULE);
  const [said, setSaid] = useState<{ text: string; isError?: boolean }>();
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
  function add(form: HTMLFormElement): void {
    const refuse = (text: string): void => setSaid({ text, isError: true });
    const { file } = readAssignment(state.text);
    if (!file) return refuse("The file has an error, so mend that first.");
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
    if (refusal) return refuse(refusal);
    const index = file.rules.findIndex(({ id }) => id === target);
    const id = index >= 0 ? target : nextId(file.rules);
    if (index >= 0) state.edit(withExample(state.text, index, example!));
    else {
      const [says, marksText, hint] = ["says", "marks", "hint"].map((name) =>
        String(new FormData(form).get(name)).trim()
      );
      const marks = readAmount(marksText, SCHEME_LIMITS.marks);
      if (!says) return refuse("Write the rule's sentence first.");
      if (marks === undefined) {
        return refuse(`Give it marks from 0 to ${SCHEME_LIMITS.marks}.`);
      }
      state.edit(withRule(state.text, { id, says, marks, hint }, example));
      for (
        const box of form.querySelectorAll<HTMLInputElement>("input[type=text]")
      ) box.value = box.defaultValue;
    }
    setChosen(example ? id : NEW_RULE);
    setSaid({
      text: example
        ? `${id} has that example. Play another for it, or choose a new rule.`
        : `${id} is in the file.`,
    });
    if (example) startAgain();
  }

  return (
    <form
      class="recorder"
      aria-label="Record an example"
      data-recorded={isBehind ? undefined : actions.length}
      {...submitting(add)}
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
              later, wait and press Pause.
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
      <div
        class="recorder-rule"
        hidden={target !== NEW_RULE && target !== BY_HAND}
      >
        <label>
          The rule says{" "}
          <input
            type="text"
            name="says"
            autocomplete="off"
            placeholder="Calculate shows the total."
          />
        </label>
        <label>
          Marks{" "}
          <input
            type="text"
            name="marks"
            inputMode="decimal"
            autocomplete="off"
            defaultValue="1"
          />
        </label>
        <label>
          A hint, if it is broken{" "}
          <input type="text" name="hint" autocomplete="off" />
        </label>
      </div>
      <div class="recorder-end">
        <button type="submit" class="primary">Add to the file</button>
        <p role="status" class={said?.isError ? "error" : "empty"}>
          <Live text={said?.text ?? ""} />
        </p>
      </div>
    </form>
  );
}

function refuseExample({ actions, expectations }: Example): string | undefined {
  if (expectations.length === 0) {
    return "Tick something to expect. What no words show, such as a colour, is for a rule that you mark by hand.";
  }
  if (actions.length > FILE_LIMITS.actions) {
    return `An example can have up to ${FILE_LIMITS.actions} actions. Start again, and do less.`;
  }
}

/** It goes on with the letters that the file's ids have. */
function nextId(rules: FileRule[]): string {
  const letters = /^\p{L}{1,4}/u.exec(rules.at(-1)?.id ?? "")?.[0] ?? "R";
  let number = rules.length + 1;
  while (
    rules.some(({ id }) =>
      id.toLowerCase() === `${letters}${number}`.toLowerCase()
    )
  ) number++;
  return letters + number;
}
