import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { methodNotAllowed } from "hono/method-not-allowed";
import { withoutPunctuation } from "../engine/links.ts";
import { midterm } from "../exercises/midterm.ts";
import { assignments, exercises } from "../exercises/mod.ts";
import { checkRoutes, exerciseRoutes, mistakeRoutes } from "./exercise.tsx";
import { responseHeaders } from "./headers.ts";
import { loginRoutes } from "./login.ts";
import { AssignmentPage } from "./pages/AssignmentPage.tsx";
import { HelpPage } from "./pages/HelpPage.tsx";
import { HomePage } from "./pages/HomePage.tsx";
import { RunPage } from "./pages/RunPage.tsx";
import { refuse, renderPage } from "./respond.tsx";
import { sampleRoutes } from "./sample.ts";
import type { Env, Site } from "./site.ts";

const MAX_URL_LENGTH = 4096;

/** The whole site but its hashed files, as one `fetch` handler for any host. */
export function createApp(site: Site): Hono<Env> {
  const app = new Hono<Env>();
  app.use(responseHeaders, (c, next) => {
    c.set("site", site);
    if (c.req.url.length <= MAX_URL_LENGTH) return next();
    throw new HTTPException(414, {
      message:
        `The address is longer than the limit of ${MAX_URL_LENGTH} characters.`,
    });
  });
  app.use(methodNotAllowed({ app, onMethodNotAllowed: refuseMethod }));

  app.get("/", (c) => renderPage(c, <HomePage site={site} />));
  app.get(
    "/run",
    (c) => renderPage(c, <RunPage site={site} nonce={c.var.nonce} />),
  );
  app.get(
    "/assignment",
    (c) =>
      renderPage(
        c,
        <AssignmentPage site={site} nonce={c.var.nonce} isAuthor />,
      ),
  );
  for (const view of ["check", "handout"]) {
    app.get(
      `/assignment/${view}`,
      (c) => renderPage(c, <AssignmentPage site={site} nonce={c.var.nonce} />),
    );
  }
  app.get("/help", (c) => renderPage(c, <HelpPage site={site} />));
  for (const reference of site.manifest.help.references) {
    app.get(
      `/help/${reference.name}`,
      (c) => renderPage(c, <HelpPage site={site} reference={reference} />),
    );
  }
  app.get("/healthz", (c) => c.text("ok"));
  app.route("/", loginRoutes());
  for (const exercise of exercises) {
    app.route(`/${exercise.slug}`, exerciseRoutes(exercise));
    app.route(`/${exercise.slug}/mistakes`, mistakeRoutes(exercise, site));
  }
  for (const assignment of assignments) {
    app.route(`/${assignment.slug}/check`, checkRoutes(assignment, site));
    app.route(
      `/${assignment.slug}/sample`,
      sampleRoutes(assignment.slug, site),
    );
  }

  app.route(`/${midterm.slug}/check`, checkRoutes(midterm, site));

  app.notFound((c) => answerUnrouted(c, app));
  app.onError((error, c) => {
    if (error instanceof HTTPException) {
      return refuse(c, error.status, error.message);
    }
    console.error(error);
    return refuse(
      c,
      500,
      "Something went wrong on our side. Please try again.",
    );
  });
  return app;
}

function refuseMethod(c: Context<Env>, methods: string[]): Response {
  const allowed = methods.sort().join(", ");
  c.header("Allow", allowed);
  return refuse(c, 405, `This address accepts only ${allowed}.`);
}

/** Redirects a misspelt path of ours, and refuses any other. */
function answerUnrouted(c: Context<Env>, app: Hono<Env>): Response {
  const tidied = tidyPath(c.req.path);
  const isOurs = app.routes.some(({ path, method }) =>
    path === tidied && method !== "ALL"
  );
  if (isOurs && tidied !== c.req.path) {
    return c.redirect(tidied + new URL(c.req.url).search, 308);
  }
  return refuse(c, 404, "There is no page at this address.");
}

/** Undoes capitals, doubled slashes, and the punctuation that a sentence leaves on a link's end. */
function tidyPath(path: string): string {
  const parts = path.toLowerCase().split("/").filter(Boolean);
  return withoutPunctuation(`/${parts.join("/")}`).replace(/(?<=.)\/$/, "");
}
