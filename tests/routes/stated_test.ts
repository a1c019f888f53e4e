// @ts-nocheck: Tests have no type annotations.
// A default that a link states binds a program, so no link that is made from it may drop it.
import { expect } from "expect";
import { pageData, textsOf } from "./markup.ts";
import { routeSuite } from "./suite.ts";

const test = routeSuite();
const STATED = "fishWidth=40&barriers=15&pace=3&part=F&skip=F4";

for (
  const view of [
    "",
    "/handout",
    "/check",
    "/mistakes",
    "/mistakes/tail-forgotten",
  ]
) {
  test(`fault 68: each link from /fish${view} to its own exercise keeps the stated defaults`, async ({ send }) => {
    for (const more of ["", "&embed=on"]) {
      const page = await send(`/fish${view}?${STATED}${more}`);
      const links = [
        ...textsOf(
          page,
          /(?:href="|src=&quot;)(?:http:[^"]*?)?(\/fish\b[^"]*)"(?!>Back to the defaults)/g,
        ),
        ...view === "/check"
          ? pageData(page).questions[0].mistakes.map(({ path }) => path)
          : [],
      ];
      if (!more) expect(links.length).toBeGreaterThan(2);
      expect(links.filter((link) => !link.includes(`?${STATED}`))).toEqual([]);
    }
  });
}

test("fault 68: a refused setting leaves the others stated", async ({ send }) => {
  const page = await send("/fish?fishWidth=40&rows=0");
  expect(textsOf(page, /href="([^"]*)">Open the exercise without/g))
    .toEqual(["/fish?fishWidth=40"]);
  expect(textsOf(page, /name="(\w+)" type="number"[^>]* value="\d/g))
    .toEqual(["fishWidth"]);
});
