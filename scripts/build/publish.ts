import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

export const PUBLIC = "dist/public";
const LARGE_BYTES = 1_000_000;

const writes = new Map<string, Promise<void>>();

/** Writes a file under a name that changes with its content, and returns its address. */
export function publish(
  name: string,
  content: Uint8Array | string,
): Promise<string> {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  return publishAs(name.replace(/\.\w+$/, `-${hash}$&`), content);
}

/** For a name that is already hashed. Several bundles may share a file, which is written once. */
export async function publishAs(
  name: string,
  content: Uint8Array | string,
): Promise<string> {
  const bytes = typeof content === "string"
    ? new TextEncoder().encode(content)
    : content;
  if (!writes.has(name)) {
    writes.set(name, write(`${PUBLIC}/assets/${name}`, bytes));
  }
  await writes.get(name);
  return `/assets/${name}`;
}

/** Writes compressed copies too, for all but sound. */
async function write(path: string, bytes: Uint8Array): Promise<void> {
  await Deno.writeFile(path, bytes);
  if (path.endsWith(".mp3")) return;
  // The best quality takes ten seconds on the C# grammar, and every start would wait for it.
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: bytes.length > LARGE_BYTES ? 9 : 11,
  };
  await Deno.writeFile(
    `${path}.br`,
    await promisify(brotliCompress)(bytes, { params }),
  );
  await Deno.writeFile(
    `${path}.gz`,
    await promisify(gzip)(bytes, { level: 9 }),
  );
}
