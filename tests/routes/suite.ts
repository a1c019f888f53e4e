// @ts-nocheck: Tests have no type annotations.
import { startApp } from "./app.ts";

let routeHosts = { app: startApp };

/** The route tests go through `app.request()`, unless `useHosts` has named real hosts first. */
export const routeSuite = () => suiteOn(routeHosts);

export function useHosts(hosts) {
  routeHosts = hosts;
}

/**
 * Gives a test file its hosts, and returns a `test` function that runs each body on each.
 * `test.on.Deno` and `test.on.workerd` are for the little that differs.
 */
export function suiteOn(hosts) {
  const running = {};
  Deno.test.beforeAll(() =>
    Promise.all(
      Object.entries(hosts).map(async ([name, start]) => {
        running[name] = await start();
      }),
    )
  );
  Deno.test.afterAll(() =>
    Promise.all(
      Object.values(running).map((host) => host[Symbol.asyncDispose]?.()),
    )
  );
  const on = Object.fromEntries(
    Object.keys(hosts).map((host) => [
      host,
      (name, body) => Deno.test(`${name} (${host})`, () => body(running[host])),
    ]),
  );
  const test = (name, body) =>
    Object.values(on).forEach((register) => register(name, body));
  return Object.assign(test, { on });
}
