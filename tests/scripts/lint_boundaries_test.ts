import { expect } from "expect";
import { readdirSync } from "node:fs";
import plugin from "../../scripts/lint_boundaries.ts";
import { ROOT } from "../support/server.ts";

const breaks = ([file, source]) =>
  Deno.lint.runPlugin(plugin, ROOT + file, source).length > 0;

Deno.test("the lint rules hold the lines between the folders", () => {
  const forbidden = [
    ["workers/a.ts", 'import "preact/hooks";'],
    ["islands/a.ts", 'import "../routes/app.tsx";'],
    [
      "islands/a.ts",
      'import { checkLogin } from "../exercises/login/rules.ts";',
    ],
    ["engine/a.ts", 'export * from "../exercises/mod.ts";'],
    ["exercises/fish/a.ts", "Math.random();"],
    ["engine/a.ts", "Math.sin(1);"],
    ["engine/a.ts", "Date.now();"],
    ["exercises/fish/a.ts", "report({ score: ++state.score });"],
    ["exercises/fish/a.ts", "report({ score: state.score += 3 });"],
  ];
  const allowed = [
    [
      "islands/a.ts",
      'import type { Verdict } from "../exercises/login/rules.ts";',
    ],
    ["engine/a.ts", "Math.floor(1);"],
    ["scripts/a.ts", "Math.sin(Date.now());"],
  ];
  expect(forbidden.filter(breaks)).toEqual(forbidden);
  expect(allowed.filter(breaks)).toEqual([]);
});

Deno.test("the source breaks none of them", () => {
  const files = ["engine", "exercises", "workers", "islands"]
    .flatMap((folder) =>
      readdirSync(ROOT + folder, { recursive: true }).map((name) =>
        `${folder}/${name}`
      )
    )
    .filter((file) => /\.tsx?$/.test(file));
  expect(files).toContain("engine/run.ts");
  const complaints = files.flatMap((file) =>
    Deno.lint.runPlugin(plugin, ROOT + file, Deno.readTextFileSync(ROOT + file))
      .map(({ message }) => `${file}: ${message}`)
  );
  expect(complaints).toEqual([]);
});
