// fflate's own unzip needs the whole zip in memory and ignores checksums, so a damaged zip would
// come out as a student's syntax error. We read the list of files, and fflate inflates them.
import { strFromU8, ZipPassThrough } from "fflate";
import { type Bytes, inflated, partOf } from "./bytes.ts";

const END_SIGNATURE = 0x06054b50;
const END_64_SIGNATURE = 0x06064b50;
const FILE_SIGNATURE = 0x02014b50;
/** The last records, and the longest comment that can follow them. */
const END_BYTES = 98 + 0xffff;
/** Enough for the list of several hundred thousand files. */
const LIST_BYTES = 100_000_000;
/** In a field of 32 bits, this says that the real value is among the ZIP64 fields. */
const SEE_ZIP_64 = 0xffffffff;
const ENCRYPTED = 1;
const METHODS = { stored: 0, deflated: 8 };
/** The upper half of code page 850, in which Windows writes a zip's names. TextDecoder lacks it. */
const DOS_LETTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0";

/** Where a file is in its zip. It is plain data, so it can be sent to a worker. */
export interface Listing {
  path: string;
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  checksum: number;
  isEncrypted: boolean;
}

/**
 * Lists the files in the order in which they are quickest to read. Of two with one name, the later
 * counts, as when it is unzipped. Throws if this is not a whole zip.
 */
export function listZip(zip: Bytes): Listing[] {
  const list = readList(zip);
  const view = viewOf(list);
  const short = (at: number): number => view.getUint16(at, true);
  const word = (at: number): number => view.getUint32(at, true);
  const listings: Listing[] = [];
  for (let at = 0; at < list.length;) {
    if (word(at) !== FILE_SIGNATURE) throw new Error("The list is damaged.");
    const nameEnd = at + 46 + short(at + 28);
    listings.push({
      path: decodeName(list.subarray(at + 46, nameEnd)),
      ...readExtent(view, at, nameEnd),
      method: short(at + 10),
      checksum: word(at + 16),
      isEncrypted: (short(at + 8) & ENCRYPTED) !== 0,
    });
    at = nameEnd + short(at + 30) + short(at + 32);
  }
  const byPath = new Map(listings.map((listing) => [listing.path, listing]));
  return [...byPath.values()].sort((a, b) => a.offset - b.offset);
}

/** Reading it throws if it has a password, is packed in a way that we can't read, or is read whole and is damaged. */
export function zippedFile(zip: Bytes, listing: Listing): Bytes {
  let content: Bytes | undefined;
  return {
    length: listing.size,
    subarray(start, end) {
      content ??= openContent(zip, listing);
      const bytes = content.subarray(start, end);
      const isWhole = end - start === listing.size;
      if (isWhole && checksumOf(bytes) !== listing.checksum) {
        throw new Error("It is damaged.");
      }
      return bytes;
    },
  };
}

function openContent(zip: Bytes, listing: Listing): Bytes {
  const { offset, size, packedSize, method } = listing;
  if (listing.isEncrypted) throw new Error("It has a password.");
  const header = viewOf(partOf(zip, offset, 30).subarray(0, 30));
  const start = offset + 30 + header.getUint16(26, true) +
    header.getUint16(28, true);
  const packed = partOf(zip, start, packedSize);
  if (method === METHODS.stored && packedSize === size) return packed;
  if (method === METHODS.deflated) return inflated(packed, size);
  throw new Error("It is packed in an unusual way.");
}

/** The zip's last record says where its list of files starts, and how long that is. */
function readList(zip: Bytes): Uint8Array {
  const tail = viewOf(
    zip.subarray(Math.max(0, zip.length - END_BYTES), zip.length),
  );
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== END_SIGNATURE) end--;
  const end64 = end - 76;
  const [length, offset] =
    end64 >= 0 && tail.getUint32(end64, true) === END_64_SIGNATURE
      ? [long(tail, end64 + 40), long(tail, end64 + 48)]
      : [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (length > LIST_BYTES) throw new Error("The list is too long.");
  return partOf(zip, offset, length).subarray(0, length);
}

/** A Mac writes UTF-8 without setting the flag that says so, which makes the flag of no use. */
function decodeName(name: Uint8Array): string {
  const text = strFromU8(name);
  if (!text.includes("\ufffd")) return text;
  return Array.from(
    name,
    (byte) => byte < 128 ? String.fromCharCode(byte) : DOS_LETTERS[byte - 128],
  ).join("");
}

function readExtent(
  view: DataView,
  at: number,
  extras: number,
): Pick<Listing, "size" | "packedSize" | "offset"> {
  const fields = [24, 20, 42].map((field) => view.getUint32(at + field, true));
  if (fields.includes(SEE_ZIP_64)) {
    // Each extra block has an id and a length. The one with id 1 holds the ZIP64 fields.
    while (view.getUint16(extras, true) !== 1) {
      extras += 4 + view.getUint16(extras + 2, true);
    }
  }
  let taken = 0;
  const [size, packedSize, offset] = fields.map((value) =>
    value === SEE_ZIP_64 ? long(view, extras + 4 + 8 * taken++) : value
  );
  return { size, packedSize, offset };
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

function long(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

/** fflate offers its CRC-32 only as part of writing a zip. */
export function checksumOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough("");
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}
