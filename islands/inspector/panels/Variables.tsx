import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Canvas } from "../../../engine/exercise.ts";
import {
  type Game,
  type Scalar,
  TICKS_PER_SECOND,
  type Variables as Values,
} from "../../../engine/game.ts";
import type { Snapshot } from "../../../engine/session.ts";
import { useSelection } from "../../player/hooks.ts";
import { ArrayTable } from "./ArrayTable.tsx";
import type { AnyPlayer } from "../../player/player.ts";
import { Live } from "../../ui/Live.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

interface Props extends Pick<Canvas, "rowArea">, Pick<Game, "rowKey"> {
  player: AnyPlayer;
  /** With this, each name is a button. */
  onChoose?(name: string): void;
}

export function Variables(
  { player, rowArea, rowKey, onChoose }: Props,
): JSX.Element {
  const snapshot = useSelection(player, (view) => view.snapshot);
  const { variables } = snapshot;
  const before = useEarlierValues(snapshot);
  const [scalars, arrays] = [false, true].map((wanted) =>
    Object.keys(variables).filter((name) =>
      Array.isArray(variables[name]) === wanted
    )
  );
  const onPoint = rowArea &&
    ((index?: number): void =>
      player.setLook({
        marked: index === undefined
          ? undefined
          : rowArea(snapshot.state, index),
      }));

  return (
    <section
      class="panel"
      id="variables"
      aria-labelledby="variables-heading"
      data-keys="after-pointer"
    >
      <h2 id="variables-heading">Variables</h2>
      <dl class="variables" {...UNTRANSLATED}>
        {scalars.map((name) => (
          <Row
            key={name}
            name={name}
            value={variables[name] as Scalar}
            old={before[name] as Scalar}
            onChoose={onChoose}
          />
        ))}
      </dl>
      {arrays.map((name) => (
        <span key={name} data-var={name} {...UNTRANSLATED} hidden>
          <Live text={JSON.stringify(variables[name])} />
        </span>
      ))}
      {inParallel(arrays, variables).map((names) => (
        <ArrayTable
          key={String(names)}
          names={names}
          rowKey={rowKey}
          now={variables}
          before={before}
          onPoint={onPoint}
        />
      ))}
    </section>
  );
}

/** Arrays of plain values that are equally long share a table. Each array of records has its own. */
function inParallel(names: string[], variables: Values): string[][] {
  const tables = new Map<string | number, string[]>();
  for (const name of names) {
    const items = variables[name] as unknown[];
    const table = typeof items[0] === "object" ? name : items.length;
    tables.set(table, [...tables.get(table) ?? [], name]);
  }
  return [...tables.values()];
}

function Row(
  { name, value, old, onChoose }:
    & { name: string; value: Scalar; old?: Scalar }
    & Pick<Props, "onChoose">,
): JSX.Element {
  const hasChanged = old !== undefined && old !== value;
  return (
    <div class={hasChanged ? "changed" : undefined}>
      <dt>
        {onChoose
          ? (
            <button
              type="button"
              title="Show the line that last set it"
              onClick={() => onChoose(name)}
            >
              {name}
            </button>
          )
          : name}
      </dt>
      <dd>
        {hasChanged && <span class="old" key={String(old)}>{`${old} →`}</span>}
        <span key="value" data-var={name}>
          <Live text={String(value)} />
        </span>
      </dd>
    </div>
  );
}

/**
 * While the game stands still, returns the values one step ago. While it runs, returns the old
 * values of what changed in the last second. Values that change at every snapshot are left out,
 * since their old value would be several steps old.
 */
function useEarlierValues(snapshot: Snapshot): Values {
  const { variables, before, position, running } = snapshot;
  const changes =
    useRef(new Map<string, { old?: Values[string]; at: number }>()).current;
  const last = useRef(snapshot);
  const isSameRun = !snapshot.example === !last.current.example &&
    position >= last.current.position;
  if (!running || !isSameRun) changes.clear();
  else if (snapshot !== last.current) {
    for (const [name, old] of Object.entries(last.current.variables)) {
      if (JSON.stringify(old) === JSON.stringify(variables[name])) continue;
      const isContinuous = snapshot.ticks > 0 &&
        changes.get(name)?.at === last.current.position;
      changes.set(name, { old: isContinuous ? undefined : old, at: position });
    }
  }
  last.current = snapshot;
  // In a game with no clock, each step is a whole action.
  const recentSteps = snapshot.ticks > 0 ? TICKS_PER_SECOND : 1;
  const recent = [...changes].flatMap(([name, { old, at }]) =>
    old !== undefined && at <= position && position - at < recentSteps
      ? [[name, old]]
      : []
  );
  return before ?? Object.fromEntries(recent);
}
