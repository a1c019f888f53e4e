// What a teacher's pages need of a browser: storage, and pictures that are made in a worker.
import { BAD, GOOD } from "../support/downloads.ts";
import RELEASED from "../support/released_assignment.json" with {
  type: "json",
};
import type { Tab } from "./tab.ts";

export const teacherScenarios = {
  "a class is marked, saved, opened again and printed with its pictures":
    markClass,
  "an assignment's link opens": openAssignment,
};

async function markClass(tab: Tab) {
  await tab.open("/circle/check");
  await tab.click("a", "A whole class");
  await tab.untilText(".intake-lead", "your class's download");
  await tab.give({ "a_4821_1_Form.cs": GOOD, "b_4822_2_Form.cs": BAD });
  // A click goes to a point, so it waits for what moves things: the end of the checking, and
  // the student's program, which brings its cited lines.
  await tab.click("[data-class=finished] [data-verdict=broken] button");
  await tab.untilCount("[data-row=C4] .show-me:enabled", 1);
  await tab.click("[data-row=C4] button", "Half");
  await tab.untilText("[data-storage=saved] .student-total", "43.75 of 50");

  await tab.open("/login/check");
  await tab.open("/circle/check");
  await tab.click("a", "A whole class");
  await tab.click(".class-list a");
  await tab.untilCount("tr[data-total='43.75']", 1);
  await tab.evaluate(() => void (globalThis.print = () => {}));
  await tab.click("[role=tab]", "Hand back");
  await tab.click("button", "Print feedback");
  await tab.until(
    true,
    () => document.querySelector(".class-feedback img")?.naturalWidth > 100,
  );
}

async function openAssignment(tab: Tab) {
  await tab.open(RELEASED.link);
  await tab.give({
    "Form.cs": Deno.readTextFileSync(
      new URL("../../examples/bill/BillForm.cs", import.meta.url),
    ),
  });
  await tab.untilCount("[data-verdict=kept]", 3);
}
