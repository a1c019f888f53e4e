// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { readListener } from "../../server/listener.ts";

Deno.test("it listens on this computer alone, except on Deno Deploy or when told", () => {
  const listenerWith = (env) => readListener((name) => env[name]);
  expect(listenerWith({}))
    .toEqual({ hostname: "127.0.0.1", port: 8000, trustsProxy: false });
  expect(listenerWith({ DENO_DEPLOY: "true" }).hostname).toBe("0.0.0.0");
  expect(listenerWith({ HOST: "::", PORT: "65535" }))
    .toMatchObject({ hostname: "::", port: 65535 });
});
