import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Exercise, Rule } from "../../../engine/exercise.ts";
import { mistakesPath, type Variant } from "../../../engine/links.ts";
import {
  linkMistakes,
  MistakeLinks,
  type NamedMistake,
} from "../../mistake/MistakeLinks.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { useHydrated } from "../../ui/use_hydrated.ts";
import { RuleText, SOURCES } from "./RuleText.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

/** Highlighted HTML by "file#name", cut from the source by the build. */
export type Snippets = Record<string, { file: string; html: string }>;

interface Props {
  exercise: Exercise;
  variant: Variant;
  mistakes?: NamedMistake[];
  /** Absent where the code is hidden. */
  codeUrl?: string;
  /** The ids of the rules that apply now, with spaces between them. */
  lit: string;
  onShow(rule: Rule, button: HTMLElement): void;
}

export function Rulebook(
  { exercise, variant, mistakes, codeUrl, lit, onShow }: Props,
): JSX.Element {
  const { settings, skip } = variant;
  const links = linkMistakes(exercise, variant, mistakes);
  const rules = useMemo(() => exercise.rules(settings), [settings]);
  const hydrated = useHydrated();
  const [snippets, setSnippets] = useState<Snippets | "failed">();

  function loadCode(): void {
    if (!codeUrl) return;
    setSnippets(undefined);
    fetch(codeUrl, { priority: "low" })
      .then((response) => response.ok ? response.json() : "failed")
      .catch(() => "failed")
      .then(setSnippets);
  }
  useLayoutEffect(loadCode, [codeUrl]);

  const card = (rule: Rule): JSX.Element => (
    <li
      key={rule.id}
      id={rule.id}
      data-rule={rule.id}
      class="rule"
      aria-current={lit.split(" ").includes(rule.id) || undefined}
    >
      <div class="rule-head">
        <a class="rule-id" {...UNTRANSLATED} href={`#${rule.id}`}>{rule.id}</a>
        {skip?.includes(rule.id)
          ? <span class="source skipped">Not required in this course</span>
          : <span class={`source ${rule.source}`}>{SOURCES[rule.source]}</span>}
        <button
          type="button"
          class="show-me"
          data-keys="after-pointer"
          aria-describedby={`${rule.id}-text`}
          disabled={!hydrated}
          onClick={(event) => onShow(rule, event.currentTarget)}
        >
          Show me
        </button>
      </div>
      <div id={`${rule.id}-text`}>
        <RuleText rule={rule} />
      </div>
      {rule.inProgram && (
        <p class="in-program">
          <b>In your program:</b> <Prose text={rule.inProgram} />
        </p>
      )}
      {rule.inactive && (
        <p key={rule.inactive} class="inactive">{rule.inactive}</p>
      )}
      {codeUrl && rule.code.length > 0 && (
        <details class="code">
          <summary>Code</summary>
          <Code names={rule.code} snippets={snippets} onRetry={loadCode} />
        </details>
      )}
      <MistakeLinks rule={rule.id} mistakes={links} />
    </li>
  );

  return (
    <>
      <p class="empty">
        Where the assignment is silent, we made a ruling so that this version
        could run. Your program doesn't have to follow our rulings.
      </p>
      {links.length > 0 && (
        <p class="mistake-link">
          Does your program misbehave? See the{" "}
          <a href={mistakesPath(exercise, variant)}>
            classic mistakes
          </a>.
        </p>
      )}
      {Object.entries(exercise.parts).map(([part, { title, marks }]) => (
        <div key={part}>
          <h3>
            {title} {marks && <span class="marks">{`${marks} marks`}</span>}
          </h3>
          <ul class="rules">
            {rules.filter((rule) =>
              rule.part === part
            ).map(card)}
          </ul>
        </div>
      ))}
    </>
  );
}

function Code(
  { names, snippets, onRetry }: {
    names: string[];
    snippets?: Snippets | "failed";
    onRetry(): void;
  },
): JSX.Element {
  if (!snippets) {
    return (
      <p key="loading" class="empty">The code loads with the page's scripts.</p>
    );
  }
  if (snippets === "failed") {
    return (
      <p class="error">
        The code couldn't be loaded from the server.{" "}
        <button type="button" onClick={onRetry}>Retry</button>
      </p>
    );
  }
  return (
    <>
      <p class="empty">
        This is the TypeScript that runs this page, without the lines that write
        to the log. The same ideas work in your language.
      </p>
      {names.map((name) => (
        <figure key={name} {...UNTRANSLATED}>
          <figcaption>{snippets[name].file}</figcaption>
          <pre
            tabIndex={0}
          ><code dangerouslySetInnerHTML={{ __html: snippets[name].html }} /></pre>
        </figure>
      ))}
    </>
  );
}
