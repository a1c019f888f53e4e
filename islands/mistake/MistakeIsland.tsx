import type { JSX } from "preact";
import { rulesThatAre } from "../../checker/result.ts";
import { RuleCard } from "../check/cards.tsx";
import { useStore } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import { OwnTab } from "../ui/OwnTab.tsx";
import { SideBySide } from "./SideBySide.tsx";
import type { MistakeState } from "./state.ts";

export function MistakeIsland({ state }: { state: MistakeState }): JSX.Element {
  const { progress, failure, isSandboxed, shown } = useStore(state);
  if (failure) {
    return (
      <div key="failure" class="notice" role="alert">
        <p>{failure}</p>
        {isSandboxed
          ? <OwnTab />
          : (
            <button type="button" onClick={() => state.start()}>
              Try again
            </button>
          )}
      </div>
    );
  }
  if (!shown) {
    return (
      <div key="progress" class="panel check-progress mistake-loading">
        <progress aria-label="Loading" value={progress.fraction} />
        <p>
          <Live text={`${progress.doing}…`} />
        </p>
      </div>
    );
  }
  const { result, replayer } = shown;
  return (
    <>
      <SideBySide replayer={replayer} />
      <section
        class="check-findings"
        aria-label="The checker's verdict"
        data-check=""
        data-status={result.status}
      >
        <ul class="verdicts broken">
          {rulesThatAre("broken", result).map((rule) => (
            <RuleCard
              key={rule.id}
              // The hint would give away the cause, which a class is meant to guess.
              rule={{ ...rule, hint: undefined }}
              page={state.page}
            />
          ))}
        </ul>
      </section>
    </>
  );
}
