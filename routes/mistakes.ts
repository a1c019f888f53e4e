// Which classic mistakes the site shows, and their addresses.
import type { Variant } from "../engine/links.ts";
import type { MistakeLink } from "../islands/mistake/MistakeLinks.tsx";
import type { PublishedMistake, Site } from "./site.ts";

/** There are none where the code is hidden, as their pages deliver a working solution. */
export function mistakesOf(
  { showCode, manifest }: Site,
  slug: string,
): PublishedMistake[] {
  return showCode && manifest.checks[slug]?.mistakes || [];
}

/** The list, or one mistake's page. The samples have their own numbers, so no setting is carried. */
export function mistakesPath(
  slug: string,
  { hideCode, embed }: Pick<Variant, "hideCode" | "embed">,
  name?: string,
): string {
  const path = `/${slug}/mistakes${name ? `/${name}` : ""}`;
  const query = [hideCode && "code=off", embed && "embed=on"].filter(Boolean)
    .join("&");
  return query ? `${path}?${query}` : path;
}

export function mistakeLinks(site: Site, slug: string): MistakeLink[] {
  return mistakesOf(site, slug).map(({ name, rule, symptom }) => ({
    rule,
    symptom,
    path: mistakesPath(slug, {}, name),
  }));
}
