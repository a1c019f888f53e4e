import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { chosenFiles } from "./files.ts";

interface Props {
  isPrimary: boolean;
  /** For whoever must open the chooser again. */
  input?: RefObject<HTMLInputElement | null>;
  onFiles(files: GivenFile[]): void;
  children: ComponentChildren;
}

/** Opens the browser's chooser of files. */
export function FileButton(
  { isPrimary, input, onFiles, children }: Props,
): JSX.Element {
  const ownInput = useRef<HTMLInputElement>(null);
  const ref = input ?? ownInput;
  function onChosen(): void {
    onFiles(chosenFiles(ref.current!));
    // Otherwise choosing the same files again, after a fix, would fire no event.
    ref.current!.value = "";
  }
  // This finds files that were chosen before the scripts came.
  useLayoutEffect(onChosen, []);
  return (
    <label class={isPrimary ? "button primary" : "button"}>
      {children}
      <input
        ref={ref}
        class="visually-hidden"
        type="file"
        multiple
        onChange={onChosen}
      />
    </label>
  );
}
