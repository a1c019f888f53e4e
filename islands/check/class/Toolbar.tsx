import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tableCsv } from "../../../checker/class/exports.ts";
import { needsPerson, type Row } from "../../../checker/class/table.ts";
import { outcomeOf } from "../../../checker/result.ts";
import { useStore } from "../../player/hooks.ts";
import { Live } from "../../ui/Live.tsx";
import { save } from "../../ui/save.ts";
import { type ClassState, isWaiting } from "./state.ts";

/** How far the checking is, and what can be done with its results. */
export function Toolbar({ state }: { state: ClassState }): JSX.Element {
  const { doing, table, picking } = useStore(state);
  const rows = doing === "reading" ? [] : table?.rows ?? [];
  const done = rows.filter((row) => !isWaiting(row)).length;
  const isReady = done > 0 && !picking;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), []);
  const headline = doing === "reading"
    ? "Sorting the files by student…"
    : done < rows.length
    ? `${done} of ${rows.length} checked${doing ? "…" : "."}`
    : summarize(rows);

  function exportCsv(): void {
    const { rows, columns, strays } = table!;
    const type = "text/csv;charset=utf-8";
    save(
      new Blob([tableCsv(rows, columns, strays)], { type }),
      `${state.page.brief.slug}-class.csv`,
    );
    state.markSaved();
  }
  function stopOrResume({ detail }: MouseEvent): void {
    // The second half of a double click would undo the first.
    if (detail > 1) return;
    if (doing) state.cancel();
    else state.checkTheRest();
    heading.current!.focus();
  }

  return (
    <header class="class-toolbar">
      <h2 ref={heading} tabIndex={-1}>
        <Live text={headline} />
      </h2>
      {/* A screen reader hears the end, and not each of 300 steps. */}
      <p class="visually-hidden" role="status">
        <Live text={doing ? "" : headline} />
      </p>
      {(doing || done < rows.length) && (
        <button type="button" onClick={stopOrResume}>
          <Live text={doing ? "Cancel" : "Check the rest"} />
        </button>
      )}
      <button type="button" disabled={!isReady} onClick={exportCsv}>
        Export CSV
      </button>
      <button type="button" disabled={!isReady} onClick={() => print()}>
        Print feedback
      </button>
      {doing && (
        <progress
          key={doing}
          aria-label="Checking the class"
          {...doing === "checking" && { value: done, max: rows.length }}
        />
      )}
    </header>
  );
}

function summarize(rows: Row[]): string {
  const right = rows.filter(({ marked }) =>
    outcomeOf(marked!.result) === "right"
  );
  const { length: doubtful } = rows.filter(needsPerson);
  return `${rows.length} ${rows.length === 1 ? "student" : "students"}, ` +
    `${right.length} with every required rule kept. A person should look at ${
      doubtful || "none"
    } of them.`;
}
