import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Scalar, Variables } from "../../../engine/game.ts";
import { clamp } from "../../../engine/numbers.ts";

type Row = Record<string, Scalar>;

interface Props {
  names: string[];
  now: Variables;
  before: Variables;
  /** Told which row the pointer or the arrow keys are on. */
  onPoint?(index?: number): void;
}

/** Parallel arrays, or one array of records, as a table with a row for each index. */
export function ArrayTable(
  { names, now, before, onPoint }: Props,
): JSX.Element {
  const [pointed, setPointed] = useState<number>();
  const rows = toRows(names, now);
  const oldRows = toRows(names, { ...now, ...before });
  const signature = JSON.stringify([rows, oldRows, pointed]);
  // Again on each change, so that the mark follows a thing that moves.
  useLayoutEffect(() => {
    if (pointed === undefined) return;
    onPoint?.(pointed);
    return () => onPoint?.(undefined);
  }, [signature]);

  function onKeyDown(event: KeyboardEvent): void {
    const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!change || !onPoint || rows.length === 0) return;
    event.preventDefault();
    const index = clamp((pointed ?? -1) + change, 0, rows.length - 1);
    setPointed(index);
    (event.currentTarget as HTMLElement).querySelector("tbody")!.rows[index]
      .scrollIntoView({ block: "nearest" });
  }

  // Hundreds of rows may stay the same for seconds on end, while snapshots keep coming.
  const table = useMemo(() => {
    if (rows.length === 0) {
      return (
        <p class="empty">
          <code>{names.join(", ")}</code>: empty
        </p>
      );
    }
    const columns = Object.keys(rows[0]);
    // Once rows have come or gone, an index no longer means the same thing.
    const comparable = oldRows.length === rows.length ? oldRows : rows;
    return (
      <table>
        <thead>
          <tr>
            <th scope="col">{names.length === 1 ? `${names[0]}[i]` : "i"}</th>
            {columns.map((column) => (
              <th key={column} scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={index}
              class={index === pointed ? "pointed" : undefined}
              onPointerEnter={() => setPointed(index)}
            >
              <th scope="row">{index}</th>
              {columns.map((column) => (
                <Cell
                  key={column}
                  value={row[column]}
                  old={comparable[index][column]}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }, [signature]);

  return (
    <div
      class="arrays"
      role="group"
      aria-label={`Table of ${names.join(", ")}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onBlur={() => setPointed(undefined)}
      onPointerLeave={({ pointerType }) =>
        pointerType === "mouse" && setPointed(undefined)}
    >
      {table}
    </div>
  );
}

function Cell(
  { value, old = value }: { value: Scalar; old?: Scalar },
): JSX.Element {
  return old === value
    ? <td>{String(value)}</td>
    : <td class="changed">{`${old} → ${value}`}</td>;
}

function toRows(names: string[], variables: Variables): Row[] {
  const rows: Row[] = [];
  for (const name of names) {
    (variables[name] as (Scalar | Row)[]).forEach((item, index) => {
      rows[index] = {
        ...rows[index],
        ...typeof item === "object" ? item : { [name]: item },
      };
    });
  }
  return rows;
}
