import type { JSX } from "preact";
import type { GivenFile } from "../../../workers/check/protocol.ts";
import { chooseFolder, chosenFiles } from "../files.ts";
import { useDrops } from "../use_drops.ts";
import type { ClassState } from "./state.ts";

export function ClassIntake(
  { state, isCompact }: { state: ClassState; isCompact: boolean },
): JSX.Element {
  const isDragging = useDrops((list) => state.take(list));
  function take(files: GivenFile[]): void {
    if (files.length > 0) state.take(() => files);
  }
  return (
    <section
      class={`intake${isCompact ? " compact" : ""}${
        isDragging ? " dragging-over" : ""
      }`}
      aria-label="Your class's work"
    >
      <p class="intake-lead">Drop your class's download here</p>
      <div class="intake-ways">
        <label class={`button${isCompact ? "" : " primary"}`}>
          Choose the download
          <input
            class="visually-hidden"
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              take(chosenFiles(currentTarget));
              currentTarget.value = "";
            }}
          />
        </label>
        <button type="button" onClick={() => chooseFolder(take)}>
          Choose a folder
        </button>
      </div>
      <p class="intake-note">
        Give the zip from Canvas, Moodle, Blackboard, Brightspace, Teams or
        Gradescope just as it comes, or a folder with a folder or a zip for each
        student. It all stays on your computer.
      </p>
    </section>
  );
}
