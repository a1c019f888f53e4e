// A printed page of feedback for each student.
import { type JSX, render } from "preact";
import {
  type Columns,
  keptIn,
  noteOn,
  problemOf,
  type Row,
  unopenedIn,
} from "../../../checker/class/table.ts";
import { shortTitle } from "../../../checker/parts.ts";
import {
  detailsOf,
  groupRules,
  ONLY_DRAWN,
  summarize,
} from "../../../checker/report.ts";
import { type RuleResult, rulesThatAre } from "../../../checker/result.ts";
import { Prose } from "../../ui/Prose.tsx";
import type { ClassState } from "./state.ts";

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
    render(
      rows.filter(({ marked }) => marked).map((row) => (
        <Sheet
          key={row.student.name}
          row={row}
          columns={table.columns}
          title={state.page.title}
        />
      )),
      sheets,
    );
    document.body.prepend(sheets);
  });
  addEventListener("afterprint", () => sheets.remove());
}

function Sheet(
  { row, columns, title }: { row: Row; columns: Columns; title: string },
): JSX.Element {
  const { result } = row.marked!;
  const counts = columns.parts.flatMap((part) => {
    const count = keptIn(part, row.marked);
    return count ? `${shortTitle(part)}: ${count.kept} of ${count.of}` : [];
  });
  const kept = rulesThatAre("kept", result).map(({ id }) => id);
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
      {counts.length > 0 && (
        <section>
          <h3>Kept</h3>
          <p>{kept.join(", ")}</p>
          <p>{counts.join(" · ")}</p>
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
