// @ts-nocheck: Tests have no type annotations.
import { briefOf, examine, sampleProject } from "../../../checker/mod.ts";
import { judges } from "../../../exercises/judges.ts";
import { assignments } from "../../../exercises/mod.ts";
import { compile } from "../../../runtime/mod.ts";
import { loadWasm } from "../../../scripts/wasm.ts";

export function program(path, text) {
  const language = path.endsWith(".pde") ? "processing" : "csharp";
  return { name: path, language, sources: [{ path, text }] };
}

/** `edits` maps text that occurs once in the program to what takes its place. */
export function edited(base, edits) {
  const list = Object.entries(edits).map(([from, to]) => ({ from, to }));
  return sampleProject(base, [{ edits: list }]);
}

export async function compiled({ name, sources }) {
  const { program, problem } = await compile({ sources, loadWasm });
  if (problem) throw new Error(`${name}:${problem.line}: ${problem.message}`);
  return program;
}

export async function checked(slug, project, options) {
  return examined(slug, await compiled(project), options);
}

export function briefFor(slug, terms) {
  return briefOf(
    assignments.find((one) => one.slug === slug),
    terms,
    assignments,
  );
}

export function examined(slug, program, terms) {
  return examine(program, judges[slug], briefFor(slug, terms));
}

/** A check's seed changes only its second hearing, so a test of many seeds changes the program's own luck. */
export function reseeded({ language, start }, seed) {
  return {
    language,
    start: (luck, ...listeners) =>
      start({
        ...luck,
        seed: (luck.seed ^ Math.imul(seed - 1, 0x9e3779b9)) >>> 0,
      }, ...listeners),
  };
}

export function idsThatAre(verdict, { rules }) {
  return rules.filter((rule) => rule.verdict === verdict).map(({ id }) => id);
}

/** A C# project, from the text of each file by its path. */
export function project(name, files) {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  return { name, language: "csharp", sources };
}
