import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

export const PUBLIC = "dist/public";
const LARGE_BYTES = 1_000_000;

/** Writes a file under a name that changes with its content, and returns its address. */
export function publish(
  name: string,
  content: Uint8Array | string,
): Promise<string> {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  return publishAs(name.replace(/\.\w+$/, `-${hash}$&`), content);
}

/** For a name that is already hashed. Writes compressed copies too, for all but sound. */
export async function publishAs(
  name: string,
  content: Uint8Array | string,
): Promise<string> {
  const path = `${PUBLIC}/assets/${name}`;
  const bytes = typeof content === "string"
    ? new TextEncoder().encode(content)
    : content;
  await Deno.writeFile(path, bytes);
  if (!name.endsWith(".mp3")) {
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
  return `/assets/${name}`;
}
