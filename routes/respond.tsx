import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { ErrorPage } from "./pages/ErrorPage.tsx";
import type { Env } from "./site.ts";

export function renderPage(
  c: Context<Env>,
  page: VNode,
  status: ContentfulStatusCode = 200,
): Response {
  return c.html("<!doctype html>" + renderToString(page), status);
}

/** JSON for a program, and a page for a person. */
export function refuse(
  c: Context<Env>,
  status: ContentfulStatusCode,
  message: string,
): Response {
  if (c.req.path.startsWith("/api/")) return c.json({ error: message }, status);
  return renderPage(
    c,
    <ErrorPage site={c.var.site} status={status} message={message} />,
    status,
  );
}
