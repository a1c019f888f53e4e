import { isCode } from "../../checker/intake/paths.ts";
import type { Source } from "../../runtime/mod.ts";

const GENERATED = /\.Designer\.cs$|^Program\.cs$|^Properties\//i;

/** The indexes of the files of code: the main one, the student's others, and then Visual Studio's. */
export function tabsOf(sources: Source[]): number[] {
  const [, form] =
    sources.map(({ text }) => /Application\.Run\(\s*new (\w+)/.exec(text)).find(
      Boolean,
    ) ?? [];
  const main = form
    ? new RegExp(`\\bclass\\s+${form}\\b`)
    : /\bvoid\s+setup\s*\(/;
  const rankOf = ({ path, text }: Source): number =>
    GENERATED.test(path) ? 2 : main.test(text) ? 0 : 1;
  return [...sources.keys()].filter((index) => isCode(sources[index].path))
    .sort((a, b) =>
      rankOf(sources[a]) - rankOf(sources[b]) ||
      sources[a].path.localeCompare(sources[b].path)
    );
}
