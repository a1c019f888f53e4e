// Which classic mistakes the site shows.
import type { NamedMistake } from "../islands/mistake/MistakeLinks.tsx";
import type { PublishedMistake, Site } from "./site.ts";

/** There are none where the code is hidden, as their pages deliver a working solution. */
export function mistakesOf(
  { showCode, manifest }: Site,
  slug: string,
): PublishedMistake[] {
  return showCode && manifest.checks[slug]?.mistakes || [];
}

/** What a page needs in order to link to them. */
export function classicMistakes(site: Site, slug: string): NamedMistake[] {
  return mistakesOf(site, slug).map(({ name, rule, symptom }) => ({
    name,
    rule,
    symptom,
  }));
}
