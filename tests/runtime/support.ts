// @ts-nocheck: Tests have no type annotations.
import { compile } from "../../runtime/mod.ts";
import { loadWasm } from "../../scripts/wasm.ts";

/** `files` maps each path to its text. */
export function compileFiles(files, assets) {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  return compile({ sources, assets, loadWasm });
}

export async function startFiles(files, { onFrame, onWrite, assets } = {}) {
  const { program, problem } = await compileFiles(files, assets);
  if (problem) {
    throw new Error(`${problem.file}:${problem.line}: ${problem.message}`);
  }
  return program.start({ seed: 1 }, onFrame, onWrite);
}

export function tick(running, count = 1) {
  for (let i = 0; i < count; i++) running.tick();
}

/** The lines that a program prints in its first second. */
export async function outputOf(path, text) {
  const running = await startFiles({ [path]: text });
  tick(running, 60);
  const { output, problem } = running;
  return [
    ...linesOf(output),
    ...problem ? [`${problem.line}: ${problem.message}`] : [],
  ];
}

export function linesOf(text) {
  return text.split("\n").slice(0, -1);
}

/** What stops a program from compiling, or within its first second. */
export async function problemOf(path, text, ticks = 60) {
  const { program, problem } = await compileFiles({ [path]: text });
  if (problem) return problem;
  const running = program.start({ seed: 1 });
  tick(running, ticks);
  return running.problem;
}

export function click(running, x, y) {
  const window = running.screen().windows.at(-1).id;
  running.input({ type: "mouse-down", window, x, y });
  running.input({ type: "mouse-up", window, x, y });
}
