// @ts-nocheck: Tests have no type annotations.
// The same proof for each exercise: no false accusation, and each planted mistake found.
import { expect } from "expect";
import { programGame, sampleProject } from "../../../checker/mod.ts";
import { Run } from "../../../engine/run.ts";
import { exercises } from "../../../exercises/mod.ts";
import { samples } from "../../../exercises/samples.ts";
import { range } from "../../support/games.ts";
import { OWN_FORMS } from "./own_forms.ts";
import { asProgram } from "./own_game.ts";
import {
  briefFor,
  compiled,
  edited,
  examined,
  idsThatAre,
  reseeded,
} from "./programs.ts";

const SEEDS = range(1, 20);
const SENTENCE =
  /^(?![^]*(undefined|NaN|Infinity|\[object|\d\.\d\d|\.”\.))[A-Z\d“][^]+\.”?$/;

/** Nothing is broken, and only the rules listed may be unsure, so it can't pass by seeing nothing. */
function expectCleared(
  slug,
  program,
  { unsure = [], differs = [] },
  options = {},
) {
  for (const seed of SEEDS) {
    const result = examined(slug, reseeded(program, seed), {
      ...options,
      seed,
    });
    const complaints = result.rules.filter(({ id, verdict }) =>
      verdict === "broken" || verdict === "unsure" && !unsure.includes(id)
    ).map(({ id, verdict, message }) => `${id} ${verdict}: ${message}`);
    expect({ seed, status: result.status, complaints })
      .toEqual({ seed, status: "checked", complaints: [] });
    expect(idsThatAre("differs", result)).toEqual(
      expect.arrayContaining(differs),
    );
    for (const { message } of result.rules) expect(message).toMatch(SENTENCE);
  }
}

export function testCorrectPrograms(slug, correct) {
  for (const [name, { project, ...expected }] of Object.entries(correct)) {
    Deno.test(`${slug}: no accusation on 20 seeds: ${name}`, async () => {
      expectCleared(slug, await compiled(project), expected);
    });
  }
}

/** A scene keeps no record of its loops or its paint handler, so the rules about those are left out. */
export function testOwnGame(slug, unsure) {
  Deno.test(`${slug}: our own game passes on 20 seeds`, () => {
    const exercise = exercises.find((one) => one.slug === slug);
    const program = OWN_FORMS[slug] ?? asProgram(exercise);
    expectCleared(slug, program, { unsure }, { skip: ["F6", "C2"] });
  });
}

async function expectBlamed(slug, project, rules, stated) {
  const program = await compiled(project);
  const result = examined(slug, program, { stated });
  expect(result.status).toBe("checked");
  expect(idsThatAre("broken", result).sort()).toEqual([...rules].sort());
  for (const rule of result.rules) {
    expect(rule.message).toMatch(SENTENCE);
    if (rule.verdict === "kept") expect(rule.replay).toBeDefined();
    if (rule.verdict !== "broken") continue;
    expect(rule.expected).toMatch(SENTENCE);
    expect(rule.hint).toMatch(/^[A-Z].+[.?]$/);
    if (rule.notStarted) continue;
    expect(rule.happened).toMatch(SENTENCE);
    expect(rule.places.length).toBeGreaterThan(0);
    for (const { file, line } of rule.places) {
      const { text } = project.sources.find(({ path }) => path === file);
      expect(text.split("\n")[line - 1]).toMatch(/\S/);
    }
    const { recording, mark } = rule.replay;
    const { state } = new Run(programGame(program), recording)
      .replay(recording, recording.length);
    expect(state.problem).toBeUndefined();
    if (mark) {
      expect(state.screen.windows.map(({ id }) => id)).toContain(mark.window);
    }
  }
}

export function testMistakes(slug, mistakes) {
  const sample = samples[slug];
  const all = [
    ...sample.mistakes.map((
      one,
    ) => [one.rule, one.name, sampleProject(sample, [one])]),
    ...mistakes.map((
      [rule, name, base, edits, stated],
    ) => [rule, name, edited(base, edits), stated]),
  ];
  for (const [rule, name, project, stated] of all) {
    Deno.test(`${slug}: only ${rule} is broken: ${name}`, () =>
      expectBlamed(slug, project, [rule], stated));
  }

  Deno.test(`${slug}: "Try a sample" breaks just the rules of its two mistakes`, () => {
    const rules = sample.mistakes.map(({ rule }) => rule);
    expect(new Set(rules).size).toBe(2);
    return expectBlamed(slug, sampleProject(sample, sample.mistakes), rules);
  });

  Deno.test(`${slug}: each breakable rule has two mistakes planted in the code`, () => {
    const planted = all.filter(([, , , stated]) => !stated).map(([rule]) =>
      rule
    );
    const thin = briefFor(slug).parts.flatMap(({ required }) => required)
      .filter((id) => planted.filter((rule) => rule === id).length < 2);
    expect(thin).toEqual([]);
  });
}
