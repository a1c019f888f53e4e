import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openPlaces } from "../../checker/marking/alike.ts";
import { lossIn } from "../../checker/marking/losses.ts";
import { marksOf } from "../../checker/marking/marks.ts";
import { progressOf } from "../../checker/marking/overall.ts";
import { isWaiting } from "../../checker/marking/submission.ts";
import { count } from "../../exercises/wording.ts";
import { withAnchor } from "../page/anchor.ts";
import { useSelection } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import type { Checking } from "./checking.ts";
import type { OnOpen } from "./panel.ts";
import { MarkingFileButton } from "./hand_back/MarkingFileButton.tsx";
import { NameList } from "./hand_back/NameList.tsx";
import type { ClassView, SavedClass } from "./saved/saved_class.ts";

const MOST_NAMED = 12;
const LONGEST_NAME = 80;

interface Props {
  marking: ClassView;
  checking: Checking;
  onOpen: OnOpen;
}

/** The class's name, and how far its checking and its marking are. */
export function Toolbar({ marking, checking, onOpen }: Props): JSX.Element {
  const { name, paper, submissions, storage } = marking;
  const { isRunning, waiting, given, merged } = useSelection(
    checking,
    () => checking.value,
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus(), [given]);
  const done = given - waiting.length;
  const undecided =
    submissions.filter((one) => marksOf(one, paper).total === undefined).length;
  const unchecked = waiting.length === 0
    ? submissions.filter(isWaiting).length
    : 0;
  const headline = waiting.length > 0
    ? `${done} of ${given} checked${isRunning ? "…" : "."}`
    : `${count(submissions.length, "student")}: ${
      progressOf(submissions, paper)
    }`;
  const losses = submissions.flatMap((one) => {
    const { name } = one.student;
    const loss = merged?.changed.includes(name) && lossIn(one, paper);
    return loss ? `${name}: ${loss}` : [];
  });

  function stopOrResume(): void {
    if (isRunning) checking.cancel();
    else checking.checkTheRest();
    heading.current!.focus();
  }
  function goThrough(from: HTMLElement): void {
    const tour = openPlaces(submissions, paper);
    if (tour.length > 0) onOpen(from, tour[0], tour);
  }

  return (
    <header class="class">
      <div class="class-toolbar">
        <a href={withAnchor("class")}>
          <span aria-hidden="true">←</span> All classes
        </a>
        <input
          class="class-name"
          type="text"
          aria-label="The class's name"
          maxLength={LONGEST_NAME}
          defaultValue={name}
          onInput={({ currentTarget: { value } }) =>
            value.trim() && checking.saved.rename(value.trim())}
          {...UNTRANSLATED}
        />
        <small>
          <Live
            text={storage === "failed" ? "Not saved" : "Saved on this computer"}
          />
        </small>
      </div>
      <div class="class-toolbar">
        <h2 ref={heading} tabIndex={-1}>
          <Live text={headline} />
        </h2>
        {/* A screen reader hears the end, and not each of 300 steps. */}
        <p class="visually-hidden" role="status">
          <Live text={isRunning ? "" : headline} />
        </p>
        {waiting.length > 0 && (
          <button type="button" data-once onClick={stopOrResume}>
            <Live text={isRunning ? "Cancel" : "Check the rest"} />
          </button>
        )}
        {!isRunning && undecided > waiting.length + unchecked && (
          <button
            type="button"
            class="primary"
            onClick={({ currentTarget }) => goThrough(currentTarget)}
          >
            Go through the undecided
          </button>
        )}
        {isRunning && (
          <progress aria-label="Checking the class" value={done} max={given} />
        )}
      </div>
      {unchecked > 0 && (
        <p key={unchecked} class="notice">
          {`The checking stopped before ${
            count(unchecked, "student")
          }. Add the download again to finish it. Nobody else is checked twice.`}
        </p>
      )}
      {merged && !isRunning && (
        <p key={describeMerge(merged)} class="notice" role="status">
          {describeMerge(merged)}
        </p>
      )}
      {losses.length > 0 && (
        <NameList heading="Lower than before" names={losses} />
      )}
    </header>
  );
}

function describeMerge(
  merged: NonNullable<Checking["value"]["merged"]>,
): string {
  const named = (label: string, names: string[]): string | false =>
    names.length > 0 &&
    `${label}: ${
      names.length > MOST_NAMED
        ? count(names.length, "student")
        : names.join("; ")
    }.`;
  return [
    named("Added", merged.new),
    named("Changed, and checked again", merged.changed),
    named(
      "Left as they were, since nothing that came plainly replaces an answer",
      merged.kept,
    ),
    `Unchanged: ${count(merged.unchanged.length, "student")}.`,
  ].filter(Boolean).join(" ");
}

export function StorageWarning(
  { saved }: { saved: SavedClass },
): JSX.Element | null {
  if (useSelection(saved, () => saved.value.storage) !== "failed") return null;
  return (
    <div class="notice" role="alert">
      <p>
        This class isn't being saved on this computer. The browser's storage is
        full or blocked, or the class was deleted in another tab. Save a marking
        file before you leave.
      </p>
      <MarkingFileButton saved={saved} />
    </div>
  );
}
