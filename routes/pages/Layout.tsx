import type { ComponentChildren, JSX } from "preact";
import type { Site } from "../site.ts";
import { Header } from "./Header.tsx";
import { LinkPreview } from "./LinkPreview.tsx";

export const PURPOSE =
  "Play a first-year programming exercise, see why each thing happened, and check your own program against the same rules.";

interface Props {
  site: Site;
  title: string;
  description?: string;
  /** The slug of the exercise that the page is about. */
  current?: string;
  /** The address of that exercise, for this variant. */
  currentPath?: string;
  /** Leaves out the site's own header. */
  embed?: boolean;
  head?: ComponentChildren;
  /** `head` holds the site's styles. */
  hasOwnStyles?: boolean;
  children: ComponentChildren;
}

export function Layout(
  {
    site,
    title,
    description,
    current,
    currentPath,
    embed,
    head,
    hasOwnStyles,
    children,
  }: Props,
): JSX.Element {
  const { shared } = site.manifest;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · Windfall`}</title>
        <LinkPreview
          site={site}
          title={`${title} · Windfall`}
          description={description ?? PURPOSE}
        />
        {!hasOwnStyles && <link rel="stylesheet" href={shared["site.css"]} />}
        {head}
        <link rel="icon" href={shared["icon.svg"]} type="image/svg+xml" />
      </head>
      <body class={embed ? "embed" : undefined}>
        {!embed && <Header {...{ site, current, currentPath }} />}
        {children}
      </body>
    </html>
  );
}
