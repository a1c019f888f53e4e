// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { dialect as csharp } from "../../runtime/forms/dialect.ts";
import { FAMILIES } from "../../runtime/forms/families/load.ts";
import { dialect as java } from "../../runtime/processing/dialect.ts";
import { FAMILIES as SKETCH_FAMILIES } from "../../runtime/processing/families/load.ts";

await Promise.all([...FAMILIES, ...SKETCH_FAMILIES].map(([, load]) => load()));

Deno.test("every signature in the libraries can be read, and only an abstract method lacks code", () => {
  for (const { library } of [java, csharp]) {
    const members = [...library.types.values()].flat().flatMap((type) =>
      [...type.members.values()].flat()
    );
    const bodiless = members.filter(({ kind, code, key, owner }) =>
      kind === "method" && !code && !key && owner.kind !== "delegate"
    );
    expect(members.length).toBeGreaterThan(500);
    expect(bodiless.map(({ owner, name }) => `${owner}.${name}`)).toEqual([]);
  }
});
