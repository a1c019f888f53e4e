import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Exercise } from "../../../engine/exercise.ts";
import type { Settings } from "../../../engine/settings.ts";
import { isLocal, LOCAL_WARNING, variantPath } from "../../../engine/links.ts";
import { linkOrigin, type PageData } from "../../page/page_data.ts";
import { useHydrated } from "../../ui/use_hydrated.ts";
import { MessageBox } from "../../ui/MessageBox.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { copyText } from "./clipboard.ts";
import { embedSnippet } from "./embed_snippet.ts";

interface Props {
  exercise: Exercise;
  page: PageData;
  settings: Settings;
  seed?: number;
  seedStated?: boolean;
}

export function Share(
  { exercise, page, settings, seed, seedStated = false }: Props,
): JSX.Element {
  // Only the browser knows the address that it used.
  const origin = useHydrated() ? linkOrigin(page) : undefined;
  const [chosenFixSeed, setFixSeed] = useState<boolean>();
  const [hideCode, setHideCode] = useState(page.hideCode);
  const [isEnlarged, setEnlarged] = useState(false);
  const fixSeed = chosenFixSeed ?? seedStated;
  const unset = Object.keys(exercise.fields).find((name) =>
    settings[name] === undefined
  );
  const variant = { settings, seed: fixSeed ? seed : undefined, hideCode };
  const url = origin + variantPath(exercise, variant);
  const qrCode = useMemo(() => origin && <QrCode url={url} />, [url]);

  return (
    <section class="panel share" id="share" aria-labelledby="share-heading">
      <h2 id="share-heading">Share</h2>
      {!origin && <p>This page's address is the link to share.</p>}
      {origin && (
        <>
          {isLocal(url) && <p class="notice">{LOCAL_WARNING}</p>}
          <div class="share-options">
            {seed !== undefined && (
              <Switch
                label="Same random numbers for everyone"
                on={fixSeed}
                onChange={setFixSeed}
              />
            )}
            <Switch
              label="Hide the code"
              on={hideCode}
              onChange={setHideCode}
            />
          </div>
          {fixSeed && unset && (
            <p class="notice">
              Set <code>{unset}</code>{" "}
              too, or screens of different sizes will get different games.
            </p>
          )}
          <CopyBox id="variant-link" label="Link to this variant" text={url} />
          <CopyBox
            id="embed-snippet"
            label="Embed in a course page"
            text={embedSnippet(
              exercise,
              settings,
              origin + variantPath(exercise, { ...variant, embed: true }),
            )}
          />
          <div class="share-qr">
            {qrCode}
            <button
              type="button"
              onClick={() => setEnlarged(true)}
            >
              Enlarge for the lecture screen
            </button>
          </div>
        </>
      )}
      <p>
        <a href={variantPath(exercise, variant, "/handout")}>
          Printable handout for this variant
        </a>
      </p>
      {isEnlarged && (
        <MessageBox
          title={exercise.title}
          onClose={() => setEnlarged(false)}
        >
          <QrCode url={url} />
          <p class="qr-address">{url}</p>
        </MessageBox>
      )}
    </section>
  );
}

function CopyBox(
  { id, label, text }: { id: string; label: string; text: string },
): JSX.Element {
  const [result, setResult] = useState<{ text: string; copied: boolean }>();
  const box = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    const copied = await copyText(text);
    setResult({ text, copied });
    if (!copied) box.current!.focus();
  }
  return (
    <div class="copy-box">
      <label for={id}>{label}</label>
      <input
        ref={box}
        id={id}
        type="text"
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </button>
      <small role="status">
        {result?.text === text && (result.copied
          ? "Copied."
          : "The clipboard isn't allowed here, so copy the selected text.")}
      </small>
    </div>
  );
}
