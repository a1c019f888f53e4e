// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import {
  CSHARP_GAPS,
  CSHARP_MISTAKES,
  CSHARP_NEAR_MISSES,
  JAVA_GAPS,
  JAVA_MISTAKES,
  JAVA_NEAR_MISSES,
} from "../runtime/refused.ts";
import { javacRefuses, mcsRefuses } from "./real.ts";

const textsOf = (cases) => cases.map(([text]) => text);

function expectOnlyMistakesRefused(texts, refusals, mistakes) {
  const isMistake = (text) => textsOf(mistakes).includes(text);
  expect(texts.filter((text, i) => refusals[i] !== isMistake(text))).toEqual(
    [],
  );
}

Deno.test("javac refuses each sketch that we call a mistake, and no other", async () => {
  const texts = [
    ...textsOf([...JAVA_MISTAKES, ...JAVA_GAPS]),
    ...JAVA_NEAR_MISSES,
  ];
  expectOnlyMistakesRefused(texts, await javacRefuses(texts), JAVA_MISTAKES);
});

Deno.test("mcs refuses each program that we call a mistake, and no other", async () => {
  const texts = [
    ...textsOf([...CSHARP_MISTAKES, ...CSHARP_GAPS]),
    ...CSHARP_NEAR_MISSES,
  ];
  const refusals = [];
  for (const text of texts) refusals.push(await mcsRefuses(text));
  expectOnlyMistakesRefused(texts, refusals, CSHARP_MISTAKES);
});
