import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { summarize } from "../../checker/report.ts";
import { faultsOf, rulesThatAre } from "../../checker/result.ts";
import { useStore } from "../player/hooks.ts";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { hasChanged } from "./lines.ts";
import { type Checked, type CheckState } from "./state.ts";

/** What leads a result. It takes the focus when it arrives. */
export function Summary(
  { state, checked }: { state: CheckState; checked: Checked },
): JSX.Element {
  const { result, source, replayer, changes } = checked;
  const isOutdated = hasChanged(checked.project, useStore(state.draft).project);
  const isFaultless = result.status === "checked" &&
    faultsOf(result).length === 0 &&
    !rulesThatAre("unsure", result).some(({ id }) =>
      result.rules.some(({ waitsFor }) => waitsFor === id)
    );
  const summary = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The page around it keeps the focus on its own way onwards.
    if (source.isKnown) return;
    if (!source.staysInCode) summary.current!.focus({ preventScroll: true });
    summary.current!.closest("section")!.scrollIntoView({
      block: replayer ? "start" : "nearest",
    });
  }, []);
  return (
    <header
      class={`check-summary${isFaultless && !isOutdated ? " faultless" : ""}`}
    >
      <div>
        <h2 id="summary" ref={summary} tabIndex={-1}>
          {summarize(result)}
        </h2>
        {source.isSample
          ? <p>This is a sample program of ours, with two mistakes in it.</p>
          : result.name && (
            <p>
              We checked <b {...UNTRANSLATED}>{result.name}</b>.{" "}
              {isOutdated && (
                <b>You have edited it since, so check it again.</b>
              )}
            </p>
          )}
        {changes && (
          <p class="check-changes">
            <b>Since your last check:</b> {changes}
          </p>
        )}
      </div>
      {!source.isSample && !source.isKnown && (
        <button
          type="button"
          onClick={() => state.checkAgain(checked)}
        >
          Check again
        </button>
      )}
    </header>
  );
}
