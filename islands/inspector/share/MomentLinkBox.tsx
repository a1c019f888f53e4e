import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isLocal, LOCAL_WARNING } from "../../../engine/links.ts";
import type { MomentLink } from "../../player/view.ts";
import { Live } from "../../ui/Live.tsx";

/** Some chat programs cut a message at this length. */
const SAFE_LENGTH = 2000;

interface Props extends MomentLink {
  /** The rule whose example the link leads to, if it isn't the student's own game. */
  exampleOf?: string;
  onClose(): void;
}

export function MomentLinkBox(
  { url, copied, exampleOf, onClose }: Props,
): JSX.Element {
  const sentences = [
    copied
      ? "Copied."
      : "The clipboard isn't allowed here, so copy the link from this box.",
    exampleOf &&
    `This link is to the example of ${exampleOf}, not to your own game.`,
    "It opens paused on this moment, with every input that counted. Pauses and refused inputs stay in your own log.",
    url.length > SAFE_LENGTH &&
    `It is ${
      url.length.toLocaleString("en")
    } characters long, and some chats cut a link past 2,000. Send it by email or in a file instead.`,
    isLocal(url) && LOCAL_WARNING,
  ];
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
        <Live text={sentences.filter(Boolean).join(" ")} />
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
