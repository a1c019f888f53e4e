import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Editor, EditorOptions } from "./editor.ts";

/** Loads the editor once it is wanted, and makes a new one in `box` whenever `opened` changes. */
export function useEditor(
  box: RefObject<HTMLElement | null>,
  isWanted: boolean,
  opened: number,
  options: EditorOptions,
): Editor | "failed" | undefined {
  const [loaded, setLoaded] = useState<{ Editor: typeof Editor } | "failed">();
  const [made, setMade] = useState<{ editor: Editor; opened: number }>();
  useLayoutEffect(() => {
    if (!isWanted) return;
    import("./editor.ts").then(setLoaded, () => setLoaded("failed"));
  }, [isWanted]);
  useLayoutEffect(() => {
    if (typeof loaded !== "object") return;
    const editor = new loaded.Editor(box.current!, options);
    setMade({ editor, opened });
    return () => editor.destroy();
  }, [loaded, opened]);
  if (loaded === "failed") return loaded;
  return made?.opened === opened ? made.editor : undefined;
}
