import type { JSX } from "preact";
import { SIGNS } from "../../../checker/class/table.ts";
import type { ColumnGroup } from "../../../checker/columns.ts";
import { firstSentence } from "../../../engine/sentences.ts";
import { Prose } from "../../ui/Prose.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

/** What the signs and the rules' ids in a class's table mean. */
export function TableKey({ groups }: { groups: ColumnGroup[] }): JSX.Element {
  return (
    <>
      <p id="class-key" class="class-key">
        {Object.entries(SIGNS).map(([verdict, sign]) => (
          <span key={verdict}>
            <b class={`sign ${verdict}`} aria-hidden="true">{sign}</b> {verdict}
            {" "}
          </span>
        ))}
        <span>
          <b class="sign decided" aria-hidden="true">5</b> your own mark{" "}
        </span>
        <span>
          A cell opens its replay.{" "}
          <span class="for-keyboard">The arrow keys move between cells.</span>
        </span>
      </p>
      <details class="class-rules">
        <summary>What each rule says</summary>
        <ul>
          {groups.flatMap(({ rules }) => rules).map(({ id, text }) => (
            <li key={id}>
              <span class="rule-id" {...UNTRANSLATED}>{id}</span>{" "}
              <Prose text={firstSentence(text)} />
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
