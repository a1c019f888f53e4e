import type { Context, Next } from "hono";
import type { Env } from "./site.ts";

/** No `frame-ancestors` or X-Frame-Options: any course page may embed us. */
function contentSecurityPolicy(
  { script = "'self'", worker = "'self'", style = "'self'" } = {},
): string {
  return `default-src 'none'; script-src ${script}; worker-src ${worker}; style-src ${style}; ` +
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'";
}

/** No opener policy: it would block the full page that a sandboxed embed opens. */
const SECURITY_HEADERS = {
  "Cross-Origin-Resource-Policy": "cross-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  "Referrer-Policy": "no-referrer",
  // Not for subdomains, which at a school belong to others. Ignored over plain HTTP.
  "Strict-Transport-Security": "max-age=15552000",
  "X-Content-Type-Options": "nosniff",
};

/** For hashed files, whether our own server sends them or an edge host's does. */
export const ASSET_HEADERS = {
  ...SECURITY_HEADERS,
  "Content-Security-Policy": contentSecurityPolicy(),
  "Cache-Control": "public, max-age=31536000, immutable",
  // A sandboxed frame has no origin of its own, so its requests for scripts are cross-origin.
  "Access-Control-Allow-Origin": "*",
};

/** The start of the checking worker's address. */
export const CHECK_WORKER = "/assets/check-worker-";
/** A worker obeys the policy of its own script, so only that one may compile the parsers' WebAssembly. */
export const CHECK_WORKER_POLICY = contentSecurityPolicy({
  script: "'self' 'wasm-unsafe-eval'",
});

/** For a request that a host turns away before it reaches the app. */
export function refusePlainly(
  status: number,
  message: string,
  headers: Record<string, string> = {},
): Response {
  return new Response(message, {
    status,
    headers: { ...ASSET_HEADERS, "Cache-Control": "no-store", ...headers },
  });
}

/** For all that the app answers. None of it may be cached for another visitor. */
export async function responseHeaders(
  c: Context<Env>,
  next: Next,
): Promise<void> {
  // For the styles and scripts that an exercise's page carries inline.
  const nonce = crypto.randomUUID();
  c.set("nonce", nonce);
  await next();
  const { headers, status } = c.res;
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
    headers.set(name, value);
  }
  const ours = `'self' 'nonce-${nonce}'`;
  headers.set(
    "Content-Security-Policy",
    // A worker that starts from an inline script has a blob's address.
    contentSecurityPolicy({
      script: ours,
      style: ours,
      worker: "'self' blob:",
    }),
  );
  // Tells the sender, or its proxy, to hang up. Deno never does.
  if (status === 408) headers.set("Connection", "close");
  // "no-store" would also keep a page out of the browser's Back cache, and so lose a game.
  const isPage = status === 200 && c.req.method !== "POST";
  headers.set("Cache-Control", isPage ? "private, no-cache" : "no-store");
}
