// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import {
  CSHARP_GAPS,
  CSHARP_MISTAKES,
  JAVA_GAPS,
  JAVA_MISTAKES,
} from "../runtime/refused.ts";
import { javacRefuses, mcsRefuses } from "./real.ts";

const textsOf = (cases) => cases.map(([text]) => text);

Deno.test("javac refuses each sketch that we call a mistake, and none that we call our gap", async () => {
  const texts = textsOf([...JAVA_MISTAKES, ...JAVA_GAPS]);
  const refusals = await javacRefuses(texts);
  expect(texts.filter((_, i) => refusals[i])).toEqual(textsOf(JAVA_MISTAKES));
});

Deno.test("mcs refuses each program that we call a mistake, and none that we call our gap", async () => {
  const refused = [];
  for (const text of textsOf([...CSHARP_MISTAKES, ...CSHARP_GAPS])) {
    if (await mcsRefuses(text)) refused.push(text);
  }
  expect(refused).toEqual(textsOf(CSHARP_MISTAKES));
});
