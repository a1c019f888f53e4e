// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { heldEitherWay } from "../../../checker/either_way.ts";

const found = (status, ...verdicts) => ({
  status,
  rules: verdicts.map((verdict, id) => ({
    id,
    verdict,
    ...verdict === "broken" && { hint: "Look again." },
  })),
});

function held(result, other, isCertain = false, onlyExcuses = false) {
  const assumption = {
    cause: "It varies.",
    isCertain,
    onlyExcuses,
    file: "A.cs",
    line: 3,
  };
  return heldEitherWay(
    result,
    { assumptions: () => [assumption] },
    () => other,
  );
}

Deno.test("a verdict stands only if it holds either way", () => {
  const { status, rules } = held(
    found("checked", "kept", "broken", "kept", "broken"),
    found("checked", "differs", "broken", "broken", "kept"),
  );
  expect([status, ...rules.map(({ verdict }) => verdict)])
    .toEqual(["checked", "kept", "broken", "unsure", "unsure"]);
  expect(rules[3].message).toMatch(/^It varies/);
});

Deno.test("a crash that happens only one way is no accusation", () => {
  expect(held(found("crashed"), found("checked")))
    .toMatchObject({ status: "unsupported", problem: { line: 3 } });
  expect(held(found("crashed"), found("crashed")).status).toBe("crashed");
});

Deno.test("what is certain leaves the verdicts, and explains those that it causes", () => {
  const { rules } = held(
    found("checked", "broken", "broken"),
    found("checked", "broken", "kept"),
    true,
  );
  expect(rules.map(({ hint }) => hint)).toEqual(["Look again.", "It varies."]);
});

Deno.test("an extreme puts only accusations in doubt, and isn't played without one", () => {
  const { status, rules } = held(
    found("checked", "kept", "broken", "broken"),
    {
      status: "crashed",
      rules: [{ id: 0, verdict: "broken" }, { id: 1, verdict: "broken" }, {
        id: 2,
        verdict: "broken",
        message: "Another fault.",
      }],
    },
    false,
    true,
  );
  expect([status, ...rules.map(({ verdict }) => verdict)])
    .toEqual(["checked", "kept", "broken", "unsure"]);
  const clean = found("checked", "kept", "unsure");
  expect(held(clean, undefined, false, true)).toBe(clean);
});
