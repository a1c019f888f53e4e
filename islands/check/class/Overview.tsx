// What the table adds up to: what needs a person, and what to go over in the next lecture.
import type { ComponentChildren, JSX } from "preact";
import {
  mostBroken,
  needsPerson,
  noteOn,
  problemOf,
  type Row,
} from "../../../checker/class/table.ts";
import { MistakeLinks } from "../../mistake/MistakeLinks.tsx";
import { Live } from "../../ui/Live.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { CheckPageData } from "../page_data.ts";
import { RuleId } from "../RuleId.tsx";
import type { OnOpen } from "./ClassTable.tsx";
import type { Table } from "./state.ts";

interface Props {
  table: Table;
  page: CheckPageData;
  onOpen: OnOpen;
}

export function Overview(
  { table: { rows, columns, strays }, page, onOpen }: Props,
): JSX.Element {
  const about = (say: (row: Row) => string): JSX.Element[] =>
    rows.flatMap((row, index) => {
      const text = row.marked && say(row);
      if (!text) return [];
      return (
        <li key={index}>
          <button
            type="button"
            onClick={({ currentTarget }) => onOpen(currentTarget, index)}
            {...UNTRANSLATED}
          >
            {row.student.name}
          </button>{" "}
          <Prose text={text} />
        </li>
      );
    });
  return (
    <div class="class-overview">
      <Box
        heading="Most broken"
        note="Each count is out of those who have started that rule."
      >
        {mostBroken(rows, columns).map(({ id, text, broken, of }) => (
          <li key={id} class="class-broken">
            <RuleId id={id} page={page} />
            <meter value={broken} max={of} aria-hidden="true" />
            <b>
              <Live text={`${broken} of ${of}`} />
            </b>
            <p>
              <Prose text={text} />
            </p>
            <MistakeLinks
              rule={id}
              mistakes={page.mistakes}
              target="_blank"
            />
          </li>
        ))}
      </Box>
      <Box heading="Needs a person">
        {about((row) =>
          needsPerson(row) && `${needsPerson(row)} ${problemOf(row)}`
        )}
      </Box>
      <Box heading="Which files were checked">{about(noteOn)}</Box>
      <Box heading="Files that fit no student">
        {strays.map((name, index) => (
          <li key={index} {...UNTRANSLATED}>{name}</li>
        ))}
      </Box>
    </div>
  );
}

function Box(
  { heading, note, children }: {
    heading: string;
    note?: string;
    children: ComponentChildren[];
  },
): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h3>{heading}</h3>
      {note && <p>{note}</p>}
      <ul>{children}</ul>
    </section>
  );
}
