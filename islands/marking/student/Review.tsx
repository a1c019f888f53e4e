import type { JSX } from "preact";
import type { Decision } from "../../../checker/marking/submission.ts";
import type { SavedClass } from "../saved/saved_class.ts";

interface Props {
  saved: SavedClass;
  name: string;
  ids: string[];
  /** What the teacher did, such as "You gave this 5". */
  children: string;
}

/** Asks about a decision that was made before the work changed. */
export function Review({ saved, name, ids, children }: Props): JSX.Element {
  function settle(
    from: HTMLElement,
    change: (before: Decision) => Decision,
  ): void {
    from.closest<HTMLElement>("[tabindex]")!.focus({ preventScroll: true });
    saved.decide([{ name, ids }], change);
  }
  const what = ids.length > 1 ? "them all" : "it";
  return (
    <div class="notice">
      <p key={children}>
        {`${children} for the earlier work. Nothing of that counts unless you keep it.`}
      </p>
      <button
        type="button"
        onClick={({ currentTarget }) =>
          settle(currentTarget, ({ share, note }) => ({ share, note }))}
      >
        {`Keep ${what}`}
      </button>
      <button
        type="button"
        onClick={({ currentTarget }) => settle(currentTarget, () => ({}))}
      >
        {`Drop ${what}`}
      </button>
    </div>
  );
}
