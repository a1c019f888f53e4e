import { Inflate } from "fflate";

/** A file that is read a part at a time, so it needn't fit in memory. A `Uint8Array` is one. */
export interface Bytes {
  length: number;
  /** Both ends are within the file. It throws if the file can't be read. */
  subarray(start: number, end: number): Uint8Array;
}

/** Inflating a little at a time lets us stop a file that is larger than it claims. */
const PUSH_BYTES = 16_000;
const READ_BYTES = 1_000_000;
/** A file up to this size is inflated only once, however it is read. */
const KEPT_BYTES = 16_000_000;

export function whole(bytes: Bytes): Uint8Array {
  return bytes.subarray(0, bytes.length);
}

export function areSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export function partOf(bytes: Bytes, offset: number, length: number): Bytes {
  if (offset + length > bytes.length) throw new Error("It is cut short.");
  return {
    length,
    subarray: (start, end) => bytes.subarray(offset + start, offset + end),
  };
}

/** Deflated data can only be read forwards, so going back past what is kept starts it again. */
export function inflated(packed: Bytes, length: number): Bytes {
  let chunks = inflate(packed);
  let kept: Uint8Array[] = [];
  let [from, to] = [0, 0];
  return {
    length,
    subarray(start, end) {
      if (start < from) [chunks, kept, from, to] = [inflate(packed), [], 0, 0];
      while (to < end) {
        const { value: chunk, done } = chunks.next();
        if (done) throw new Error("It is cut short.");
        kept.push(chunk);
        to += chunk.length;
        while (to - from > KEPT_BYTES && from + kept[0].length <= start) {
          from += kept.shift()!.length;
        }
      }
      const part = new Uint8Array(end - start);
      let at = from - start;
      for (const chunk of kept) {
        if (at < part.length && at + chunk.length > 0) {
          const overlap = chunk.subarray(Math.max(0, -at), part.length - at);
          part.set(overlap, Math.max(0, at));
        }
        at += chunk.length;
      }
      return part;
    },
  };
}

function* inflate(packed: Bytes): Generator<Uint8Array, void> {
  const chunks: Uint8Array[] = [];
  const inflater = new Inflate((chunk) => chunks.push(chunk));
  for (let start = 0; start < packed.length; start += READ_BYTES) {
    const block = packed.subarray(
      start,
      Math.min(start + READ_BYTES, packed.length),
    );
    for (let at = 0; at < block.length; at += PUSH_BYTES) {
      const end = at + PUSH_BYTES;
      const isLast = start + Math.min(end, block.length) === packed.length;
      inflater.push(block.subarray(at, end), isLast);
      yield* chunks.splice(0);
    }
  }
}
