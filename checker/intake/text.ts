import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** UTF-8, unless a byte order mark says otherwise. What can't be decoded becomes U+FFFD. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
