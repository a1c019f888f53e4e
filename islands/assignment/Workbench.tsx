import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../runtime/mod.ts";
import { ProgramPlayer } from "../check/ProgramPlayer.tsx";
import type { Replayer } from "../check/replayer.ts";
import { TabList } from "../work/TabList.tsx";
import { Recorder } from "./Recorder.tsx";
import type { AuthorState } from "./state.ts";

type GameModule = typeof import("./game/GameTools.tsx");

/** The running solution, and the two ways to make rules from it. */
export function Workbench(
  { state, replayer }: { state: AuthorState; replayer: Replayer },
): JSX.Element {
  const [isGame, setIsGame] = useState(
    Boolean(state.value.review?.file?.things.length),
  );
  const [game, setGame] = useState<GameModule | "failed">();
  const [point, setPoint] = useState<Point>();
  useLayoutEffect(() => {
    if (!isGame) return setPoint(undefined);
    import("./game/GameTools.tsx").then(setGame, () => setGame("failed"));
  }, [isGame]);
  return (
    <div>
      <ProgramPlayer
        replayer={replayer}
        onPoint={isGame ? setPoint : undefined}
      />
      <TabList
        label="How to make rules"
        titles={["Record examples", "Describe a game"]}
        chosen={Number(isGame)}
        onChoose={(tab) => setIsGame(tab === 1)}
      />
      {!isGame && <Recorder state={state} replayer={replayer} />}
      {isGame && game === "failed" && (
        <p class="notice" role="alert">
          The tools for a game couldn't be loaded. Check your connection, and
          reload the page.
        </p>
      )}
      {isGame && typeof game === "object" && (
        <game.GameTools state={state} replayer={replayer} point={point} />
      )}
    </div>
  );
}
