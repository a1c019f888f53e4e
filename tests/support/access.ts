import { expect } from "expect";
import axe from "axe-core";

const TAGS = [
  "wcag2a",
  "wcag2aa",
  "wcag21a",
  "wcag21aa",
  "wcag22aa",
  "best-practice",
];

export async function expectAccessible(page, part = "html") {
  if (!await page.evaluate(() => "axe" in globalThis)) {
    await page.evaluate(axe.source);
  }
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      ([part, runOnly]) =>
        axe.run(part, { runOnly, resultTypes: ["violations"] }),
      [part, TAGS],
    );
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) =>
          `${page.url()} ${colorScheme} ${id} ${target}: ${failureSummary}`
        )
      ),
    ).toEqual([]);
  }
}

export const sidewaysScroll = (page) =>
  page.evaluate(() =>
    Math.max(
      0,
      document.documentElement.scrollWidth -
        document.documentElement.clientWidth,
    )
  );
