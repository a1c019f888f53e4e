import type { JSX } from "preact";
import { Prose } from "../ui/Prose.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";

/** A rule's id, and a sentence about it. Like `Live`, it may change. */
export function RuleSentence(
  { id, text }: { id: string; text: string },
): JSX.Element {
  return (
    <span key={id + text}>
      <b class="rule-id" {...UNTRANSLATED}>{id}</b> <Prose text={text} />
    </span>
  );
}
