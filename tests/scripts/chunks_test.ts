// A bundler may run chunks in another order than their sources, and the runtime's families depend on the order.
import { expect } from "expect";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/server.ts";

/** Gives the error, if the module can't be the first that a worker loads. */
function loadAlone(path) {
  const code = `import(${JSON.stringify(pathToFileURL(path))})
    .then(() => postMessage(""), (error) => postMessage(String(error)));`;
  const worker = new Worker(
    `data:text/javascript,${encodeURIComponent(code)}`,
    { type: "module" },
  );
  return new Promise((resolve) =>
    worker.onmessage = ({ data }) => resolve(data)
  )
    .finally(() => worker.terminate());
}

for (
  const [bundle, folder, pattern] of [
    [
      "the checking worker",
      "dist/public/assets/",
      /^checker-(?!chunk-).*\.js$/,
    ],
    ["the command", "dist/cli/", /^(?!chunk-).*-\w{8}\.js$/],
  ]
) {
  Deno.test(`each part that ${bundle} loads on demand can be loaded first`, async () => {
    const names = readdirSync(ROOT + folder).filter((name) =>
      pattern.test(name)
    );
    expect(names.length).toBeGreaterThan(50);
    const errors = [];
    for (const name of names) {
      const error = await loadAlone(ROOT + folder + name);
      if (error) errors.push(`${name}: ${error}`);
    }
    expect(errors).toEqual([]);
  });
}
