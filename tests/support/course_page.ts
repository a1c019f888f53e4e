/** Serves `html` from another origin than the site's, as a course site would. */
export function serveCoursePage(html) {
  const headers = { "content-type": "text/html" };
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(`<!doctype html>${html}`, { headers }),
  );
  return {
    url: `http://localhost:${server.addr.port}/`,
    [Symbol.asyncDispose]: () => void server.shutdown(),
  };
}
