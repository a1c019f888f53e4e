import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Exercise } from "../../engine/exercise.ts";
import { fullPagePath, type Variant } from "../../engine/links.ts";
import type { PageData } from "../../islands/page/page_data.ts";
import type { Site } from "../site.ts";
import { stageOf } from "../../islands/stages/mod.tsx";
import { Layout } from "./Layout.tsx";
import { SceneSvg } from "./SceneSvg.tsx";

interface Props {
  site: Site;
  nonce: string;
  exercise: Exercise;
  variant: Variant;
  page: PageData;
  suggestions: string[];
}

export function ExercisePage(
  { site, nonce, exercise, variant, page, suggestions }: Props,
): JSX.Element {
  const { slug, title, summary, game, canvas } = exercise;
  const { script, imports, worker, inline, styles } =
    site.manifest.bundles[slug];
  const state = page.first?.state;
  const picture = canvas
    ? renderToString(<SceneSvg scene={canvas.scene} state={state} fit="none" />)
    : "";
  const { stage, playback, intro, sidebar } = stageOf(exercise).render(
    page,
    picture,
  );
  const size = canvas?.scene.size(state);
  const sizeRule = size
    ? `main{--width:${size.width};--height:${size.height}}`
    : "";
  const preloads = new Set([...imports, worker, ...page.stageScripts]);
  const head = (
    <>
      {inline
        ? (
          <script
            nonce={nonce}
            dangerouslySetInnerHTML={{ __html: inline.head }}
          />
        )
        : (
          <>
            <script type="module" src={script} />
            {[...preloads].map((url) =>
              url && <link key={url} rel="modulepreload" href={url} />
            )}
          </>
        )}
      {/* A page painted while half parsed would shift as the rest came in. */}
      <link rel="expect" href="#parsed" {...{ blocking: "render" }} />
      {/* Inline, so that the page is laid out while its scripts are still on their way. */}
      <style
        nonce={nonce}
        dangerouslySetInnerHTML={{
          __html: site.manifest.styles + styles + sizeRule,
        }}
      />
    </>
  );

  return (
    <Layout
      site={site}
      title={title}
      description={summary}
      current={slug}
      currentPath={fullPagePath(exercise, variant)}
      embed={page.embed}
      head={head}
      hasOwnStyles
    >
      <main
        id="main"
        class={`exercise exercise-${slug}${game ? " has-bar" : ""}`}
        data-full-screen=""
        data-page={JSON.stringify(page)}
      >
        {/* Focusable, so that a click anywhere in it gives the game the keys. */}
        <div class="play" data-keys="game" tabIndex={-1}>
          {suggestions.map((text) => (
            <p key={text} class="notice" role="status">{text}</p>
          ))}
          {game && (
            <noscript>
              <p class="notice">
                Playing needs JavaScript. The rules and the settings work
                without it.
              </p>
            </noscript>
          )}
          <div data-island="stage">{stage}</div>
          <div data-island="playback">{playback}</div>
        </div>
        {/* This follows the game, as it does on a phone, so that it never pushes the game down. */}
        {page.embed
          ? <h1 class="visually-hidden">{title}</h1>
          : <div class="intro" data-island="intro">{intro}</div>}
        <div class="side" data-island="sidebar">{sidebar}</div>
      </main>
      <div id="parsed" hidden />
      {inline && (
        <script
          type="module"
          nonce={nonce}
          dangerouslySetInnerHTML={{ __html: inline.page }}
        />
      )}
    </Layout>
  );
}
