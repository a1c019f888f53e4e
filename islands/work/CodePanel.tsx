import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Project } from "../../checker/intake/projects.ts";
import { hasChanged, placeNow } from "../check/lines.ts";
import type { RunPageData } from "../check/page_data.ts";
import type { CheckState } from "../check/state.ts";
import { useStore } from "../player/hooks.ts";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { CodeTools } from "./CodeTools.tsx";
import { marksOf } from "./marks.ts";
import { TabList } from "./TabList.tsx";
import { tabsOf } from "./tabs.ts";
import { useEditor } from "./use_editor.ts";

interface Props {
  state: CheckState<RunPageData>;
  project: Project;
  isHidden?: boolean;
  isReadOnly?: boolean;
  /** The buttons that run or check it. */
  children?: ComponentChildren;
}

/** A program's files in the editor, with the lines that its result cites. */
export function CodePanel(
  { state, project, isHidden, isReadOnly, children }: Props,
): JSX.Element {
  const { sources } = project;
  const { opened } = useStore(state.draft);
  const { checked, crash, cited } = useStore(state);
  // The tabs mustn't change places as the student types.
  const files = useMemo(() => tabsOf(sources), [
    opened,
    sources.length,
    sources[0]?.path,
  ]);
  const [chosen, setChosen] = useState<{ opened: number; index: number }>();
  const index = chosen?.opened === opened && sources[chosen.index]
    ? chosen.index
    : files[0];
  const choose = (index: number): void => setChosen({ opened, index });

  const box = useRef<HTMLDivElement>(null);
  const loaded = useEditor(
    box,
    !isHidden,
    opened,
    isReadOnly ? {} : {
      onEdit: (index, text) => state.draft.edit(index, text),
      onRun: () => state.checkDraft({ staysInCode: true }),
    },
  );
  const editor = loaded === "failed" ? undefined : loaded;
  const marks = useMemo(
    () =>
      marksOf(checked?.result, crash).map((mark) =>
        placeNow(mark, checked?.project, project)
      ),
    [
      checked,
      crash,
    ],
  );
  useLayoutEffect(() => editor?.show(index, sources[index], marks));

  const followed = useRef<typeof cited>(undefined);
  useLayoutEffect(() => {
    if (!editor || !cited || isHidden || cited === followed.current) return;
    // The caret mustn't be moved under somebody who is typing.
    const mayInterrupt = cited.isAsked ||
      !editor.hasFocus || !crash && !hasChanged(checked?.project, project);
    const file = sources.findIndex(({ path }) =>
      mayInterrupt && path === cited.file
    );
    if (file >= 0 && file !== index) return choose(file);
    followed.current = cited;
    if (file >= 0) {
      editor.goToLine(placeNow(cited, checked?.project, project).line);
    }
    if (!cited.isAsked) return;
    box.current!.scrollIntoView({ block: "nearest" });
    // A phone's keyboard would hide the line.
    if (!matchMedia("(pointer: coarse)").matches) editor.focus();
  });

  function goToFile(index: number): void {
    choose(index);
    editor?.focus();
  }
  function removeFile(): void {
    editor?.forgetFile();
    state.draft.removeFile(index);
    setChosen(undefined);
    editor?.focus();
  }

  return (
    <section class="code-panel" aria-label="Code" hidden={isHidden}>
      <div class="code-files" {...UNTRANSLATED}>
        <TabList
          label="Files"
          titles={files.map((index) => sources[index].path)}
          chosen={files.indexOf(index)}
          onChoose={(tab) => choose(files[tab])}
        />
      </div>
      <div class="code-editor" ref={box} {...UNTRANSLATED} />
      {loaded === "failed" && (
        <p class="notice" role="alert">
          The editor couldn't be loaded. Check your connection, and reload the
          page.
        </p>
      )}
      {!isReadOnly && (
        <CodeTools
          draft={state.draft}
          index={index}
          isAhead={hasChanged(checked?.project, project)}
          onAdded={goToFile}
          onRemove={removeFile}
        >
          {children}
        </CodeTools>
      )}
    </section>
  );
}
