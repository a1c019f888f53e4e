import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { extensionOf } from "../../checker/intake/paths.ts";
import { useStore } from "../player/hooks.ts";
import { Live } from "../ui/Live.tsx";
import type { Draft } from "./draft.ts";

const FILE_NAME = /^[\p{L}\d_][\p{L}\d_ .-]{0,99}$/u;
const ENDINGS = { processing: ["pde", "java"], csharp: ["cs"] };

interface Props {
  draft: Draft;
  /** The file on show. */
  index: number;
  /** It has been edited since it was last run. */
  isAhead: boolean;
  onAdded(index: number): void;
  onRemove(): void;
  children: ComponentChildren;
}

/** What can be done with the code, and whether it is safe. */
export function CodeTools(
  { draft, index, isAhead, onAdded, onRemove, children }: Props,
): JSX.Element | null {
  const { project, storage } = useStore(draft);
  const [complaint, setComplaint] = useState<string>();
  if (!project) return null;
  const { language, sources } = project;

  function addFile(): void {
    const name = prompt("What is the new file called?")?.trim();
    setComplaint(undefined);
    if (!name) return;
    if (!FILE_NAME.test(name)) {
      return setComplaint(
        "A file's name can have only letters, digits, spaces, dots, _ and -.",
      );
    }
    const endings = ENDINGS[language];
    const path = name.includes(".") ? name : `${name}.${endings[0]}`;
    // A typed sketch may turn out to be a form.
    if (
      ![...endings, ...draft.isTyped ? ["cs"] : []].includes(extensionOf(path))
    ) {
      return setComplaint(
        `A file of this program ends in .${
          endings[0]
        }. To add a picture, a sound or a text, drop it on the page.`,
      );
    }
    const existing = sources.findIndex((source) =>
      source.path.toLowerCase() === path.toLowerCase()
    );
    if (existing < 0) draft.addFile({ path, text: "" });
    onAdded(existing < 0 ? sources.length : existing);
  }
  const download = (): Promise<void> =>
    import("./download.ts").then(
      ({ download }) => download(project),
      () =>
        setComplaint(
          "The download couldn't be made. Check your connection, and try again.",
        ),
    );
  const isSaved = storage === "saved" || storage === "saving";
  const isSpare = sources[index]?.text.trim() === "" &&
    sources.some(({ text, path }) =>
      text.trim() && ENDINGS[language].includes(extensionOf(path))
    );

  return (
    <footer class="code-tools">
      {children}
      <button type="button" onClick={addFile}>Add a file</button>
      {isSpare && (
        <button type="button" onClick={onRemove}>
          Remove this file
        </button>
      )}
      <button type="button" onClick={download}>Download</button>
      <small data-draft={storage}>
        <Live
          text={isSaved ? (isAhead ? "Saved, not run" : "Draft saved") : ""}
        />
      </small>
      {[
        storage === "failed" &&
        "Your edits can't be saved, because this browser's storage is blocked or full. Download them before you leave.",
        storage === "forgotten" &&
        "Another tab has forgotten this draft. It will be saved again if you edit it.",
        complaint,
      ].map((text) =>
        text && <p key={text} class="notice" role="alert">{text}</p>
      )}
    </footer>
  );
}
