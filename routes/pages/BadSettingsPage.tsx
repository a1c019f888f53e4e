import type { JSX } from "preact";
import type { Assignment } from "../../engine/exercise.ts";
import { SettingsForm } from "../../islands/inspector/panels/SettingsForm.tsx";
import { checkPath, fullPagePath, variantPath } from "../../engine/links.ts";
import { exercises } from "../../exercises/mod.ts";
import type { Query } from "../query.ts";
import type { Site } from "../site.ts";
import { Layout } from "./Layout.tsx";

export function BadSettingsPage(
  { site, assignment, isCheck, variant, errors }: Query & {
    isCheck: boolean;
    site: Site;
    assignment: Assignment;
  },
): JSX.Element {
  const exercise = exercises.find((one) => one === assignment);
  const names = Object.keys(errors);
  const title = names.length === 1
    ? "A setting needs fixing"
    : "Some settings need fixing";
  return (
    <Layout
      site={site}
      title={title}
      current={assignment.slug}
      currentPath={fullPagePath(assignment, variant)}
      embed={variant.embed}
      head={
        <script type="module" src={site.manifest.shared["bad_settings.js"]} />
      }
    >
      <main id="main" class="sheet">
        <p class="eyebrow">{assignment.title}</p>
        <h1>{title}</h1>
        <ul class="problems">
          {names.map((name) => <li key={name}>{errors[name].message}</li>)}
        </ul>
        <p>
          <a
            href={isCheck
              ? checkPath(assignment, variant)
              : variantPath(assignment, variant)}
          >
            {`Open the ${
              isCheck ? "checking page" : "exercise"
            } without setting ${names.join(" or ")}`}
          </a>
        </p>
        {!isCheck && exercise && (
          <section class="panel" aria-labelledby="settings-heading">
            <h2 id="settings-heading">Or correct it here</h2>
            <SettingsForm
              exercise={exercise}
              variant={variant}
              errors={errors}
            />
          </section>
        )}
      </main>
    </Layout>
  );
}
