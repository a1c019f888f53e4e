import type { JSX } from "preact";
import { isAssignmentPath } from "../../checker/assignment/file.ts";
import { isCode } from "../../checker/intake/paths.ts";
import { useStore } from "../player/hooks.ts";
import { Dropdown } from "../ui/Dropdown.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { WHEN } from "../ui/when.ts";
import type { Draft } from "./draft.ts";

interface DraftOwner {
  draft: Draft;
  reopen(id: string): void;
  forget(id: string): void;
}

/** The edited programs that are stored on this computer. */
export function Drafts(
  { state }: { state: DraftOwner },
): JSX.Element | null {
  const { stored, id: openId, project: open } = useStore(state.draft);
  if (stored.length === 0) return null;
  return (
    <Dropdown label={`Drafts (${stored.length})`}>
      <p class="drafts-note">They are on this computer only.</p>
      <ul class="drafts">
        {stored.map(({ id, project, savedAt }) => {
          const { name, sources } = id === openId ? open! : project;
          const counted = isAssignmentPath(sources[0]?.path ?? "")
            ? sources.slice(0, 1)
            : sources.filter(({ path }) => isCode(path));
          const lines = counted.flatMap(({ text }) => text.split("\n")).length;
          const when = id === openId ? "open now" : WHEN.format(savedAt);
          return (
            <li key={id}>
              <button
                type="button"
                onClick={({ currentTarget }) => {
                  currentTarget.closest("details")!.open = false;
                  if (id !== openId) {
                    state.reopen(id);
                  }
                }}
              >
                <b {...UNTRANSLATED}>{name}</b>{" "}
                <small>
                  {`${lines} ${lines === 1 ? "line" : "lines"}, ${when}`}
                </small>
              </button>
              <button
                type="button"
                aria-label={`Forget ${name}, ${when}`}
                onClick={() =>
                  confirm(`Forget ${name}? This can't be undone.`) &&
                  state.forget(id)}
              >
                Forget
              </button>
            </li>
          );
        })}
      </ul>
    </Dropdown>
  );
}
