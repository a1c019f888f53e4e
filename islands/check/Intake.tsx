import type { JSX, RefObject } from "preact";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { useHydrated } from "../ui/use_hydrated.ts";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { addToDraft } from "../work/added_media.ts";
import { Drafts } from "../work/Drafts.tsx";
import { STARTERS } from "../work/starters.ts";
import { FileButton } from "./FileButton.tsx";
import { chooseFolder } from "./files.ts";
import type { RunPageData } from "./page_data.ts";
import type { CheckState } from "./state.ts";
import { useDrops } from "./use_drops.ts";

interface Props {
  state: CheckState<RunPageData>;
  input: RefObject<HTMLInputElement | null>;
  isCompact: boolean;
}

/** The ways to give a program. It takes less room once there is a result to read. */
export function Intake(
  { state, input, isCompact }: Props,
): JSX.Element {
  const { brief, sampleUrl } = state.page;
  const isDragging = useDrops(async (list) => {
    // If they can't be listed, the check says so.
    if (await addToDraft(await list().catch(() => []), state.draft)) {
      state.checkDraft();
    } else state.check({ read: async () => ({ files: await list() }) });
  });

  async function checkChosen(
    files: GivenFile[],
    askAgain: () => void,
  ): Promise<void> {
    if (files.length === 0) return;
    if (await addToDraft(files, state.draft)) state.checkDraft();
    else state.check({ read: () => ({ files }), askAgain });
  }
  const askForFiles = (): void => input.current!.click();
  const askForFolder = (): void =>
    chooseFolder((files) => checkChosen(files, askForFolder));

  return (
    <section
      class={`intake${isCompact ? " compact" : ""}${
        isDragging ? " dragging-over" : ""
      }`}
      aria-label="Your program"
    >
      <p class="intake-lead">Drop your files, a folder or a zip here</p>
      <div class="intake-ways">
        <FileButton
          isPrimary
          input={input}
          onFiles={(files) => checkChosen(files, askForFiles)}
        >
          Choose files
        </FileButton>
        <fieldset aria-label="Other ways" disabled={!useHydrated()}>
          <button type="button" onClick={askForFolder}>Choose a folder</button>
          <button type="button" onClick={() => state.type()}>Paste code</button>
          {!brief &&
            Object.entries(STARTERS).map(([label, text]) => (
              <button
                key={label}
                type="button"
                onClick={() => state.type(text)}
              >
                {label}
              </button>
            ))}
          {sampleUrl && (
            <button
              type="button"
              onClick={() => state.checkSample(sampleUrl)}
            >
              Try a sample
            </button>
          )}
        </fieldset>
        <Drafts state={state} />
      </div>
      <p class="intake-note">
        Give a Processing sketch's <code {...UNTRANSLATED}>.pde</code>{" "}
        files, or a Windows Forms project's <code {...UNTRANSLATED}>.cs</code>
        {" "}
        files, just as you will hand them in. They stay on your computer.
      </p>
    </section>
  );
}
