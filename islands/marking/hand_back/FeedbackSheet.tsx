// One student's feedback, for paper or for a file of its own. static/styles/feedback.css has all its styles.
import type { JSX } from "preact";
import type { Entry } from "../../../checker/marking/feedback.ts";
import { detailsOf, ONLY_DRAWN } from "../../../checker/report.ts";
import type { Citation, Replay } from "../../../checker/result.ts";
import { Prose } from "../../ui/Prose.tsx";
import { MOST_PLACES } from "../../work/marks.ts";
import type { Illustrated } from "./illustrate.ts";

const LONGEST_LINE = 200;

/** `link` is where the student can check a fix. */
export function FeedbackSheet(
  { sheet, link }: { sheet: Illustrated; link: string },
): JSX.Element {
  const { name, title, mark, comment, parts } = sheet.feedback;
  return (
    <article class="feedback">
      <header>
        <h1>{name}</h1>
        <p>{title}</p>
      </header>
      <h2>{mark}</h2>
      {comment && <blockquote>{comment}</blockquote>}
      {parts.map(({ title, question, mark, remarks, problem, entries }) => (
        <section key={`${title} ${question}`}>
          <h3>
            {title} <span>{mark}</span>
          </h3>
          {remarks.map((text) => (
            <p key={text}>
              <Prose text={text} />
            </p>
          ))}
          {problem && (
            <Evidence
              sheet={sheet}
              places={[problem]}
              replay={problem.replay}
            />
          )}
          {entries.map((entry) => <Row key={entry.id} {...{ sheet, entry }} />)}
        </section>
      ))}
      <footer>
        A robot played your program, and your teacher had the last word. To
        watch the replays, or to check a fix, give your program to{" "}
        <a href={link}>
          {link.includes("#") ? "the assignment's checking page" : link}
        </a>
      </footer>
    </article>
  );
}

function Row(
  { sheet, entry: { id, mark, text, reason, note, fault, isShort } }: {
    sheet: Illustrated;
    entry: Entry;
  },
): JSX.Element {
  return (
    <div class={`feedback-row${fault || isShort ? " faulty" : ""}`}>
      <b>{id}</b>
      <div>
        <p>
          <Prose text={text} /> {reason}
        </p>
        {fault &&
          detailsOf(fault).map(([label, text]) => (
            <p key={label} class="feedback-detail">
              <b>{label}:</b> <Prose text={text} />
            </p>
          ))}
        {note && <blockquote>{note}</blockquote>}
        {fault && (
          <Evidence
            sheet={sheet}
            places={fault.places ?? []}
            replay={fault.replay}
          />
        )}
      </div>
      <span>{id && mark}</span>
    </div>
  );
}

function Evidence(
  { sheet: { lines, stills }, places, replay }: {
    sheet: Illustrated;
    places: Partial<Citation>[];
    replay?: Replay;
  },
): JSX.Element {
  const still = replay && stills.get(replay);
  return (
    <>
      {places.filter(({ file }) => file).slice(0, MOST_PLACES).map((place) => (
        <figure key={`${place.file} ${place.line}`}>
          <figcaption>
            {`${place.file}, line ${place.line}${
              place.isOnlyDrawn ? ` (${ONLY_DRAWN})` : ""
            }`}
          </figcaption>
          {lines.get(place) && (
            <pre>{lines.get(place)!.slice(0, LONGEST_LINE)}</pre>
          )}
        </figure>
      ))}
      {still && (
        <figure>
          <img src={still.url} alt="Your program at the deciding moment" />
          {still.message && (
            <figcaption>{`A message box says “${still.message}”`}</figcaption>
          )}
        </figure>
      )}
    </>
  );
}
