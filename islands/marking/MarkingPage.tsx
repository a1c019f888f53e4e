// The saved classes, or one of them.
import type { JSX } from "preact";
import { FileDrop } from "../check/FileDrop.tsx";
import { useStore } from "../player/hooks.ts";
import { ClassPage } from "./ClassPage.tsx";
import { ClassList } from "./saved/ClassList.tsx";
import type { MarkingState } from "./state.ts";
import { WhoseWork } from "./WhoseWork.tsx";

export function MarkingPage({ state }: { state: MarkingState }): JSX.Element {
  const { current, place, doing } = useStore(state);
  if (current && place) {
    return (
      <ClassPage
        key={current.saved.value.id}
        state={state}
        checking={current}
        place={place}
      >
        <Downloads state={state} />
      </ClassPage>
    );
  }
  if (doing === "opening") {
    return <p class="empty" role="status">Opening the class…</p>;
  }
  return (
    <div class="class">
      <Downloads state={state} />
      <ClassList state={state} />
    </div>
  );
}

function Downloads({ state }: { state: MarkingState }): JSX.Element {
  const { place, doing, notice, arrivals } = useStore(state);
  return (
    <>
      <FileDrop
        label="Your class's work"
        lead={place
          ? "Drop late or repeated submissions here. Your decisions are kept."
          : "Drop your class's download here"}
        action={place ? "Add a download" : "Choose the download"}
        isCompact={place !== undefined}
        onFiles={(list) => state.take(list)}
      >
        Give the zip from Canvas, Moodle, Blackboard, Brightspace, Teams or
        Gradescope just as it comes, or a folder with a folder or a zip for each
        student. A marking file goes here too. It all stays on your computer.
      </FileDrop>
      {notice && <p key={notice} class="notice" role="alert">{notice}</p>}
      {doing === "reading" && (
        <div class="panel check-progress" role="status" data-class="reading">
          <progress aria-label="Reading the files" />
          <p>Sorting the files by student…</p>
          <button
            type="button"
            onClick={() =>
              state.cancel()}
          >
            Cancel
          </button>
        </div>
      )}
      {arrivals && <WhoseWork state={state} arrivals={arrivals} />}
    </>
  );
}
