// The checking page's two choices: one program, or a whole class.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { hasModifier } from "../ui/gestures/keys.ts";
import { Live } from "../ui/Live.tsx";
import { Prose } from "../ui/Prose.tsx";
import type { WholeClass } from "./class/mod.tsx";
import { OneProgram } from "./OneProgram.tsx";
import { Results } from "./Results.tsx";
import type { CheckState } from "./state.ts";

export const PURPOSE =
  "Windfall runs your program in this browser, plays it as a marker would, and shows which rules it keeps.";
const CLASS_PURPOSE =
  "Windfall runs each student's program in this browser, and makes a table of the rules that they keep.";

export function CheckIsland({ state }: { state: CheckState }): JSX.Element {
  const { title, exercisePath, demands } = state.page;
  const isClass = useIsClass();
  const [wholeClass, setWholeClass] = useState<WholeClass | "failed">();
  const loading = useRef<Promise<WholeClass>>(null);

  function loadClass(): Promise<WholeClass> {
    loading.current ??= import("./class/mod.tsx")
      .then(({ startClass }) => startClass(state.page));
    loading.current.then(setWholeClass, () => setWholeClass("failed"));
    return loading.current;
  }
  useLayoutEffect(() => {
    if (!isClass) return;
    state.value.checked?.replayer?.pause();
    loadClass();
  }, [isClass]);
  function checkAsClass(files: GivenFile[]): void {
    state.cancel();
    location.hash = "class";
    // The page says so if it can't be loaded.
    loadClass().then(({ state }) => state.take(() => files), () => {});
  }
  /** An open student has the table's address, so the link alone would do nothing. */
  function closeStudent(event: MouseEvent): void {
    const isOpen = typeof wholeClass === "object" &&
      wholeClass.state.value.opened;
    if (!isOpen || hasModifier(event) || event.shiftKey) return;
    event.preventDefault();
    // The second half of a double click would go back past the table.
    if (event.detail < 2) history.back();
  }

  return (
    <>
      <header class="check-header">
        <div>
          <p class="eyebrow">
            {exercisePath ? <a href={exercisePath}>{title}</a> : title}
          </p>
          <h1>
            <Live text={isClass ? "Check a class" : "Check my program"} />
          </h1>
        </div>
        <nav aria-label="What to check">
          <a href="#program" aria-current={!isClass}>One program</a>
          <a href="#class" aria-current={isClass} onClick={closeStudent}>
            A whole class
          </a>
        </nav>
        <p class="check-purpose">
          <Prose text={`${isClass ? CLASS_PURPOSE : PURPOSE} ${demands}`} />
        </p>
      </header>
      {!isClass
        ? (
          <OneProgram state={state} checkAsClass={checkAsClass}>
            <Results state={state} />
          </OneProgram>
        )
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
      if (location.hash === "#class") setIsClass(true);
      if (/^$|^#program$|^#draft=/.test(location.hash)) setIsClass(false);
    }
    follow();
    addEventListener("hashchange", follow);
  }, []);
  return isClass;
}
