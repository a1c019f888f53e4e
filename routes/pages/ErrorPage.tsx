import type { JSX } from "preact";
import { exercises } from "../../exercises/mod.ts";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";

export function ErrorPage(
  { site, status, message }: { site: Site; status: number; message: string },
): JSX.Element {
  const title = status === 404
    ? "Page not found"
    : status >= 500
    ? "Something went wrong"
    : "That request was refused";
  return (
    <Layout site={site} title={title}>
      <main id="main" class="sheet">
        <p class="eyebrow">{`Error ${status}`}</p>
        <h1>{title}</h1>
        <p class="lead">{message}</p>
        <h2>Try an exercise</h2>
        <ul class="link-list">
          {exercises.map(({ slug, title }) => (
            <li key={slug}>
              <a href={`/${slug}`}>{title}</a>
            </li>
          ))}
        </ul>
      </main>
    </Layout>
  );
}
