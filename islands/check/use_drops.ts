import { useLayoutEffect, useState } from "preact/hooks";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { droppedFiles } from "./files.ts";

/** Takes files dropped anywhere, since a near miss would make the browser leave the page. True during a drag. */
export function useDrops(
  onDrop: (list: () => Promise<GivenFile[]>) => void,
): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hasFiles = (event: DragEvent): boolean =>
      event.dataTransfer?.types.includes("Files") ?? false;
    addEventListener("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDragging(true);
    }, { signal });
    addEventListener(
      "dragleave",
      ({ relatedTarget }) => relatedTarget || setDragging(false),
      { signal },
    );
    addEventListener("drop", (event) => {
      setDragging(false);
      // A part of the page may have taken them for itself.
      if (
        !hasFiles(event) ||
        event.defaultPrevented &&
          !(event.target as Element).closest?.(".cm-editor")
      ) return;
      event.preventDefault();
      onDrop(droppedFiles(event.dataTransfer!));
    }, { signal });
    return () => listening.abort();
  }, []);
  return isDragging;
}
