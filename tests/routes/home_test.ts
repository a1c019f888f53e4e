// @ts-nocheck: Tests have no type annotations.
import assert from "node:assert/strict";
import { exercises } from "../../exercises/mod.ts";
import { appWith, startApp } from "./app.ts";

const { send } = startApp();

Deno.test("the home page links to every exercise, with the midterm's four questions together", async () => {
  const { text } = await send("/");
  const linksIn = (markup) =>
    [...markup.matchAll(/<h3><a href="([^"]*)"/g)].map(([, path]) => path);
  const [assignments, midterm] = text.split("make a midterm");
  const questions = ["/login", "/circle", "/windows", "/rock-paper-scissors"];
  assert.deepEqual(linksIn(midterm), questions);
  assert.deepEqual(
    linksIn(assignments),
    exercises.map(({ slug }) => `/${slug}`)
      .filter((path) => !questions.includes(path)),
  );
});

Deno.test("every page has its preview's tags in its first kilobyte, with the picture's whole address", async () => {
  const views = ["", "/handout", "/check", "?seed=x"];
  const paths = exercises.flatMap(({ slug }) =>
    views.map((view) => `/${slug}${view}`)
  );
  for (const path of ["/", "/help", "/nowhere", ...paths]) {
    const start = (await send(path)).text.slice(0, 1024);
    assert.match(start, /property="og:title" content="[^"]+"/, path);
    assert.match(start, /property="og:description"[^>]* content="[^"]+"/, path);
    assert.ok(
      start.includes('content="http://windfall.test/assets/preview.png"'),
      path,
    );
  }
  const behindProxy = await appWith({ publicUrl: "https://school.test" })
    .request("/");
  assert.ok(
    (await behindProxy.text()).includes(
      'content="https://school.test/assets/preview.png"',
    ),
  );
});
