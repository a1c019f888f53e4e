// What the runtime needs to know of the insides of a text or a sound.
import { strFromU8 } from "fflate";
import type { Asset } from "../../runtime/mod.ts";
import { isPicture, isText } from "./paths.ts";

/** How MP3, Ogg and MP4 files begin. */
const OTHER_SOUND = /^(ID3|\xff[\xe0-\xff]|OggS|....ftyp)/s;

export function contentsOf(path: string, bytes: Uint8Array): Partial<Asset> {
  if (isText(path)) return { text: textOf(bytes) };
  if (isPicture(path)) return {};
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith("RIFF")) return { isWave: true };
  return OTHER_SOUND.test(start) ? { isWave: false } : {};
}

/** As .NET reads it: UTF-8, unless it begins with the mark of Notepad's "Unicode". */
function textOf(bytes: Uint8Array): string {
  if (bytes[0] !== 0xff || bytes[1] !== 0xfe) return strFromU8(bytes);
  let text = "";
  for (let i = 2; i + 1 < bytes.length; i += 2) {
    text += String.fromCharCode(bytes[i] | bytes[i + 1] << 8);
  }
  return text;
}
