// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { checkLogin } from "../../exercises/login/rules.ts";

const DENIED = { granted: false, message: "Access Denied!" };

Deno.test("L3 the one account is granted access", () => {
  expect(checkLogin("CHum220", "CoolClass")).toEqual({
    granted: true,
    message: "Access Granted!",
  });
});

Deno.test("L4 any other pair gets the same denial", () => {
  for (
    const pair of [["", ""], ["CHum220", ""], ["", "CoolClass"], [
      "CoolClass",
      "CHum220",
    ]]
  ) {
    expect(checkLogin(...pair)).toEqual(DENIED);
  }
});

Deno.test("L5 case and spaces count", () => {
  for (
    const pair of [["chum220", "CoolClass"], ["CHum220", "coolclass"], [
      "CHum220 ",
      "CoolClass",
    ], ["CHum220", " CoolClass"]]
  ) {
    expect(checkLogin(...pair)).toEqual(DENIED);
  }
});
