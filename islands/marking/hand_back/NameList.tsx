import type { JSX } from "preact";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

/** A longer list starts folded. */
const MOST_UNFOLDED = 20;

export function NameList(
  { heading, names }: { heading: string; names: string[] },
): JSX.Element {
  return (
    <details class="name-list" open={names.length <= MOST_UNFOLDED}>
      <summary key={names.length}>{`${heading} (${names.length})`}</summary>
      <ul aria-label={heading} {...UNTRANSLATED}>
        {names.map((name, index) => <li key={index}>{name}</li>)}
      </ul>
    </details>
  );
}
