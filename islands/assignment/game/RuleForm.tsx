import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AssignmentFile } from "../../../checker/assignment/file.ts";
import type { Thing } from "../../../checker/assignment/game/file.ts";
import { describeGameRule } from "../../../checker/assignment/game/words.ts";
import { withGameRule } from "../../../checker/assignment/game/write.ts";
import { withRule } from "../../../checker/assignment/write.ts";
import { AddingForm, type Addition } from "../AddingForm.tsx";
import {
  BLANK_FIELDS,
  type Fields,
  newRuleOf,
  RuleFields,
} from "../RuleFields.tsx";
import type { AuthorState } from "../state.ts";
import { Menus } from "./Menus.tsx";
import { pickRule, type Steering } from "./rule_sentence.ts";
import { type Picks, Sentence } from "./sentence.ts";

interface Props {
  state: AuthorState;
  things: Thing[];
  steering: Steering;
  picks: Picks;
  onPick(picks: Picks): void;
}

/** Builds a rule from menus, and adds it to the file. */
export function RuleForm(
  { state, things, steering, picks, onPick }: Props,
): JSX.Element {
  const [typed, setTyped] = useState<Partial<Fields>>({});
  const sentence = new Sentence(picks);
  const game = pickRule(sentence, things, steering);
  // The sentence follows the menus until the teacher writes their own.
  const fields = {
    ...BLANK_FIELDS,
    ...game && { says: describeGameRule(game, things) },
    ...typed,
  };

  function additionTo({ rules }: AssignmentFile): Addition | string {
    const rule = newRuleOf(fields, rules);
    if (typeof rule === "string") return rule;
    return {
      text: game
        ? withGameRule(state.text, rule, game)
        : withRule(state.text, rule),
      said: `${rule.id} is in the file.`,
      onAdded: () => setTyped({}),
    };
  }

  return (
    <AddingForm
      state={state}
      label="Add a rule"
      action="Add the rule"
      additionTo={additionTo}
    >
      <h2>The rules of your game</h2>
      {things.length === 0 && (
        <p class="empty">Add a thing, and rules about it are offered here.</p>
      )}
      <Menus sentence={sentence} onPick={onPick} />
      <RuleFields
        fields={fields}
        sample="The game looks tidy."
        onInput={(change) => setTyped({ ...typed, ...change })}
      />
    </AddingForm>
  );
}
