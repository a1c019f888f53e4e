// A checking page's two choices: one student's own work, or a whole class.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GivenFile } from "../../workers/check/protocol.ts";
import type { WholeClass } from "../marking/mod.tsx";
import { readAnchor, withAnchor } from "../page/anchor.ts";
import { hasModifier } from "../ui/gestures/keys.ts";
import { Live } from "../ui/Live.tsx";
import { Prose } from "../ui/Prose.tsx";
import type { PaperPageData } from "./page_data.ts";

interface Words {
  heading: string;
  choice: string;
  purpose: string;
}

interface Props {
  page: PaperPageData;
  /** For one student's own work. */
  own: Words;
  /** Called when the class takes the place of that. */
  onLeave?(): void;
  children(checkAsClass: (files: GivenFile[]) => void): JSX.Element;
}

const CLASS: Words = {
  heading: "Mark a class",
  choice: "A whole class",
  purpose:
    "Windfall runs each student's work in this browser and suggests marks. You decide, and hand them back.",
};

export function CheckFrame(
  { page, own, onLeave, children }: Props,
): JSX.Element {
  const { paper: { title }, questions: [{ exercisePath }, another], demands } =
    page;
  const isClass = useIsClass();
  const words = isClass ? CLASS : own;
  const [wholeClass, setWholeClass] = useState<WholeClass | "failed">();
  const loading = useRef<Promise<WholeClass>>(null);

  function loadClass(): Promise<WholeClass> {
    loading.current ??= import("../marking/mod.tsx")
      .then(({ startClass }) => startClass(page));
    loading.current.then(setWholeClass, () => setWholeClass("failed"));
    return loading.current;
  }
  useLayoutEffect(() => {
    if (!isClass) return;
    onLeave?.();
    loadClass();
  }, [isClass]);
  function checkAsClass(files: GivenFile[]): void {
    location.hash = withAnchor("class");
    // The page says so if it can't be loaded.
    loadClass().then(({ state }) => state.take(() => files), () => {});
  }
  function returnToClass(event: MouseEvent): void {
    if (
      typeof wholeClass !== "object" || hasModifier(event) || event.shiftKey
    ) return;
    event.preventDefault();
    wholeClass.state.returnToClass();
  }

  return (
    <>
      <header class="check-header">
        <div>
          <p class="eyebrow">
            {exercisePath && !another
              ? <a href={exercisePath}>{title}</a>
              : title}
          </p>
          <h1>
            <Live text={words.heading} />
          </h1>
        </div>
        <nav aria-label="What to check">
          <a href={withAnchor("program")} aria-current={!isClass}>
            {own.choice}
          </a>
          <a
            href={withAnchor("class")}
            aria-current={isClass}
            data-once
            onClick={returnToClass}
          >
            {CLASS.choice}
          </a>
        </nav>
        <p class="check-purpose">
          <Prose text={`${words.purpose} ${demands}`} />
        </p>
      </header>
      {!isClass
        ? children(checkAsClass)
        : wholeClass === "failed"
        ? (
          <p class="notice" role="alert">
            This part couldn't be loaded. Check your connection, and reload the
            page.
          </p>
        )
        : wholeClass?.view()}
    </>
  );
}

/** Follows the address. Other anchors, such as the skip link's, leave the choice as it is. */
function useIsClass(): boolean {
  const [isClass, setIsClass] = useState(false);
  useLayoutEffect(() => {
    function follow(): void {
      if (/^class(=|$)/.test(readAnchor())) setIsClass(true);
      if (/^$|^program$|^draft=/.test(readAnchor())) setIsClass(false);
    }
    follow();
    // A saved class may have another query, and Back from it then fires no hashchange.
    addEventListener("popstate", follow);
    addEventListener("hashchange", follow);
  }, []);
  return isClass;
}
