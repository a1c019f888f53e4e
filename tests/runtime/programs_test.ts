// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { expectedOutput, PROGRAMS } from "./programs.ts";
import { outputOf } from "./support.ts";

for (const [path, text] of Object.entries(PROGRAMS)) {
  Deno.test(`${path} prints what its comments expect`, async () => {
    expect(await outputOf(path, text)).toEqual(expectedOutput(text));
  });
}
