// The students' page for a teacher's own assignment, and its handout. Both read it from the fragment.
import { type JSX, render } from "preact";
import { readFragment } from "../../checker/assignment/link.ts";
import { readOwnPaper } from "../../checker/assignment/paper.ts";
import { CheckIsland } from "../check/CheckIsland.tsx";
import { type PaperPageData, questionPages } from "../check/page_data.ts";
import { CheckState } from "../check/state.ts";
import { assignmentInAddress, readAnchor } from "../page/anchor.ts";
import { islandRoot, readPageData } from "../page/page_data.ts";
import { guardPresses } from "../ui/gestures/presses.ts";
import { Handout } from "./Handout.tsx";
import { NoAssignment } from "./NoAssignment.tsx";
import type { AssignmentPageData } from "./page_data.ts";
import { FoldingTask } from "./FoldingTask.tsx";

/** For a class that has no assignment file. */
const BY_HAND = "windfall: 1\ntitle: Marked by hand\nrules: []\n";

const data = readPageData<AssignmentPageData>();
const fragment = assignmentInAddress();
const isClass = (): boolean => readAnchor().startsWith("class");

function view(): JSX.Element {
  const { text = isClass() && !fragment ? BY_HAND : undefined, refusal } =
    readFragment(fragment);
  if (text === undefined) {
    return <NoAssignment errors={refusal ? [refusal] : []} />;
  }
  const { paper, file, errors } = readOwnPaper(text, location.search);
  if (!paper) {
    return (
      <NoAssignment
        errors={[
          "This link's assignment can't be read, so tell your teacher.",
          ...errors,
        ]}
      />
    );
  }
  document.title = `${file.title} · Windfall`;
  if (location.pathname.endsWith("/handout")) {
    return (
      <Handout
        {...{ paper, file }}
        origin={data.publicUrl ?? location.origin}
      />
    );
  }
  const page: PaperPageData = { ...data, paper, demands: "" };
  const state = new CheckState(questionPages(page)[0]);
  state.resume();
  return (
    <CheckIsland page={page} state={state}>
      <FoldingTask {...{ state, file }} scheme={paper.scheme} />
    </CheckIsland>
  );
}

const root = islandRoot("stage")!;
const hadAssignment = fragment !== "" || isClass();
root.replaceChildren();
render(view(), root);
guardPresses();
addEventListener("hashchange", () => {
  // The skip link knows nothing of the assignment, which must stay in the address.
  if (readAnchor() === "main" && fragment) {
    history.replaceState(history.state, "", `#${fragment}`);
  } else if (
    assignmentInAddress() !== fragment || isClass() && !hadAssignment
  ) location.reload();
});
