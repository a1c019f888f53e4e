import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { questionsOf } from "../checker/marking/paper.ts";
import type { Assignment, Exercise } from "../engine/exercise.ts";
import { emptyRecording } from "../engine/game.ts";
import { Session } from "../engine/session.ts";
import { type Variant, variantPath } from "../engine/links.ts";
import { assignments } from "../exercises/mod.ts";
import type { PageData } from "../islands/page/page_data.ts";
import { freshSeed } from "../islands/page/seed.ts";
import { classicMistakes, mistakesOf } from "./mistakes.ts";
import { BadSettingsPage } from "./pages/BadSettingsPage.tsx";
import { CheckPage } from "./pages/CheckPage.tsx";
import { ExercisePage } from "./pages/ExercisePage.tsx";
import { HandoutPage } from "./pages/HandoutPage.tsx";
import { MistakePage } from "./pages/MistakePage.tsx";
import { MistakesPage } from "./pages/MistakesPage.tsx";
import { readPaperQuery } from "./paper_query.ts";
import { type Query, readQuery } from "./query.ts";
import { originOf, renderPage } from "./respond.tsx";
import type { Env, Site } from "./site.ts";

export function exerciseRoutes(exercise: Exercise): Hono<Env> {
  const routes = new Hono<Env>();
  routes.get("/", (c) => showExercise(c, exercise));
  routes.get("/handout", (c) =>
    withQuery(c, exercise, (query) => {
      const { site } = c.var;
      return renderPage(
        c,
        <HandoutPage
          site={site}
          exercise={exercise}
          origin={originOf(c)}
          {...query}
        />,
      );
    }));
  // A page with `code=off` doesn't name the code's file. It asks here if "Hide the code" is unticked.
  routes.get("/code", (c) => {
    const { showCode, manifest } = c.var.site;
    return showCode
      ? c.redirect(manifest.bundles[exercise.slug].code)
      : c.notFound();
  });
  // The settings form sends its empty fields too; this leaves the visitor at the variant's own address.
  routes.get(
    "/settings",
    (c) =>
      withQuery(
        c,
        exercise,
        ({ variant }) => c.redirect(variantPath(exercise, variant), 303),
      ),
  );
  return routes;
}

/** An assignment with no judge has no checking page. */
export function checkRoutes(assignment: Assignment, site: Site): Hono<Env> {
  const routes = new Hono<Env>();
  const isJudged = ({ slug }: Assignment): boolean =>
    slug in site.manifest.checks;
  if (!questionsOf(assignment).every(isJudged)) return routes;
  routes.get("/", (c) => {
    const query = readPaperQuery(
      assignment,
      new URL(c.req.url).search,
      assignments.filter(isJudged),
    );
    return unlessWrong(
      c,
      assignment,
      query,
      () =>
        renderPage(
          c,
          <CheckPage
            nonce={c.var.nonce}
            {...{ site, assignment }}
            {...query}
          />,
        ),
    );
  });
  return routes;
}

/** The list of an exercise's classic mistakes, and a page for each. */
export function mistakeRoutes(exercise: Exercise, site: Site): Hono<Env> {
  const routes = new Hono<Env>();
  const mistakes = mistakesOf(site, exercise.slug);
  if (mistakes.length === 0) return routes;
  routes.get(
    "/",
    (c) =>
      withQuery(
        c,
        exercise,
        ({ variant }) =>
          renderPage(c, <MistakesPage {...{ site, exercise, variant }} />),
      ),
  );
  for (const mistake of mistakes) {
    routes.get(
      `/${mistake.name}`,
      (c) =>
        withQuery(c, exercise, ({ variant }) =>
          renderPage(
            c,
            <MistakePage
              {...{ site, exercise, variant, mistake }}
              origin={originOf(c)}
            />,
          )),
    );
  }
  return routes;
}

export function showExercise(
  c: Context<Env>,
  exercise: Exercise,
  answer?: unknown,
  status?: ContentfulStatusCode,
): Response {
  const { site, nonce } = c.var;
  return withQuery(c, exercise, ({ variant, suggestions }) => {
    const page = { ...pageData(site, exercise, variant), answer };
    return renderPage(
      c,
      <ExercisePage
        {...{ site, nonce, exercise, variant, page, suggestions }}
      />,
      status,
    );
  });
}

function withQuery(
  c: Context<Env>,
  assignment: Assignment,
  respond: (query: Query) => Response,
): Response {
  const { search } = new URL(c.req.url);
  // Some mail programs escape the "#" of a moment, which then arrives as part of the query.
  const mended = search.replace(/%23(?=m\d+\.)/, "#");
  if (mended !== search) return c.redirect(c.req.path + mended, 308);
  const query = readQuery(assignment, search);
  return unlessWrong(c, assignment, query, () => respond(query));
}

function unlessWrong(
  c: Context<Env>,
  assignment: Assignment,
  query: Query,
  respond: () => Response,
): Response {
  if (Object.keys(query.errors).length === 0) return respond();
  return renderPage(
    c,
    <BadSettingsPage
      site={c.var.site}
      assignment={assignment}
      isCheck={c.req.path.endsWith("/check")}
      {...query}
    />,
    400,
  );
}

export function pageData(
  site: Site,
  { slug, title, game, canvas }: Exercise,
  variant: Variant,
): PageData {
  const setup = {
    seed: variant.seed ?? freshSeed(),
    settings: variant.settings,
  };
  const { stage, worker, inspector, code } = site.manifest.bundles[slug];
  const check = site.manifest.checks[slug];
  return {
    slug,
    title,
    setup,
    seedStated: variant.seed !== undefined,
    first: game && new Session(game, emptyRecording(setup)).snapshot(),
    hasClock: game?.tick !== undefined,
    hasCheck: check !== undefined,
    binding: check?.binding,
    stated: variant.stated,
    embed: variant.embed ?? false,
    hideCode: variant.hideCode ?? false,
    skip: variant.skip,
    publicUrl: site.publicUrl,
    // The rulebook's links to them.
    mistakes: classicMistakes(site, slug),
    stageScripts: stage,
    files: {
      ...!canvas && picturesAndSounds(site),
      ...worker && { worker },
      ...inspector && { inspector },
      ...site.showCode && { code: variant.hideCode ? `/${slug}/code` : code },
    },
  };
}

function picturesAndSounds({ manifest }: Site): Record<string, string> {
  return Object.fromEntries(
    Object.entries(manifest.shared).filter(([name]) =>
      /\.(svg|mp3)$/.test(name)
    ),
  );
}
