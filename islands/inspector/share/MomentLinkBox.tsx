import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isLocal, LOCAL_WARNING } from "../../../engine/links.ts";
import type { MomentLink } from "../../player/view.ts";

export function MomentLinkBox(
  { url, copied, onClose }: MomentLink & { onClose(): void },
): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current!.parentElement!.scrollIntoView({ block: "nearest" });
    if (copied) return;
    box.current!.focus();
    box.current!.select();
  }, [url, copied]);
  return (
    <div class="banner moment-link">
      <p role="status">
        {copied
          ? "Copied. The link opens paused on this moment."
          : "The clipboard isn't allowed here, so copy the link from this box."}
        {isLocal(url) && ` ${LOCAL_WARNING}`}
      </p>
      <input
        ref={box}
        type="text"
        readOnly
        aria-label="Link to this moment"
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" onClick={onClose}>Done</button>
    </div>
  );
}
