// The class by what happened, so that one decision can serve all who did the same.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { problemOf } from "../../../checker/class/table.ts";
import {
  type Alike,
  groupAlike,
  type Matter,
} from "../../../checker/marking/alike.ts";
import { tallyOf } from "../../../checker/marking/marks.ts";
import { isExam } from "../../../checker/marking/paper.ts";
import { COMMENT, noteIn, rowOf } from "../../../checker/marking/submission.ts";
import { count } from "../../../exercises/wording.ts";
import { Live } from "../../ui/Live.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import { Deciding, KEYS_HINT } from "../Deciding.tsx";
import type { PanelProps } from "../panel.ts";

const HEADINGS = { undecided: "Left to you", broken: "Broken in the same way" };
/** A longer list of students starts folded. */
const MOST_UNFOLDED = 6;

/** Notes that are typed and not yet added, which a look at another tab mustn't lose. */
const unsent = new Map<string, string>();

export function ByRule(props: PanelProps): JSX.Element {
  const { submissions, paper } = props.marking;
  const groups = useMemo(() => groupAlike(submissions, paper), [
    submissions,
    paper,
  ]);
  return (
    <div class="by-rule">
      <p class="empty">
        {groups.length === 0
          ? "Nobody has broken a rule, and nothing is left to you."
          : (
            <>
              A mark or a note here goes to each student who is ticked.{" "}
              <span class="for-keyboard">{KEYS_HINT}</span>
            </>
          )}
      </p>
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const own = groups.filter((group) => group.kind === kind);
        return own.length > 0 && (
          <section key={kind} aria-label={heading}>
            <h3>{heading}</h3>
            <ul>
              {own.map((group) => (
                <MemoizedGroup key={group.key} {...props} group={group} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

interface GroupProps extends PanelProps {
  group: Alike;
}

/** A group may hold hundreds, so it is rendered again only if one of its own students has changed. */
function MemoizedGroup(props: GroupProps): JSX.Element {
  return useMemo(() => <Group {...props} />, props.group.matters);
}

function Group(
  { group: { key, label, matters }, marking, saved, onOpen }: GroupProps,
): JSX.Element {
  // Those who were given a mark of their own are left out, unless the teacher ticks them.
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const [isUnfolded, setUnfolded] = useState(matters.length <= MOST_UNFOLDED);
  const [note, showNote] = useState(unsent.get(marking.id + key) ?? "");
  function setNote(text: string): void {
    unsent.set(marking.id + key, text);
    showNote(text);
  }
  const isTicked = (matter: Matter): boolean =>
    ticks.get(nameOf(matter)) ?? !hasOwnMark(matter);
  const ticked = matters.filter(isTicked);
  const open =
    matters.filter(({ criteria }) => tallyOf(criteria).undecided > 0).length;
  const [{ criteria }] = matters;

  /** A note on a whole program belongs to no one rule, so it joins the comment. */
  function addNote(): void {
    const { isOfProgram } = criteria[0].suggestion;
    const targets = ticked.map((one) => ({
      name: nameOf(one),
      ids: [isOfProgram ? COMMENT : one.criteria[0].id],
    }));
    const text = (isOfProgram && isExam(marking.paper) ? `${label}: ` : "") +
      note.trim();
    saved.decide(targets, (before) => ({
      ...before,
      note: before.note?.includes(text)
        ? before.note
        : [before.note, text].filter(Boolean).join("\n"),
    }));
    setNote("");
  }
  function openStudent(from: HTMLElement, index: number): void {
    const tour = matters.map((one) => ({
      name: nameOf(one),
      id: one.criteria[0].id,
    }));
    // Whoever is marked over there has a mark of their own afterwards.
    setTicks(new Map());
    onOpen(from, tour[index], tour);
  }

  return (
    <Deciding
      {...{ saved, label }}
      rows={ticked.map((one) => ({
        name: nameOf(one),
        criteria: one.criteria,
      }))}
      worth={criteria.reduce((sum, { worth }) => sum + worth, 0)}
      onDeciding={() =>
        setTicks(
          new Map([
            ...ticks,
            ...ticked.map((one) => [nameOf(one), true] as const),
          ]),
        )}
      attributes={{
        class: `criterion${open > 0 ? " open" : ""}`,
        "data-group": label,
      }}
      beside={
        <button
          type="button"
          onClick={({ currentTarget }) => openStudent(currentTarget, 0)}
        >
          Go through them
        </button>
      }
      below={
        <>
          <div class="group-note">
            <textarea
              rows={1}
              aria-label={`Note on ${label}`}
              placeholder="A note for each of them"
              value={note}
              onInput={({ currentTarget }) => setNote(currentTarget.value)}
            />
            <button
              type="button"
              disabled={!note.trim() || ticked.length === 0}
              onClick={addNote}
            >
              Add the note
            </button>
          </div>
          <details
            open={isUnfolded}
            onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
          >
            <summary>
              <Live
                text={`${
                  count(matters.length, "student")
                }, ${ticked.length} ticked${
                  open > 0 ? `, ${open} undecided` : ""
                }`}
              />
            </summary>
            {isUnfolded && matters.length > 1 && (
              <button
                type="button"
                onClick={() =>
                  setTicks(
                    new Map(
                      matters.map((
                        one,
                      ) => [nameOf(one), ticked.length < matters.length]),
                    ),
                  )}
              >
                <Live
                  text={ticked.length < matters.length
                    ? "Tick all"
                    : "Tick none"}
                />
              </button>
            )}
            {isUnfolded && (
              <ul class="group-students">
                {matters.map((one, index) => (
                  <Member
                    key={nameOf(one)}
                    matter={one}
                    isTicked={isTicked(one)}
                    onTick={(isOn) =>
                      setTicks(new Map(ticks).set(nameOf(one), isOn))}
                    onOpen={(from) => openStudent(from, index)}
                  />
                ))}
              </ul>
            )}
          </details>
        </>
      }
    >
      <p class="criterion-message">
        <b>{label}</b>{" "}
        <Prose
          text={criteria[0].suggestion.reason ?? criteria[0].rule?.message ??
            ""}
        />
      </p>
    </Deciding>
  );
}

interface MemberProps {
  matter: Matter;
  isTicked: boolean;
  onTick(isOn: boolean): void;
  onOpen(from: HTMLElement): void;
}

function Member(
  { matter, isTicked, onTick, onOpen }: MemberProps,
): JSX.Element {
  const {
    submission,
    question,
    criteria,
    criteria: [{ id, rule, suggestion }],
  } = matter;
  const { earned, undecided } = tallyOf(criteria);
  const note = noteIn(submission, suggestion.isOfProgram ? COMMENT : id);
  return (
    <li>
      <input
        type="checkbox"
        aria-label={nameOf(matter)}
        checked={isTicked}
        onChange={({ currentTarget }) => onTick(currentTarget.checked)}
      />
      <button
        type="button"
        class="student-link"
        onClick={({ currentTarget }) => onOpen(currentTarget)}
        {...UNTRANSLATED}
      >
        {nameOf(matter)}
      </button>
      <b>
        <Live text={undecided > 0 ? "?" : earned} />
      </b>
      <small>
        <Prose
          text={suggestion.isOfProgram
            ? problemOf(rowOf(submission, question))
            : rule?.message ?? ""}
        />{" "}
        {note && <q key={note}>{note}</q>}
      </small>
    </li>
  );
}

function nameOf({ submission }: Matter): string {
  return submission.student.name;
}

function hasOwnMark({ criteria }: Matter): boolean {
  return criteria.some(({ decision }) => decision?.share !== undefined);
}
