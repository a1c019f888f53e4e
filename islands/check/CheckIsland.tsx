import type { ComponentChildren, JSX } from "preact";
import { CheckFrame } from "./CheckFrame.tsx";
import { OneProgram } from "./OneProgram.tsx";
import type { PaperPageData } from "./page_data.ts";
import { Results } from "./Results.tsx";
import type { CheckState } from "./state.ts";

export const PURPOSE =
  "Windfall runs your program in this browser, plays it as a marker would, and shows which rules it keeps.";

/** The checking page of an assignment that is one program. `children` come before the way to give it. */
export function CheckIsland(
  { page, state, children }: {
    page: PaperPageData;
    state: CheckState;
    children?: ComponentChildren;
  },
): JSX.Element {
  return (
    <CheckFrame
      page={page}
      own={{
        heading: "Check my program",
        choice: "One program",
        purpose: PURPOSE,
      }}
      onLeave={() => state.value.checked?.replayer?.pause()}
    >
      {(checkAsClass) => (
        <>
          {children}
          <OneProgram
            state={state}
            checkAsClass={(files) => {
              state.cancel();
              checkAsClass(files);
            }}
          >
            <Results state={state} />
          </OneProgram>
        </>
      )}
    </CheckFrame>
  );
}
