// What the table adds up to: what needs a person, and what to go over in the next lecture.
import type { ComponentChildren, JSX } from "preact";
import { mostBroken, noteOn, problemOf } from "../../../checker/class/table.ts";
import {
  aboutAnswers,
  reasonToOpen,
} from "../../../checker/marking/overall.ts";
import { isExam } from "../../../checker/marking/paper.ts";
import { rowOf, type Submission } from "../../../checker/marking/submission.ts";
import { questionPages } from "../../check/page_data.ts";
import { RuleId } from "../../check/RuleId.tsx";
import { MistakeLinks } from "../../mistake/MistakeLinks.tsx";
import { Live } from "../../ui/Live.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { PanelProps } from "../panel.ts";

export function Overview(
  { marking: { paper, submissions, strays }, page, onOpen }: PanelProps,
): JSX.Element {
  const about = (say: (one: Submission) => string): JSX.Element[] =>
    submissions.flatMap((one) => {
      const { name } = one.student;
      const text = one.answers && say(one);
      if (!text) return [];
      return (
        <li key={name}>
          <button
            type="button"
            onClick={({ currentTarget }) => onOpen(currentTarget, { name })}
            {...UNTRANSLATED}
          >
            {name}
          </button>{" "}
          <Prose text={text} />
        </li>
      );
    });
  const broken = questionPages(page, paper).flatMap((own, question) =>
    mostBroken(submissions.map((one) => rowOf(one, question)), own.brief).map((
      rule,
    ) => ({ ...rule, own }))
  ).sort((a, b) => b.broken - a.broken);
  return (
    <div class="class-overview">
      <Box
        heading="Most broken"
        note="Each count is out of those who have started that rule."
      >
        {broken.map(({ id, text, broken, of, own }) => (
          <li key={id} class="class-broken">
            <RuleId id={id} page={own} />
            <meter value={broken} max={of} aria-hidden="true" />
            <b>
              <Live text={`${broken} of ${of}`} />
            </b>
            <p>
              <Prose text={text} />
            </p>
            <MistakeLinks rule={id} mistakes={own.mistakes} target="_blank" />
          </li>
        ))}
      </Box>
      <Box heading="Needs a person">
        {about((one) => {
          const reason = reasonToOpen(one, paper);
          return reason &&
            `${reason} ${isExam(paper) ? "" : problemOf(rowOf(one, 0))}`;
        })}
      </Box>
      <Box heading="Which files were checked">
        {about((one) => aboutAnswers(one, paper, noteOn))}
      </Box>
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
    <section class="class-box" aria-label={heading}>
      <h3>{heading}</h3>
      {note && <p>{note}</p>}
      <ul>{children}</ul>
    </section>
  );
}
