// What the runtime needs to know of the insides of a text or a sound.
import type { Asset } from "../../runtime/mod.ts";
import { isPicture, isText } from "./paths.ts";
import { textOf } from "./text.ts";

/** How MP3, Ogg and MP4 files begin. */
const OTHER_SOUND = /^(ID3|\xff[\xe0-\xff]|OggS|....ftyp)/s;

export function contentsOf(path: string, bytes: Uint8Array): Partial<Asset> {
  if (isText(path)) return { text: textOf(bytes) };
  if (isPicture(path)) return {};
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith("RIFF")) return { isWave: true };
  return OTHER_SOUND.test(start) ? { isWave: false } : {};
}
