import { withoutPunctuation } from "../../engine/links.ts";

/** Some social sites add the second to every link. */
const NO_MOMENT = ["", "_=_"];

/** The address's fragment, unless it is an anchor. Anything else is meant as a moment, however damaged. */
export function momentInAddress(): string | undefined {
  const fragment = location.hash.slice(1);
  return NO_MOMENT.includes(fragment) || anchorFor(fragment)
    ? undefined
    : fragment;
}

/** Takes an anchor that was typed loosely, like "#f9" or "#F9.", to its place. */
export function mendAnchor(): void {
  const fragment = location.hash.slice(1);
  const anchor = anchorFor(fragment);
  if (anchor && anchor.id !== fragment) location.replace(`#${anchor.id}`);
}

function anchorFor(fragment: string): HTMLElement | null {
  // Unlike decodeURIComponent, this accepts a broken escape.
  const [decoded = ""] = new URLSearchParams(fragment).keys();
  const id = withoutPunctuation(decoded);
  return document.getElementById(id) ??
    document.getElementById(id.toUpperCase());
}
