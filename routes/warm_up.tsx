import type { Hono } from "hono";
import { renderToString } from "preact-render-to-string";
import { exercises } from "../exercises/mod.ts";
import { pageData } from "./exercise.tsx";
import { ExercisePage } from "./pages/ExercisePage.tsx";
import { HandoutPage } from "./pages/HandoutPage.tsx";
import { HomePage } from "./pages/HomePage.tsx";
import { readQuery } from "./query.ts";
import type { Env, Site } from "./site.ts";

/**
 * Builds the router and renders the main pages once, so that a first request finds their code
 * compiled. It sends no request, because Cloudflare forbids random numbers during start-up.
 */
export function warmUp(app: Hono<Env>, site: Site): void {
  app.router.match("GET", "/");
  renderToString(<HomePage site={site} />);
  for (const exercise of exercises) {
    const query = readQuery(exercise, "");
    const page = pageData(site, exercise, { ...query.variant, seed: 1 });
    renderToString(
      <ExercisePage {...{ site, exercise, page }} nonce="" {...query} />,
    );
    renderToString(
      <HandoutPage {...{ site, exercise }} origin="" {...query} />,
    );
  }
}
