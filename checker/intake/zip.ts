// fflate's own unzip trusts each file's stated size and ignores its checksum, so a damaged zip
// would come out as a student's syntax error. We read the list of files, and fflate inflates them.
import { Inflate, strFromU8, ZipPassThrough } from "fflate";

const END_SIGNATURE = 0x06054b50;
const END_64_SIGNATURE = 0x06064b50;
const FILE_SIGNATURE = 0x02014b50;
/** In a field of 32 bits, this says that the real value is among the ZIP64 fields. */
const SEE_ZIP_64 = 0xffffffff;
const FLAGS = { encrypted: 1, utf8: 1 << 11 };
const METHODS = { stored: 0, deflated: 8 };
/** Inflating a little at a time lets us stop a file that is larger than it claims. */
const CHUNK_BYTES = 4096;

export interface ZippedFile {
  path: string;
  /** Unpacked. */
  size: number;
  /** Throws if the file is damaged, has a password or is packed in a way that we can't read. */
  read(): Uint8Array;
}

interface Listing {
  size: number;
  packedSize: number;
  offset: number;
}

/** Throws if this is not a whole zip. */
export function* zippedFiles(zip: Uint8Array): Generator<ZippedFile> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const word = (at: number): number => view.getUint32(at, true);
  let { at, count } = findList(view);
  for (; count > 0; count--) {
    if (word(at) !== FILE_SIGNATURE) throw new Error("The list is damaged.");
    const flags = short(at + 8);
    const method = short(at + 10);
    const checksum = word(at + 16);
    const nameEnd = at + 46 + short(at + 28);
    const name = zip.subarray(at + 46, nameEnd);
    const { size, packedSize, offset } = readListing(view, at, nameEnd);
    yield {
      path: strFromU8(name, !(flags & FLAGS.utf8)),
      size,
      read() {
        if (flags & FLAGS.encrypted) throw new Error("It has a password.");
        const start = offset + 30 + short(offset + 26) + short(offset + 28);
        const packed = zip.subarray(start, start + packedSize);
        const bytes = unpack(packed, method, size);
        if (checksumOf(bytes) !== checksum) throw new Error("It is damaged.");
        return bytes;
      },
    };
    at = nameEnd + short(at + 30) + short(at + 32);
  }
}

/** The zip's last record says where its list of files starts, and how long that is. */
function findList(view: DataView): { at: number; count: number } {
  let end = view.byteLength - 22;
  while (view.getUint32(end, true) !== END_SIGNATURE) end--;
  const end64 = end - 76;
  return end64 >= 0 && view.getUint32(end64, true) === END_64_SIGNATURE
    ? { at: long(view, end64 + 48), count: long(view, end64 + 32) }
    : {
      at: view.getUint32(end + 16, true),
      count: view.getUint16(end + 10, true),
    };
}

function readListing(view: DataView, at: number, extras: number): Listing {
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

function long(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function unpack(packed: Uint8Array, method: number, size: number): Uint8Array {
  if (method === METHODS.stored && packed.length === size) return packed;
  if (method !== METHODS.deflated) throw new Error("We can't unpack it.");
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    // This throws once there is more than the stated size.
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    const end = at + CHUNK_BYTES;
    inflater.push(packed.subarray(at, end), end >= packed.length);
  }
  return bytes;
}

/** fflate offers its CRC-32 only as part of writing a zip. */
function checksumOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough("");
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}
