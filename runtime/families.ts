// The rarer parts of a library are loaded only for a program that names them.
import type { Source } from "./program.ts";

/** Its pattern has every name by which a program could first reach it. */
export type Family = [names: RegExp, load: () => Promise<unknown>];

export async function loadFamiliesNamedIn(
  sources: Source[],
  families: Family[],
): Promise<void> {
  const code = sources.filter(({ path }) => /\.(cs|pde|java)$/i.test(path));
  await Promise.all(
    families.filter(([names]) => code.some(({ text }) => names.test(text)))
      .map(([, load]) => load()),
  );
}
