// Each rule's id and code, against the files that they name.
import { expect } from "expect";
import { withDefaults } from "../../engine/settings.ts";
import { exercises } from "../../exercises/mod.ts";
import { cutSnippets } from "../../scripts/build/snippets.ts";

const defaultRules = ({ rules, fields }) => rules(withDefaults(fields));
const ALL_IDS = exercises.flatMap(defaultRules).map(({ id }) => id);

Deno.test("each rule's code is cut from the source", async () => {
  for (const exercise of exercises) {
    const snippets = await cutSnippets(exercise);
    for (
      const reference of defaultRules(exercise).flatMap(({ code }) => code)
    ) {
      expect(snippets[reference].html).toContain(
        reference.split(/[#.]/).at(-1),
      );
    }
  }
});

Deno.test("every rule has a test named with its id", async () => {
  let source = "";
  for (
    const folder of ["../exercises/", "../browser/", "../workers/"].map((
      path,
    ) => new URL(path, import.meta.url))
  ) {
    for await (const { name } of Deno.readDir(folder)) {
      source += await Deno.readTextFile(new URL(name, folder));
    }
  }
  const named = [...source.matchAll(/test\(\s*"((?:[A-Z]\d+ )+)/g)].flatMap((
    [, ids],
  ) => ids.split(" "));
  expect(ALL_IDS.filter((id) => !named.includes(id))).toEqual([]);
});
