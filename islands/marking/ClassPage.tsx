import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSelection } from "../player/hooks.ts";
import { hasModifier, keyOf } from "../ui/gestures/keys.ts";
import { TabList } from "../work/TabList.tsx";
import type { Checking } from "./checking.ts";
import { isTyping, type Undo } from "./Deciding.tsx";
import { HandBack } from "./hand_back/HandBack.tsx";
import type { OnOpen } from "./panel.ts";
import { type Place, VIEWS } from "./place.ts";
import { ByRule } from "./rules/ByRule.tsx";
import { SchemeEditor } from "./rules/SchemeEditor.tsx";
import type { MarkingState } from "./state.ts";
import { StudentView } from "./student/StudentView.tsx";
import { ClassTable } from "./table/ClassTable.tsx";
import { Overview } from "./table/Overview.tsx";
import { StorageWarning, Toolbar } from "./Toolbar.tsx";

interface Props {
  state: MarkingState;
  checking: Checking;
  place: Place;
  /** The way to add a download. */
  children: ComponentChildren;
}

export function ClassPage(
  { state, checking, place, children }: Props,
): JSX.Element {
  const { saved, page } = checking;
  const { view = "Students", stop } = place;
  const marking = useSelection(saved, () => saved.value);
  const isRunning = useSelection(checking, () => checking.value.isRunning);
  const submission = stop && saved.find(stop.name);
  const isOpen = submission?.answers !== undefined;

  const opener = useRef<HTMLElement>(null);
  const classBox = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // This waits for the browser, which puts back the page's scrolling after Back.
    if (!isOpen) requestAnimationFrame(returnFocus);
  }, [isOpen]);
  /** What opened the student may be gone, once nothing is left to decide. */
  function returnFocus(): void {
    if (opener.current?.isConnected) opener.current.focus();
    else if (opener.current) classBox.current?.querySelector("h2")?.focus();
  }
  const onOpen: OnOpen = (from, stop, tour) => {
    opener.current = from;
    state.open(stop, tour);
  };

  /** Straight after a mark that led on, U is for that mark, and not for the row that has the focus now. */
  const lastMark = useRef<Undo>(null);
  function undoLastMark(event: KeyboardEvent): void {
    const undo = lastMark.current;
    if (event.repeat || event.key === "Shift") return;
    lastMark.current = null;
    const isUndo = keyOf(event).toLowerCase() === "u" && !hasModifier(event) &&
      !isTyping(event);
    if (!undo || !isUndo) return;
    event.stopPropagation();
    undo();
  }

  function panel(): JSX.Element {
    const props = { marking, saved, page, onOpen };
    if (view === "By rule") return <ByRule {...props} />;
    if (view === "Scheme") return <SchemeEditor {...props} />;
    if (view === "Hand back") return <HandBack {...props} />;
    return (
      <>
        <ClassTable {...props} />
        <Overview {...props} />
      </>
    );
  }
  // Behind an open student the class stays as it was, so a decision costs the same in a class of any size.
  const whole = useRef<JSX.Element>(null);
  if (!isOpen) {
    whole.current = (
      <>
        <Toolbar marking={marking} checking={checking} onOpen={onOpen} />
        {children}
        <TabList
          label="The class"
          titles={[...VIEWS]}
          chosen={VIEWS.indexOf(view)}
          onChoose={(tab) => state.show(VIEWS[tab])}
        />
        {panel()}
      </>
    );
  }

  return (
    <div
      data-storage={marking.storage}
      onKeyDownCapture={undoLastMark}
      onPointerDown={() => lastMark.current = null}
    >
      <StorageWarning saved={saved} />
      <div
        ref={classBox}
        class="class"
        hidden={isOpen}
        data-class={isRunning ? "checking" : "finished"}
      >
        {whole.current}
      </div>
      {isOpen && (
        <StudentView
          {...{ state, checking, marking, submission }}
          stop={stop!}
          onLeadingOn={(undo) => lastMark.current = undo}
        />
      )}
    </div>
  );
}
