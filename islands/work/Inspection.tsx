// What a running program shows of its insides, at the moment that the playback bar is on.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../../runtime/mod.ts";
import type { InspectedState } from "../../workers/check/inspected.ts";
import type { Replayer } from "../check/replayer.ts";
import { Variables } from "../inspector/panels/Variables.tsx";
import { useSelection } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { TabList } from "./TabList.tsx";

interface Props {
  replayer: Replayer;
  /** Absent where the code isn't shown. */
  onInspect?(place: Place): void;
}

export function Inspection({ replayer, onInspect }: Props): JSX.Element {
  const snapshot = useSelection(replayer, (view) => view.snapshot);
  const { output, isOutputCut, setBy } = snapshot.state as InspectedState;
  const hasVariables = Object.keys(snapshot.variables).length > 0;
  // Until a tab is chosen, whatever has something to show is shown.
  const [chosen, setChosen] = useState<number>();
  const tab = chosen ?? (output || !hasVariables ? 1 : 0);

  function inspect(name: string): void {
    const place = lastSetting(name, setBy);
    if (place) onInspect!(place);
  }
  return (
    <div class="tabs inspection">
      <TabList
        label="Inside the program"
        titles={["Variables", "Console"]}
        chosen={tab}
        onChoose={setChosen}
      />
      <div
        hidden={tab !== 0}
        role="tabpanel"
        aria-label="Variables"
        tabIndex={0}
      >
        {hasVariables
          ? <Variables player={replayer} onChoose={onInspect && inspect} />
          : (
            <p class="empty">
              Variables that are declared outside any function show here.
            </p>
          )}
      </div>
      <Console output={output} isCut={isOutputCut} isHidden={tab !== 1} />
    </div>
  );
}

/** `name` is as the panel shows it: `score`, or `fish.x` for a field of an object. */
function lastSetting(
  name: string,
  setBy: Map<string, Place>,
): Place | undefined {
  const [own, field = own] = name.split(".");
  const latest = (name: string): Place | undefined =>
    [...setBy].findLast(([variable]) => variable.endsWith(`.${name}`))?.[1];
  return latest(field) ?? latest(own);
}

function Console(
  { output, isCut, isHidden }: {
    output: string;
    isCut: boolean;
    isHidden: boolean;
  },
): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // It keeps to the end, unless the reader has scrolled up.
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) box.current!.scrollTop = box.current!.scrollHeight;
  }, [output, isHidden]);
  return (
    <div
      ref={box}
      hidden={isHidden}
      role="tabpanel"
      aria-label="Console"
      tabIndex={0}
      onScroll={(
        { currentTarget: { scrollTop, scrollHeight, clientHeight } },
      ) => isAtEnd.current = scrollHeight - scrollTop - clientHeight < 8}
    >
      <p class="empty">
        <Live
          text={isCut
            ? "Earlier output isn't shown."
            : output
            ? ""
            : "What the program prints shows here."}
        />
      </p>
      <pre data-console="" {...UNTRANSLATED}>
        <Live text={output} />
      </pre>
    </div>
  );
}
