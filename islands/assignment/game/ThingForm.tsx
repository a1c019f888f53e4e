import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { AssignmentFile } from "../../../checker/assignment/file.ts";
import type { Proposal } from "../../../checker/assignment/game/describe.ts";
import type { Thing } from "../../../checker/assignment/game/file.ts";
import { withThing } from "../../../checker/assignment/game/write.ts";
import type { Point } from "../../../runtime/mod.ts";
import type { Replayer } from "../../check/replayer.ts";
import { Live } from "../../ui/Live.tsx";
import { AddingForm, type Addition } from "../AddingForm.tsx";
import type { AuthorState } from "../state.ts";
import { Menus } from "./Menus.tsx";
import { type Picks, Sentence } from "./sentence.ts";
import { pickDescription, usualName } from "./thing_sentence.ts";
import { useOutline, usePointed } from "./use_pointed.ts";

const ADVICE = {
  waiting:
    "Play your game, pause it, and click a thing in it, such as the ball. You can also describe one with the menus.",
  looking: "Watching how that behaves…",
  failed:
    "That couldn't be watched. Check your connection, and click it again.",
  nothing: "Nothing is drawn there. Click the thing itself.",
  scenery:
    "That seems to be scenery, which no rule can be about. If it does move, pause while it is moving, or describe it with the menus.",
  found:
    "This is how it behaves. Name it, and keep only what must be true in every student's game.",
};

interface Props {
  state: AuthorState;
  replayer: Replayer;
  /** Where the teacher last clicked their paused solution. */
  point?: Point;
  onAdded(thing: Thing, proposal?: Proposal): void;
}

/** Names and describes a thing, and adds it to the file. */
export function ThingForm(
  { state, replayer, point, onAdded }: Props,
): JSX.Element {
  const [picks, setPicks] = useState<Picks>({});
  const [typed, setTyped] = useState<string>();
  const [spent, setSpent] = useState<Point>();
  const pointed = usePointed(
    state.page,
    replayer,
    point === spent ? undefined : point,
  );
  const { status = "waiting", proposal } = pointed ?? {};
  useLayoutEffect(() => setPicks({}), [proposal]);
  const sentence = new Sentence(picks);
  const description = pickDescription(sentence, proposal?.description);
  const name = typed ?? proposal?.name ?? usualName(description);
  useOutline(
    replayer,
    pointed,
    status === "scenery" ? typed ?? "scenery" : name,
  );

  function additionTo({ things }: AssignmentFile): Addition | string {
    const thing = { name: name.trim(), ...description };
    if (status === "looking") return "It is still being watched. Try again.";
    if (!thing.name) return "Give it a name first.";
    if (things.some(({ name }) => name === thing.name)) {
      return `The file already has “${thing.name}”. Give this another name, or change that one in the file.`;
    }
    return {
      text: withThing(state.text, thing),
      said: `“${thing.name}” is in the file.`,
      onAdded(): void {
        setSpent(point);
        setPicks({});
        setTyped(undefined);
        onAdded(thing, proposal);
      },
    };
  }

  return (
    <AddingForm
      state={state}
      label="Add a thing"
      action="Add the thing"
      additionTo={additionTo}
      data-thing={status}
    >
      <div class="adding-head">
        <h2>The things in your game</h2>
        <button type="button" onClick={() => replayer.playFromStart()}>
          Start again
        </button>
      </div>
      <p role="status">
        <Live text={ADVICE[status]} />
      </p>
      <label>
        Its name
        <input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          value={name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <Menus sentence={sentence} onPick={setPicks} />
    </AddingForm>
  );
}
