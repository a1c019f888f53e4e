// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { createRandom, randomInt, randomItem } from "../../../engine/random.ts";
import { judges } from "../../../exercises/judges.ts";
import { samples } from "../../../exercises/samples.ts";
import { compile } from "../../../runtime/mod.ts";
import { loadWasm } from "../../../scripts/wasm.ts";
import { range } from "../../support/games.ts";
import { generators } from "../cases/generated.ts";
import {
  briefFor,
  compiled,
  examined,
  idsThatAre,
  reseeded,
} from "../support/programs.ts";

const MIXES = 30;
const MUTANTS = 20;
const SLIPS = [
  [/^.*;\n/gm, ["", "while (true) { }\n"]],
  [/\b\d+\b/g, ["0", "1", "-7", "1000"]],
  [/ [<>]=? /g, [" < ", " > ", " == "]],
  [/ [-+]=? /g, [" * ", " - ", " = "]],
];

/** Makes three slips at random. */
function mutated(text, seed) {
  const random = createRandom(seed);
  for (let slips = 0; slips < 3; slips++) {
    const [pattern, replacements] = randomItem(
      random,
      SLIPS.filter(([pattern]) => text.match(pattern)),
    );
    let skip = randomInt(random, 0, text.match(pattern).length - 1);
    text = text.replace(
      pattern,
      (old) => skip-- === 0 ? randomItem(random, replacements) : old,
    );
  }
  return text;
}

for (const slug of Object.keys(judges)) {
  Deno.test(`${slug}: no mix of allowed choices is accused`, async () => {
    for (const seed of range(1, MIXES)) {
      const { project, broken } = generators[slug](seed);
      const result = examined(slug, reseeded(await compiled(project), seed));
      expect({
        seed,
        status: result.status,
        broken: idsThatAre("broken", result),
      })
        .toEqual({ seed, status: "checked", broken });
    }
  });

  Deno.test(`${slug}: a sample with random slips gets a status, and sound words`, async () => {
    const [{ path, text }] = samples[slug].sources;
    for (let seed = 1, ran = 0; ran < MUTANTS; seed++) {
      const sources = [{ path, text: mutated(text, seed) }];
      const { program } = await compile({ sources, loadWasm });
      if (!program) continue;
      ran++;
      const { rules } = examined(slug, program, { seed });
      const words = rules.flatMap((
        rule,
      ) => [rule.message, rule.expected, rule.happened]);
      expect(words.join("\n")).not.toMatch(/undefined|NaN|Infinity/);
      expect(briefFor(slug).parts.flatMap(({ required }) => required)).toEqual(
        expect.arrayContaining(idsThatAre("broken", { rules })),
      );
    }
  });
}
