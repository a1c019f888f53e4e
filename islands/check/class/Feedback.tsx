// A printed page of feedback for each student.
import { type JSX, render } from "preact";
import {
  noteOn,
  problemOf,
  type Row,
  unopenedIn,
} from "../../../checker/class/table.ts";
import { COUNTS_HEADING } from "../../../checker/columns.ts";
import {
  type PartResult,
  partsOf,
  shortTitle,
} from "../../../checker/parts.ts";
import {
  detailsOf,
  groupRules,
  ONLY_DRAWN,
  summarize,
} from "../../../checker/report.ts";
import { isKept, type RuleResult } from "../../../checker/result.ts";
import { Prose } from "../../ui/Prose.tsx";
import { type ClassState, isWaiting } from "./state.ts";

/** Only the most important faults get their details, so that a sheet stays one page. */
const DETAILED = 5;

/** The sheets exist only while the browser prints. With a student open, there is just that student's. */
export function printFeedback(state: ClassState): void {
  const sheets = document.createElement("div");
  sheets.className = "class-feedback";
  addEventListener("beforeprint", () => {
    const { table, opened } = state.value;
    if (!table || !document.querySelector("[data-class]")) return;
    const rows = opened ? [table.rows[opened.index]] : table.rows;
    const { title } = state.page;
    const missing = opened ? [] : rows.filter(isWaiting);
    render(
      <>
        {missing.length > 0 && (
          <Missing rows={missing} total={rows.length} title={title} />
        )}
        {rows.filter((row) => !missing.includes(row)).map((row) => (
          <Sheet key={row.student.name} row={row} title={title} />
        ))}
      </>,
      sheets,
    );
    document.body.prepend(sheets);
  });
  addEventListener("afterprint", () => sheets.remove());
}

/** A first page for the teacher, who would otherwise take the pile for the whole class. */
function Missing(
  { rows, total, title }: { rows: Row[]; total: number; title: string },
): JSX.Element {
  return (
    <article>
      <header>
        <h1>{`Not checked: ${rows.length} of ${total}`}</h1>
        <p>{title}</p>
      </header>
      <p>
        These students have no page here. Press “Check the rest”, and print
        again.
      </p>
      <ul class="feedback-missing">
        {rows.map(({ student: { name } }) => <li key={name}>{name}</li>)}
      </ul>
    </article>
  );
}

function Sheet({ row, title }: { row: Row; title: string }): JSX.Element {
  const { result } = row.marked!;
  const parts = partsOf(result);
  return (
    <article>
      <header>
        <h1>{row.student.name}</h1>
        <p>{title}</p>
      </header>
      <h2>{summarize(result)}</h2>
      {[problemOf(row), unopenedIn(row.marked!), noteOn(row)].map((text) =>
        text && (
          <p key={text}>
            <Prose text={text} />
          </p>
        )
      )}
      {groupRules(result.rules).filter(({ kind }) =>
        kind !== "kept" && kind !== "skipped"
      ).map(({ heading, rules }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {rules.map((rule, rank) => (
            <Finding key={rule.id} rule={rule} isDetailed={rank < DETAILED} />
          ))}
        </section>
      ))}
      {parts.length > 0 && (
        <section>
          <h3>{COUNTS_HEADING}</h3>
          <p>{parts.map(describeKept).join(" · ")}</p>
        </section>
      )}
      <footer>
        This is a robot's report, not a mark. It can miss things, and it doesn't
        look at names, comments or style. To watch the replays, or to check a
        fix, give your program to {location.href.replace(/#.*/, "")}
      </footer>
    </article>
  );
}

/** Such as "Part B: 1 of 2 (F6)". */
function describeKept(part: PartResult): string {
  const ids = part.rules.filter(isKept).map(({ id }) => id).join(", ");
  const count = `${shortTitle(part)}: ${part.kept} of ${part.rules.length}`;
  return ids ? `${count} (${ids})` : count;
}

function Finding(
  { rule, isDetailed }: { rule: RuleResult; isDetailed: boolean },
): JSX.Element {
  const { id, verdict, message, places: [place] = [] } = rule;
  const isBroken = verdict === "broken" && !rule.notStarted;
  return (
    <div class="feedback-finding">
      <b>{id}</b>
      <p>
        <Prose text={message} /> {isBroken && place && (
          <i>
            ({place.file}, line {place.line}
            {place.isOnlyDrawn && `, ${ONLY_DRAWN}`})
          </i>
        )}
      </p>
      {isBroken && isDetailed && (
        <p>
          {detailsOf(rule).map(([label, text]) => (
            <span key={label}>
              <b>{label}:</b> <Prose text={`${text} `} />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
