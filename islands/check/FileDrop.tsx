import type { ComponentChildren, JSX } from "preact";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { Live } from "../ui/Live.tsx";
import { FileButton } from "./FileButton.tsx";
import { chooseFolder } from "./files.ts";
import { useDrops } from "./use_drops.ts";

interface Props {
  /** What is asked for, such as "Your answers". */
  label: string;
  lead: string;
  /** The words on the button for choosing files. */
  action: string;
  isCompact: boolean;
  onFiles(list: () => GivenFile[] | Promise<GivenFile[]>): void;
  /** A note, which goes once the box is compact. */
  children: ComponentChildren;
}

/** Takes files or a folder, dropped or chosen. */
export function FileDrop(
  { label, lead, action, isCompact, onFiles, children }: Props,
): JSX.Element {
  const isDragging = useDrops(onFiles);
  function take(files: GivenFile[]): void {
    if (files.length > 0) onFiles(() => files);
  }
  return (
    <section
      class={`intake${isCompact ? " compact" : ""}${
        isDragging ? " dragging-over" : ""
      }`}
      aria-label={label}
    >
      <p class="intake-lead">
        <Live text={lead} />
      </p>
      <div class="intake-ways">
        <FileButton isPrimary={!isCompact} onFiles={take}>
          <Live text={action} />
        </FileButton>
        <button type="button" onClick={() => chooseFolder(take)}>
          Choose a folder
        </button>
      </div>
      <p class="intake-note">{children}</p>
    </section>
  );
}
