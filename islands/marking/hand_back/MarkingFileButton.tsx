import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveMarkingFile } from "../marking_file.ts";
import type { SavedClass } from "../saved/saved_class.ts";

export function MarkingFileButton(
  { saved }: { saved: SavedClass },
): JSX.Element {
  const [failure, setFailure] = useState<string>();
  function saveFile(): void {
    setFailure(undefined);
    saveMarkingFile(saved).catch(({ message }: Error) =>
      setFailure(`The marking file couldn't be made. ${message}`)
    );
  }
  return (
    <>
      <button type="button" onClick={saveFile}>Save the marking file</button>
      {failure && <p key={failure} class="error" role="alert">{failure}</p>}
    </>
  );
}
