import type { JSX } from "preact";
import { count } from "../../../exercises/wording.ts";
import { withAnchor } from "../../page/anchor.ts";
import { useStore } from "../../player/hooks.ts";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import { WHEN } from "../../ui/when.ts";
import { classPath } from "../place.ts";
import type { MarkingState } from "../state.ts";

export function ClassList(
  { state }: { state: MarkingState },
): JSX.Element | null {
  const { listed, current } = useStore(state);
  const open = current?.saved.value;
  const isUnlisted = open && !listed.some(({ id }) => id === open.id);
  if (listed.length === 0 && !isUnlisted) return null;
  return (
    <section class="class-box" aria-labelledby="saved-heading">
      <h2 id="saved-heading">Classes saved on this computer</h2>
      <p class="empty">
        They are in this browser only, with the students' names and code. Anyone
        who uses it can open them, and clearing its site data deletes them.
      </p>
      <ul class="class-list">
        {isUnlisted && (
          <li>
            <a href={withAnchor(`class=${open.id}`)} {...UNTRANSLATED}>
              {open.name}
            </a>
            <small>Open in this tab, and not saved</small>
          </li>
        )}
        {listed.map((one) => (
          <li key={one.id}>
            <a
              href={one.id === open?.id
                ? withAnchor(`class=${one.id}`)
                : classPath(one)}
              {...UNTRANSLATED}
            >
              {one.name}
            </a>
            <small>
              {`${one.paper.title}, ${count(one.students, "student")}, ${
                WHEN.format(one.savedAt)
              }`}
            </small>
            <button
              type="button"
              aria-label={`Delete ${one.name}`}
              onClick={() =>
                confirm(
                  `Delete “${one.name}”, with all its marks and comments? This can't be undone.`,
                ) && state.delete(one.id)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
