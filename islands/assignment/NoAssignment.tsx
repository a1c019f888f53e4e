import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isAssignmentPath } from "../../checker/assignment/file.ts";
import { readOwnPaper } from "../../checker/assignment/paper.ts";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { FileDrop } from "../check/FileDrop.tsx";
import { readAssignmentText } from "./files.ts";

/** For a link that holds no assignment that we can read. It takes the file in its place. */
export function NoAssignment(props: { errors: string[] }): JSX.Element {
  const [errors, setErrors] = useState(props.errors);
  async function take(
    list: () => GivenFile[] | Promise<GivenFile[]>,
  ): Promise<void> {
    try {
      const given = (await list()).find(({ path }) => isAssignmentPath(path));
      if (!given) {
        return setErrors([
          "Give the assignment's .yaml file first. Your program comes after that.",
        ]);
      }
      const { paper, errors } = readOwnPaper(
        await readAssignmentText(given.file),
      );
      if (paper) location.hash = paper.fragment!;
      else setErrors([`${given.file.name} can't be read.`, ...errors]);
    } catch {
      setErrors([
        "The file couldn't be read. It may have been moved, so give it again.",
      ]);
    }
  }
  return (
    <>
      <header class="check-header">
        <h1>Check against your teacher's assignment</h1>
        <p class="check-purpose">
          Open the link that your teacher gave you, or give the assignment's
          file here.
        </p>
      </header>
      {errors.length > 0 && (
        <ul key={errors.join()} class="notice remarks" role="alert">
          {errors.map((text) => <li key={text}>{text}</li>)}
        </ul>
      )}
      <FileDrop
        label="The assignment"
        lead="Drop the assignment's file here"
        action="Choose the file"
        isCompact={false}
        onFiles={take}
      >
        Its name ends in .yaml. Teachers can{" "}
        <a href="/assignment">make one</a>, or{" "}
        <a href="/assignment/check#class">mark a class by hand</a> without one.
      </FileDrop>
    </>
  );
}
