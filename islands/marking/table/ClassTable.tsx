import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { withoutBackticks } from "../../../engine/sentences.ts";
import { shortTitle } from "../../../checker/parts.ts";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { PanelProps } from "../panel.ts";
import { moveFocus } from "./arrow_keys.ts";
import { type Columns, columnsOf } from "./columns.ts";
import { StudentRow } from "./StudentRow.tsx";
import { TableKey } from "./TableKey.tsx";

export function ClassTable(
  { marking: { paper, submissions }, page, onOpen }: PanelProps,
): JSX.Element {
  const columns = useMemo(() => columnsOf(paper, page), [paper]);
  // The table is one stop for Tab, and the arrow keys move within it.
  const [tabStop, setTabStop] = useState(0);
  return (
    <div>
      <TableKey groups={columns.questions.flat()} />
      <div class="class-scroller">
        <table
          class="class-table"
          aria-label="Marks and verdicts by student"
          aria-describedby="class-key"
        >
          <Headings {...columns} />
          <tbody
            onKeyDown={moveFocus}
            onFocusIn={({ target }) =>
              setTabStop((target as Element).closest("tr")!.sectionRowIndex)}
          >
            {submissions.map((submission, index) => (
              <StudentRow
                key={submission.student.name}
                isTabStop={index === Math.min(tabStop, submissions.length - 1)}
                {...{ submission, paper, columns, onOpen }}
              />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Headings({ questions, byHand }: Columns): JSX.Element {
  const groups = questions.flat();
  return (
    <thead>
      <tr class="class-groups">
        <td />
        <td />
        {groups.map(({ heading, rules }) => (
          <th key={heading} scope="col" colSpan={rules.length}>{heading}</th>
        ))}
        {byHand.length > 0 && (
          <th scope="col" colSpan={byHand.length}>By hand</th>
        )}
      </tr>
      <tr>
        <th scope="col">Student</th>
        <th scope="col">Mark</th>
        {groups.flatMap(({ rules }) => rules).map(({ id, text }) => (
          <th key={id} scope="col" title={withoutBackticks(text)}>
            <span class="rule-id" {...UNTRANSLATED}>{id}</span>
          </th>
        ))}
        {byHand.map((part) => (
          <th key={part.id} scope="col" title={part.title}>
            {shortTitle(part)}
          </th>
        ))}
      </tr>
    </thead>
  );
}
