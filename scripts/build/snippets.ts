import { escapeToBuffer } from "hono/utils/html";
import { parse } from "sugar-high/core";
import * as typescript from "sugar-high/lang/typescript";
import type { Exercise } from "../../engine/exercise.ts";
import { withDefaults } from "../../engine/settings.ts";
import type { Snippets } from "../../islands/inspector/Rulebook.tsx";

const COLOURED = ["keyword", "string", "class", "entity", "comment"];

/** The code of an exercise's rules, cut from the real source so that the two can't drift apart. */
export async function cutSnippets(
  { slug, rules, fields }: Exercise,
): Promise<Snippets> {
  const snippets: Snippets = {};
  for (
    const reference of rules(withDefaults(fields)).flatMap((rule) => rule.code)
  ) {
    const [path, name] = reference.split("#");
    const file = path.includes("/") ? path : `exercises/${slug}/${path}`;
    const code = cutDeclaration(await Deno.readTextFile(file), name);
    if (!code) {
      throw new Error(
        `A rule shows ${reference}, but ${file} declares no ${name} at its top level.`,
      );
    }
    snippets[reference] = { file, html: highlight(code) };
  }
  return snippets;
}

/** With its doc comment. In formatted source, a declaration ends at the next closing line that isn't indented. */
export function cutDeclaration(
  source: string,
  name: string,
): string | undefined {
  const docComment = String.raw`(?:^/\*\*(?:(?!\*/)[^])*\*/\n)?`;
  const opening = String
    .raw`^(?:export )?(?:async )?(?:function|const) ${name}\b`;
  const rest = String.raw`(?:.*;$|[^]*?^[}\]](?: as const)?;?$)`;
  return source.replaceAll("\r\n", "\n").match(
    new RegExp(docComment + opening + rest, "m"),
  )?.[0];
}

/** Classes rather than the library's inline styles, which the content security policy forbids. */
function highlight(code: string): string {
  return parse(code, typescript).lines.map(({ tokens }) =>
    tokens.map(({ type, value }) => {
      const escaped: [string] = [""];
      escapeToBuffer(value, escaped);
      return COLOURED.includes(type)
        ? `<span class="${type}">${escaped[0]}</span>`
        : escaped[0];
    }).join("")
  ).join("\n");
}
