import { expect } from "expect";
import { ROOT } from "../support/server.ts";

const { bundles } = JSON.parse(
  await Deno.readTextFile(`${ROOT}dist/manifest.json`),
);
const fileOf = (url) => `${ROOT}dist/public${url}`;

for (
  const [slug, { script, imports, stage, worker }] of Object.entries(bundles)
) {
  Deno.test(`${slug}: at most 25 kB of script, brotli, before it can be played`, () => {
    const sizes = [...new Set([script, ...imports, ...stage, worker])].filter(
      Boolean,
    ).map((url) => Deno.statSync(`${fileOf(url)}.br`).size);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(25_000);
  });
}

Deno.test("no script holds the login check", () => {
  for (const { script, imports, stage, inspector } of Object.values(bundles)) {
    for (
      const url of [script, ...imports, ...stage, inspector].filter(Boolean)
    ) {
      expect(Deno.readTextFileSync(fileOf(url))).not.toMatch(
        /[=]==?"CoolClass"/,
      );
    }
  }
});
