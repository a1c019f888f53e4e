import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type Columns,
  keptIn,
  type Marked,
  problemOf,
  type Row,
  ruleIn,
  SIGNS,
  STATUS_WORDS,
} from "../../../checker/class/table.ts";
import {
  type ColumnGroup,
  columnGroups,
  COUNTS_HEADING,
} from "../../../checker/columns.ts";
import { shortTitle } from "../../../checker/parts.ts";
import {
  type CheckResult,
  faultsOf,
  rulesThatAre,
  standingOf,
} from "../../../checker/result.ts";
import { Live } from "../../ui/Live.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import { moveFocus } from "./arrow_keys.ts";
import type { Table } from "./state.ts";
import { TableKey } from "./TableKey.tsx";

export type OnOpen = (from: HTMLElement, index: number, rule?: string) => void;

interface Props {
  table: Table;
  /** The ids of the rules that the judge tries. */
  judged: string[];
  onOpen: OnOpen;
}

export function ClassTable({ table, judged, onOpen }: Props): JSX.Element {
  const { rows, columns: { parts } } = table;
  const groups = columnGroups(table.columns, judged);
  const columns = { rules: groups.flatMap(({ rules }) => rules), parts };
  // The table is one stop for Tab, and the arrow keys move within it.
  const [tabStop, setTabStop] = useState(0);
  return (
    <div>
      <TableKey groups={groups} />
      <div class="class-scroller">
        <table
          class="class-table"
          aria-label="Verdicts by student and rule"
          aria-describedby="class-key"
        >
          <Headings groups={groups} parts={parts} />
          <tbody
            onKeyDown={moveFocus}
            onFocusIn={({ target }) =>
              setTabStop((target as Element).closest("tr")!.sectionRowIndex)}
          >
            {rows.map((row, index) => (
              <StudentRow
                key={row.student.name}
                row={row}
                columns={columns}
                isTabStop={index === tabStop}
                onOpen={(from, rule) => onOpen(from, index, rule)}
              />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Headings(
  { groups, parts }: { groups: ColumnGroup[]; parts: Columns["parts"] },
): JSX.Element {
  return (
    <thead>
      <tr class="class-groups">
        <td />
        <td />
        {groups.map(({ heading, rules }) => (
          <th key={heading} scope="col" colSpan={rules.length}>{heading}</th>
        ))}
        {parts.length > 0 && (
          <th scope="col" colSpan={parts.length}>{COUNTS_HEADING}</th>
        )}
      </tr>
      <tr>
        <th scope="col">Student</th>
        <th scope="col">Result</th>
        {groups.flatMap(({ rules }) => rules).map(({ id, text }) => (
          <th key={id} scope="col" title={text.replaceAll("`", "")}>
            <span class="rule-id" {...UNTRANSLATED}>{id}</span>
          </th>
        ))}
        {parts.map((part) => (
          <th key={part.title} scope="col" title={part.title}>
            {shortTitle(part)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface RowProps {
  row: Row;
  columns: Columns;
  isTabStop: boolean;
  onOpen(from: HTMLElement, rule?: string): void;
}

function StudentRow(props: RowProps): JSX.Element {
  // Each new result would otherwise render thousands of cells again.
  return useMemo(() => renderRow(props), [props.row, props.isTabStop]);
}

function renderRow({ row, columns, isTabStop, onOpen }: RowProps): JSX.Element {
  const { student, marked } = row;
  const problem = problemOf(row).replaceAll("`", "");
  return (
    <tr data-student={student.name} data-status={marked?.result.status}>
      <th scope="row">
        <button
          type="button"
          tabIndex={isTabStop ? 0 : -1}
          aria-disabled={!marked}
          onClick={({ currentTarget }) => marked && onOpen(currentTarget)}
        >
          <span {...UNTRANSLATED}>{student.name}</span>{" "}
          {student.isLate && <small>late</small>}
        </button>
      </th>
      <td class="class-status">
        <Live text={marked ? statusOf(marked.result) : "Waiting"} />
      </td>
      {marked?.result.rules.length
        ? <Verdicts marked={marked} columns={columns} onOpen={onOpen} />
        : (
          <td
            class="class-problem"
            colSpan={columns.rules.length + columns.parts.length}
            title={problem}
          >
            <Live text={problem} />
          </td>
        )}
    </tr>
  );
}

function statusOf(result: CheckResult): string {
  if (result.status !== "checked") return STATUS_WORDS[result.status];
  const faults = faultsOf(result).length;
  const toDo = rulesThatAre("broken", result).length - faults;
  return [
    (faults > 0 || toDo === 0) && `${faults || "None"} broken`,
    toDo > 0 && `${toDo} not started`,
  ].filter(Boolean).join(", ");
}

function Verdicts(
  { marked, columns, onOpen }:
    & { marked: Marked }
    & Pick<RowProps, "columns" | "onOpen">,
): JSX.Element {
  return (
    <>
      {columns.rules.map(({ id }) => ruleIn(marked, id)!).map((rule) => (
        <td key={rule.id} data-rule={rule.id} data-verdict={rule.verdict}>
          <button
            type="button"
            class={`sign ${standingOf(rule)}`}
            tabIndex={-1}
            aria-label={`${rule.id} ${standingOf(rule)}`}
            title={rule.message}
            onClick={({ currentTarget }) =>
              onOpen(currentTarget, rule.id)}
          >
            {SIGNS[standingOf(rule)]}
          </button>
        </td>
      ))}
      {columns.parts.map((part) => {
        const { kept, of } = keptIn(part, marked)!;
        return <td key={part.title} class="class-count">{kept} of {of}</td>;
      })}
    </>
  );
}
