import { expect } from "expect";
import { ROOT } from "../support/server.ts";

Deno.test("the first start downloads none of the browser and host tests' packages", async () => {
  const { npm } = JSON.parse(await Deno.readTextFile(`${ROOT}deno.lock`));
  expect(
    Object.keys(npm).filter((name) =>
      /^(playwright|puppeteer|miniflare|workerd|axe|jsqr)/.test(name)
    ),
  ).toEqual([]);
});
