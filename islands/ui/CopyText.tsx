import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "./clipboard.ts";
import { Live } from "./Live.tsx";

/** A button that copies. Where the clipboard isn't allowed, it shows the text to be copied by hand. */
export function CopyText(
  { label, about, text }: { label: string; about?: string; text(): string },
): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  return (
    <>
      <button
        type="button"
        aria-label={about && `${label} for ${about}`}
        onClick={async () => setCopied(await copyText(text()))}
        onBlur={() => copied && setCopied(undefined)}
      >
        {label}
      </button>
      <small role="status">
        <Live
          text={copied === undefined
            ? ""
            : copied
            ? "Copied."
            : "The clipboard isn't allowed here, so copy it from this box."}
        />
      </small>
      {copied === false && (
        <textarea
          readOnly
          rows={6}
          aria-label={label}
          value={text()}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
