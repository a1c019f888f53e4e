import type { JSX } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { exercises } from "../../exercises/mod.ts";
import { UNTRANSLATED } from "../../islands/ui/untranslated.ts";
import type { Site } from "../site.ts";

interface Props {
  site: Site;
  /** The slug of the exercise that the page is about, or "run" or "help". */
  current?: string;
  /** Where that exercise's link leads, so that it keeps the variant. */
  currentPath?: string;
}

export function isMidterm({ parts }: Exercise): boolean {
  return Object.values(parts).some(({ title }) => title.startsWith("Midterm"));
}

/** The site's header. It reaches every exercise, on a phone too, and needs no script. */
export function Header({ site, current, currentPath }: Props): JSX.Element {
  const midterm = exercises.filter(isMidterm);
  const link = (slug: string, text: string): JSX.Element => (
    <a
      key={slug}
      href={slug === current && currentPath || `/${slug}`}
      aria-current={slug === current ? "page" : undefined}
    >
      {text}
    </a>
  );
  return (
    <header class="site-header">
      <a class="skip" href="#main">Skip to the content</a>
      <a class="brand" {...UNTRANSLATED} href="/">
        <img
          src={site.manifest.shared["icon.svg"]}
          alt=""
          width={24}
          height={24}
          fetchpriority="low"
        />
        <span>Windfall</span>
      </a>
      <nav aria-label="Site">
        {exercises.filter((exercise) => !isMidterm(exercise))
          .map(({ slug }) => link(slug, shortName(slug)))}
        <details class="dropdown">
          <summary
            aria-current={midterm.some(({ slug }) => slug === current) ||
              undefined}
          >
            Midterm
          </summary>
          <div>
            {midterm.map(({ slug, title }) => link(slug, title))}
            {link("midterm/check", "Check the whole paper")}
          </div>
        </details>
        {link("run", "Run")}
        {link("help", "Help")}
      </nav>
    </header>
  );
}

/** Whole titles wouldn't fit across a phone. */
function shortName(slug: string): string {
  return slug[0].toUpperCase() + slug.slice(1).replaceAll("-", " ");
}
