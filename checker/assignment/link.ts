// An assignment in a link's fragment, which the server never sees. docs/formats.md describes it.
import { deflateSync, strFromU8, strToU8 } from "fflate";
import { inflated, whole } from "../intake/bytes.ts";
import { checksumOf } from "../intake/zip.ts";
import { FILE_BYTES } from "./file.ts";

// Every host has them, but this folder's `lib` is the bare language.
declare function atob(text: string): string;
declare function btoa(text: string): string;

const FRAGMENT = /^a(\d+)\.([\w-]*)/;
/** The file's length and its checksum come first, so that a link which is cut short or changed is known. */
const HEADER_BYTES = 8;

export function writeFragment(text: string): string {
  const bytes = strToU8(text);
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint32(0, bytes.length);
  header.setUint32(4, checksumOf(bytes));
  const packed = [
    ...new Uint8Array(header.buffer),
    ...deflateSync(bytes, { level: 9 }),
  ];
  const base64 = btoa(packed.map((byte) => String.fromCharCode(byte)).join(""));
  return `a1.${
    base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")
  }`;
}

/** It gives nothing for a fragment that holds no assignment. */
export function readFragment(
  fragment: string,
): { text?: string; refusal?: string } {
  const [, format, base64] = FRAGMENT.exec(fragment) ?? [];
  if (format === undefined) return {};
  if (format !== "1") {
    return { refusal: "This link was made by a newer Windfall than this one." };
  }
  try {
    const packed = Uint8Array.from(
      atob(base64.replaceAll("-", "+").replaceAll("_", "/")),
      (letter) => letter.charCodeAt(0),
    );
    const header = new DataView(packed.buffer);
    const bytes = whole(
      inflated(
        packed.subarray(HEADER_BYTES),
        Math.min(header.getUint32(0), FILE_BYTES),
      ),
    );
    if (checksumOf(bytes) === header.getUint32(4)) {
      return { text: strFromU8(bytes) };
    }
  } catch {
    // Whatever went wrong, the link is damaged.
  }
  return {
    refusal:
      "This link is damaged, or was cut short. Ask your teacher for the whole link, or for the assignment's file.",
  };
}
