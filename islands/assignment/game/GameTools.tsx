// Where a teacher makes a game's file by pointing. The page loads this only when it is wanted.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../runtime/mod.ts";
import type { Replayer } from "../../check/replayer.ts";
import { useSelection } from "../../player/hooks.ts";
import type { AuthorState } from "../state.ts";
import { OwnVerdicts } from "./OwnVerdicts.tsx";
import { type Steering, steeringPicks } from "./rule_sentence.ts";
import { RuleForm } from "./RuleForm.tsx";
import type { Picks } from "./sentence.ts";
import { ThingForm } from "./ThingForm.tsx";

export function GameTools(
  { state, replayer, point }: {
    state: AuthorState;
    replayer: Replayer;
    point?: Point;
  },
): JSX.Element {
  const review = useSelection(state, () => state.value.review);
  const [steering, setSteering] = useState<Steering>(new Map());
  const [picks, setPicks] = useState<Picks>({});
  return (
    <>
      <ThingForm
        {...{ state, replayer, point }}
        onAdded={({ name }, proposal) => {
          if (!proposal?.controls.length) return;
          setSteering(new Map(steering).set(name, proposal.controls));
          setPicks(steeringPicks(name));
        }}
      />
      <RuleForm
        {...{ state, steering, picks }}
        things={review?.file?.things ?? []}
        onPick={setPicks}
      />
      {review && <OwnVerdicts {...{ state, review }} />}
    </>
  );
}
