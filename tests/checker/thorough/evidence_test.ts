// @ts-nocheck: Tests have no type annotations.
// What a verdict's replay marks, and which line it cites.
import { expect } from "expect";
import { sampleProject } from "../../../checker/mod.ts";
import { mistakes } from "../../../exercises/mistakes.ts";
import { samples } from "../../../exercises/samples.ts";
import { checked, edited } from "../support/programs.ts";

async function verdictOn(slug, name) {
  const mistake = mistakes[slug].find((one) => one.name === name);
  const project = sampleProject(samples[slug], [mistake]);
  const { rules } = await checked(slug, project);
  const { places, replay } = rules.find(({ id }) => id === mistake.rule);
  const cited = project.sources[0].text.split("\n")[places[0].line - 1];
  return { cited, ...replay };
}

Deno.test("W2's replay ends after a second click, and marks Create", async () => {
  const { cited, recording, mark } = await verdictOn(
    "windows",
    "show-dialog-for-show",
  );
  expect(cited).toContain("ShowDialog");
  const [first, ...later] = recording.inputs.map(({ input }) => input);
  expect(later).toEqual([first]);
  expect(mark.box).toEqual({ x: 50, y: 30, width: 100, height: 30 });
});

Deno.test("W4 cites the line that set the title, and marks nothing", async () => {
  const { cited, mark } = await verdictOn("windows", "local-count");
  expect(cited).toContain("window.Text =");
  expect(mark).toBeUndefined();
});

Deno.test("R8 marks the picture that is wrong", async () => {
  const { cited, mark } = await verdictOn(
    "rock-paper-scissors",
    "wrong-picture",
  );
  expect(cited).toContain("computerPicture.Image =");
  expect(mark.box).toEqual({ x: 215, y: 100, width: 110, height: 110 });
});

async function faultAfter(slug, id, edits) {
  const project = edited(samples[slug], edits);
  const rule = (await checked(slug, project)).rules.find((one) =>
    one.id === id
  );
  const cited = project.sources[0].text.split("\n")[rule.places[0].line - 1];
  return { cited, ...rule };
}

Deno.test("a click that shows nothing cites its handler", async () => {
  const create = await faultAfter("windows", "W2", { "window.Show();": "" });
  expect(create.cited).toContain("void CreateWindow(");
  const exit = await faultAfter("rock-paper-scissors", "R4", {
    "Application.Exit();": "Hide();",
  });
  expect(exit.cited).toContain("void ExitGame(");
});

Deno.test("R2 names the tally that is left, and W4 says that titles are missing", async () => {
  const tally = await faultAfter("rock-paper-scissors", "R2", {
    "        draws = 0;": "",
  });
  expect(tally.message).toContain("the tally of draws still shows");
  const untitled = edited(samples.windows, {
    "window.Text =": "window.Name =",
  });
  const { rules } = await checked("windows", untitled);
  expect(rules.find(({ id }) => id === "W4"))
    .toMatchObject({
      notStarted: true,
      message: expect.stringMatching(/no titles/),
    });
});

Deno.test("an about form that can be shown only once crashes the program", async () => {
  const project = edited(samples["rock-paper-scissors"], {
    "private int draws;":
      "private int draws; private Form about = new AboutForm();",
    "new AboutForm().ShowDialog();": "about.Show();",
  });
  expect(await checked("rock-paper-scissors", project)).toMatchObject({
    status: "crashed",
    problem: { message: expect.stringContaining("can't be shown again") },
  });
});

Deno.test("the robot doesn't close an about form that has no close button", async () => {
  for (const look of ["ControlBox = false", "FormBorderStyle = 0"]) {
    const project = edited(samples["rock-paper-scissors"], {
      "private int draws;":
        `private int draws; private Form about = new AboutForm { ${look} };`,
      "new AboutForm().ShowDialog();": "about.Show();",
    });
    const { status, rules } = await checked("rock-paper-scissors", project);
    expect([status, rules.find(({ id }) => id === "R3").verdict])
      .toEqual(["checked", "kept"]);
  }
});

Deno.test("a hit that goes unnoticed after steering cites the line that steered", async () => {
  const project = sampleProject(samples.fish, samples.fish.mistakes);
  const { rules } = await checked("fish", project);
  const [{ line }] = rules.find(({ id }) => id === "F9").places;
  expect(project.sources[0].text.split("\n")[line - 1]).toMatch(/fishY [-+]=/);
});
