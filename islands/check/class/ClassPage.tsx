import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStore } from "../../player/hooks.ts";
import { ClassIntake } from "./ClassIntake.tsx";
import { ClassTable } from "./ClassTable.tsx";
import { Overview } from "./Overview.tsx";
import type { ClassState } from "./state.ts";
import { StudentView } from "./StudentView.tsx";
import { Toolbar } from "./Toolbar.tsx";

export function ClassPage({ state }: { state: ClassState }): JSX.Element {
  const { doing, notice, table, opened } = useStore(state);
  const opener = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (opened) return;
    // This waits for the browser, which puts back the page's scrolling after Back.
    requestAnimationFrame(() => opener.current?.focus());
  }, [opened]);
  function open(from: HTMLElement, index: number, rule?: string): void {
    opener.current = from;
    state.open({ index, rule });
  }

  return (
    <>
      <div class="class" hidden={opened !== undefined}>
        <ClassIntake state={state} isCompact={table !== undefined} />
        {notice && <p key={notice} class="notice" role="alert">{notice}</p>}
        {(doing || table) && <Toolbar state={state} />}
        {table && (
          <div
            key={table.id}
            class="class"
            data-class={doing ? "checking" : "finished"}
          >
            <ClassTable
              table={table}
              judged={state.page.judged}
              onOpen={open}
            />
            <Overview table={table} page={state.page} onOpen={open} />
          </div>
        )}
      </div>
      {table && opened && (
        <StudentView state={state} rows={table.rows} opened={opened} />
      )}
    </>
  );
}
