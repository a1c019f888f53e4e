import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

export const PUBLIC = "dist/public";

/** Brotli takes most of a build's time, so a build for this computer alone makes do with gzip. */
export const IS_QUICK: boolean = Deno.args.includes("--quick");

const published = new Set<string>();

/** Writes a file under a name that changes with its content, and returns its address. */
export function publish(
  name: string,
  content: Uint8Array | string,
): Promise<string> {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  return publishAs(name.replace(/\.\w+$/, `-${hash}$&`), content);
}

/** For a name that is already hashed. An earlier build's file of that name is kept, as compressing is slow. */
export async function publishAs(
  name: string,
  content: Uint8Array | string,
): Promise<string> {
  const path = `${PUBLIC}/assets/${name}`;
  const bytes = typeof content === "string"
    ? new TextEncoder().encode(content)
    : content;
  published.add(name);
  const isCompressible = !/\.(mp3|png)$/.test(name);
  await writeOnce(path, () => bytes);
  if (isCompressible) {
    await writeOnce(`${path}.gz`, () => promisify(gzip)(bytes));
  }
  if (isCompressible && !IS_QUICK) {
    await writeOnce(`${path}.br`, () => promisify(brotliCompress)(bytes));
  }
  return `/assets/${name}`;
}

/** Removes what earlier builds made and this one didn't. */
export async function removeUnpublished(): Promise<void> {
  for (const { name } of Deno.readDirSync(`${PUBLIC}/assets`)) {
    if (!published.has(name.replace(/\.(br|gz)$/, ""))) {
      await Deno.remove(`${PUBLIC}/assets/${name}`);
    }
  }
}

async function writeOnce(
  path: string,
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<void> {
  if (existsSync(path)) return;
  // It gets its name last, so that an interrupted build leaves nothing that looks finished.
  const draft = `${path}.${crypto.randomUUID()}`;
  await Deno.writeFile(draft, await make());
  await Deno.rename(draft, path);
}
