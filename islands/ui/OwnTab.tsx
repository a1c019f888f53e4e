import type { JSX } from "preact";
import { UNTRANSLATED } from "./untranslated.ts";

/** A way out of a frame. A sandbox may forbid new tabs, so the address is also there to copy. */
export function OwnTab(): JSX.Element {
  const url = new URL(location.href);
  url.searchParams.delete("embed");
  return (
    <p class="own-tab">
      <a href={url.href} target="_blank">Open it in a tab of its own</a>, or
      copy this address into one: <code {...UNTRANSLATED}>{url.href}</code>
    </p>
  );
}
