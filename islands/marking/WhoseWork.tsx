import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { suggestStudents } from "../../checker/marking/merge.ts";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import type { Arrivals, MarkingState } from "./state.ts";

/** Two students may share a name, and a file's name may be nobody's, so the teacher confirms who is who. */
export function WhoseWork(
  { state, arrivals }: { state: MarkingState; arrivals: Arrivals },
): JSX.Element {
  const { students } = arrivals.roster;
  const [owners, setOwners] = useState(arrivals.owners);
  // A list of the whole class in every row would be too slow for a large one.
  const [opened, setOpened] = useState(0);
  const known = state.value.current!.saved.value.submissions.map((
    { student },
  ) => student.name);
  const labels = students.map(({ name }) =>
    students.length > 1 ? name : arrivals.name
  );
  const suggested = useMemo(() => suggestStudents(labels, known), [arrivals]);
  const twice = owners.find((name, index) =>
    name && owners.indexOf(name) !== index
  );
  return (
    <section class="class-box whose-work" aria-labelledby="whose-heading">
      <h3 id="whose-heading" aria-live="polite">Whose work is this?</h3>
      {![...arrivals.owners, ...suggested].some(Boolean) && (
        <p>Nobody here seems to be in this class yet.</p>
      )}
      <ul class="class-list" {...UNTRANSLATED}>
        {students.map(({ name, files: [first] }, index) => (
          <li key={name}>
            <label for={`owner-${index}`}>
              {labels[index]}{" "}
              <small>{first?.within?.[0].path ?? first?.path}</small>
            </label>
            <select
              id={`owner-${index}`}
              value={owners[index] ?? ""}
              onPointerDown={() => setOpened(index)}
              onFocus={() => setOpened(index)}
              onChange={({ currentTarget }) =>
                setOwners(owners.with(index, currentTarget.value || undefined))}
            >
              <option value="">A new student</option>
              {known.filter((one) => index === opened || one === owners[index])
                .map((one) => <option key={one} value={one}>{one}</option>)}
            </select>
            {suggested[index] && !arrivals.owners[index] && (
              <button
                type="button"
                aria-pressed={owners[index] === suggested[index]}
                onClick={() => setOwners(owners.with(index, suggested[index]))}
              >
                {`Is it ${suggested[index]}?`}
              </button>
            )}
          </li>
        ))}
      </ul>
      {twice && (
        <p key={twice} class="error" role="alert">
          {`${twice} is chosen twice. Add one of those later.`}
        </p>
      )}
      <div class="class-toolbar">
        <button
          type="button"
          class="primary"
          disabled={twice !== undefined}
          onClick={() => state.placeArrivals(owners)}
        >
          Add to this class
        </button>
        <button type="button" onClick={() => state.placeArrivals()}>
          Start a new class
        </button>
        <button type="button" onClick={() => state.cancel()}>Cancel</button>
      </div>
    </section>
  );
}
