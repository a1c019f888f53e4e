import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Exercise } from "../../../engine/exercise.ts";
import {
  checkPath,
  isLocal,
  LOCAL_WARNING,
  type Variant,
  variantPath,
} from "../../../engine/links.ts";
import { linkOrigin, type PageData } from "../../page/page_data.ts";
import { useHydrated } from "../../ui/use_hydrated.ts";
import { MessageBox } from "../../ui/MessageBox.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { copyText } from "../../ui/clipboard.ts";
import { embedSnippet } from "./embed_snippet.ts";
import { Live } from "../../ui/Live.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

interface Props {
  exercise: Exercise;
  page: PageData;
  variant: Variant;
  /** The settings form holds changes that the variant doesn't have yet. */
  hasDrafts?: boolean;
  /** Absent for an exercise with no random numbers. */
  onFixSeed?(on: boolean): void;
  onHideCode(on: boolean): void;
}

/** Its two switches change the page's own address, so the address is always the link to share. */
export function Share(
  { exercise, page, variant, hasDrafts, onFixSeed, onHideCode }: Props,
): JSX.Element {
  // Only the browser knows the address that it used.
  const origin = useHydrated() ? linkOrigin(page) : undefined;
  const [isEnlarged, setEnlarged] = useState(false);
  const { settings, stated = [], hideCode = false } = variant;
  const fixSeed = variant.seed !== undefined;
  const unset = Object.keys(exercise.fields).find((name) =>
    settings[name] === undefined
  );
  const binding =
    page.binding?.filter((name) => settings[name] !== undefined) ?? [];
  const url = origin + variantPath(exercise, variant);
  const qrCode = useMemo(() => origin && <QrCode url={url} />, [url]);

  return (
    <>
      <p class="share-links">
        <a href={variantPath(exercise, variant, "/handout")}>
          Printable handout for this variant
        </a>
        {page.hasCheck && (
          <a
            href={`${checkPath(exercise, variant)}#class`}
          >
            Check a class
          </a>
        )}
      </p>
      {!origin && <p>This page's address is the link to share.</p>}
      {origin && (
        <>
          {isLocal(url) && <p class="notice">{LOCAL_WARNING}</p>}
          <div class="share-options">
            {onFixSeed && (
              <Switch
                label="Same random numbers for everyone"
                on={fixSeed}
                onChange={onFixSeed}
              />
            )}
            <Switch
              label="Hide the code"
              on={hideCode}
              onChange={onHideCode}
            />
          </div>
          {fixSeed && unset && (
            <p class="notice">
              <span>
                Set <code {...UNTRANSLATED}>{unset}</code>{" "}
                too, or screens of different sizes will get different games.
              </span>
            </p>
          )}
          {hasDrafts && (
            <p class="notice">
              Some changes under Settings are not applied yet, so these links
              don't have them. Press Apply first.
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
          {binding.length > 0 && (
            <CopyBox
              id="checking-link"
              label="Checking link that holds programs to these sizes and counts"
              text={origin +
                checkPath(exercise, {
                  ...variant,
                  stated: [...stated, ...binding],
                })}
            />
          )}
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
      {isEnlarged && (
        <MessageBox
          title={exercise.title}
          onClose={() => setEnlarged(false)}
        >
          <QrCode url={url} />
          <p class="qr-address" {...UNTRANSLATED}>{url}</p>
        </MessageBox>
      )}
    </>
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
        {result?.text === text && (
          <Live
            text={result.copied
              ? "Copied."
              : "The clipboard isn't allowed here, so copy the selected text."}
          />
        )}
      </small>
    </div>
  );
}
