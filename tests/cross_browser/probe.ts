// WebDriver can't run a script ahead of a page's own. So that all three engines are watched
// alike, a relay in front of the real server adds one to each page, and changes nothing else.

const PROBE_PATH = "/probe.js";

/** Runs in the page. */
function probe() {
  const seen = globalThis.probe = { errors: [], workerSnapshots: 0 };
  const note = (error) => seen.errors.push(String(error));
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener(
    "securitypolicyviolation",
    (event) => note(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("error", (event) => note(event.message));
      this.addEventListener("message", ({ data }) => {
        if (data.type === "failed") note(data.message);
        if (data.type === "snapshot") seen.workerSnapshots++;
      });
    }
  };
}

/** Serves the site at `origin` on another loopback port, with the probe in its pages. */
export function startProbeRelay(origin) {
  const relay = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      const { pathname, search } = new URL(request.url);
      if (pathname === PROBE_PATH) {
        return new Response(`(${probe})()`, {
          headers: { "Content-Type": "text/javascript" },
        });
      }
      const headers = new Headers(request.headers);
      headers.set("Accept-Encoding", "identity");
      return addProbe(
        await fetch(origin + pathname + search, {
          method: request.method,
          headers,
          body: request.body && await request.bytes(),
          redirect: "manual",
        }),
      );
    },
  );
  return {
    origin: `http://127.0.0.1:${relay.addr.port}`,
    stop: () => relay.shutdown(),
  };
}

async function addProbe(response) {
  const headers = new Headers(response.headers);
  if (!headers.get("Content-Type")?.startsWith("text/html")) return response;
  headers.delete("Content-Length");
  const page = (await response.text())
    .replace("<head>", `<head><script src="${PROBE_PATH}"></script>`);
  return new Response(page, { status: response.status, headers });
}
