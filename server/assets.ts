import { getMimeType } from "hono/utils/mime";
import {
  ASSET_HEADERS,
  CHECK_WORKER,
  CHECK_WORKER_POLICY,
  refusePlainly,
} from "../routes/headers.ts";
import { ConfigError, type Manifest } from "../routes/site.ts";

/** Best first, with the ending that the build gives each. */
const ENCODINGS = [["br", ".br"], ["gzip", ".gz"]];

interface Build {
  manifest: Manifest;
  /** Undefined unless the path is one of the build's files. */
  answerAsset(request: Request, path: string): Response | undefined;
}

/** Reads the whole build into memory. A request's path is only ever a key, never a file name. */
export async function loadBuild(dist: URL): Promise<Build> {
  const manifest = await Deno.readTextFile(new URL("manifest.json", dist))
    .catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
      throw new ConfigError(
        "The site isn't built yet. Run `deno task start`, or `deno task build` first.",
      );
    });
  const folder = new URL("public/assets/", dist);
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for await (const { name } of Deno.readDir(folder)) {
    files.set(`/assets/${name}`, await Deno.readFile(new URL(name, folder)));
  }
  return {
    manifest: JSON.parse(manifest),
    answerAsset: (request, path) => answerAsset(files, request, path),
  };
}

function answerAsset(
  files: Map<string, Uint8Array<ArrayBuffer>>,
  request: Request,
  path: string,
): Response | undefined {
  if (
    !files.has(path) || ENCODINGS.some(([, ending]) => path.endsWith(ending))
  ) return undefined;
  if (request.method !== "GET" && request.method !== "HEAD") {
    return refusePlainly(405, "This address accepts only GET, HEAD.", {
      Allow: "GET, HEAD",
    });
  }
  const accepted = acceptedEncodings(request);
  const [encoding, ending = ""] =
    ENCODINGS.find(([name, ending]) =>
      accepted.includes(name) && files.has(path + ending)
    ) ?? [];
  const bytes = files.get(path + ending)!;
  return new Response(request.method === "HEAD" ? null : bytes, {
    headers: {
      ...ASSET_HEADERS,
      ...path.startsWith(CHECK_WORKER) &&
        { "Content-Security-Policy": CHECK_WORKER_POLICY },
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Content-Length": String(bytes.length),
      "Vary": "Accept-Encoding",
      ...encoding && { "Content-Encoding": encoding },
    },
  });
}

function acceptedEncodings(request: Request): string[] {
  return (request.headers.get("Accept-Encoding") ?? "").toLowerCase().split(",")
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(";")[0].trim());
}
