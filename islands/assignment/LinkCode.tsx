import type { JSX } from "preact";
import { QrCode } from "../ui/QrCode.tsx";

/** A longer link makes a code that is too fine for a phone to read across a room. */
const LONGEST = 1200;

export function fitsCode(url: string): boolean {
  return url.length <= LONGEST;
}

export function LinkCode({ url }: { url: string }): JSX.Element | null {
  return fitsCode(url) ? <QrCode url={url} /> : null;
}
