import type { JSX } from "preact";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import type { CheckPageData } from "./page_data.ts";

/** Links to the rule on the exercise's page, or gives its sentence where there is no such page. */
export function RuleId(
  { id, page: { exercisePath, brief } }: {
    id: string;
    page: Pick<CheckPageData, "exercisePath" | "brief">;
  },
): JSX.Element {
  // A new tab, since leaving this page would lose the results.
  return exercisePath
    ? (
      <a
        class="rule-id"
        href={`${exercisePath}#${id}`}
        target="_blank"
        title="Read this rule in a new tab"
        {...UNTRANSLATED}
      >
        {id}
      </a>
    )
    : (
      <span
        class="rule-id"
        title={brief.rules.find((rule) => rule.id === id)?.text}
        {...UNTRANSLATED}
      >
        {id}
      </span>
    );
}
