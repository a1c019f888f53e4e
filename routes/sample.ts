// The sample programs. They are working solutions, so unlike a hashed file they obey SHOW_CODE.
import { Hono } from "hono";
import { type Mistake, sampleProject } from "../checker/sample.ts";
import type { PublishedSample } from "../islands/check/sample.ts";
import type { Env, Site } from "./site.ts";

/** The sample with two mistakes, with none, and with each classic one. */
export function sampleRoutes(
  slug: string,
  { showCode, manifest }: Site,
): Hono<Env> {
  const routes = new Hono<Env>();
  const { sample, mistakes = [] } = manifest.checks[slug] ?? {};
  if (!showCode || !sample) return routes;

  const mediaUrls = Object.fromEntries(
    Object.entries(sample.media ?? {}).map((
      [path, file],
    ) => [path, manifest.shared[file]]),
  );
  const serve = (path: string, made: Mistake[]): void => {
    routes.get(path, (c) => {
      const published: PublishedSample = {
        ...sampleProject(sample, made),
        mediaUrls,
      };
      return c.json(published);
    });
  };
  serve("/", sample.mistakes);
  serve("/correct", []);
  for (const mistake of mistakes) serve(`/${mistake.name}`, [mistake]);
  return routes;
}
