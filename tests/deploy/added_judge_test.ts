// Follows "Add a judge" in docs/architecture.md, with the very code that it shows.
import { expect } from "expect";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { DESKTOP, launchChromium } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { cleanCopy, run } from "./checkout.ts";

const counter = (step) =>
  `using System.Windows.Forms;
class Counter : Form {
  int count;
  Counter() {
    var label = new Label { Text = "Count: 0", Top = 40, Parent = this };
    new Button { Text = "Add", Parent = this }.Click += (s, e) => label.Text = "Count: " + (count += ${step});
  }
  static void Main() { Application.Run(new Counter()); }
}`;

async function followGuide(checkout) {
  const read = (path) => Deno.readTextFile(join(checkout, path));
  const write = (path, text) => Deno.writeTextFile(join(checkout, path), text);
  const guide = (await read("docs/architecture.md")).split("## Add a judge")[1];
  const [assignment, judge] = guide.matchAll(/```ts\n(.*?)```/gs);
  await Deno.mkdir(join(checkout, "exercises/counter/check"), {
    recursive: true,
  });
  await write("exercises/counter/mod.ts", assignment[1]);
  await write("exercises/counter/check/judge.ts", judge[1]);
  await write(
    "exercises/mod.ts",
    `import { assignment as counter } from "./counter/mod.ts";
    ${(await read("exercises/mod.ts")).replace("...exercises", "$&, counter")}`,
  );
  await write(
    "exercises/judges.ts",
    `import { judge as counter } from "./counter/check/judge.ts";
    ${(await read("exercises/judges.ts")).replace(/^};$/m, "counter,$&")}`,
  );
}

Deno.test("an assignment with no game type-checks, builds, and checks on the page and in the command", async () => {
  await using copy = await cleanCopy();
  await followGuide(copy.path);
  await run("deno check exercises", copy.path);
  await run("deno task build", copy.path);

  const program = join(copy.path, "Counter.cs");
  await Deno.writeTextFile(program, counter(1));
  expect(await run(`deno task mark counter ${program}`, copy.path))
    .toContain("keeps the 1 required rule");

  await using server = await startServer({
    cwd: copy.path,
    args: ["task", "--quiet", "serve"],
  });
  await using browser = await launchChromium();
  const page = await browser.newPage(DESKTOP);
  const file = (name) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(counter(2)),
  });
  await page.goto(`${server.origin}/counter/check`);
  await page.locator("input[type=file]").first().setInputFiles(file("A.cs"));
  expect(
    await page.locator('[data-rule="N1"][data-verdict="broken"]').innerText(),
  ).toContain("raised the count by 2");

  const table = await browser.newPage(DESKTOP);
  await table.goto(`${server.origin}/counter/check#class`);
  await table.getByText("Choose the download").waitFor();
  await table.locator("input[type=file]").first().setInputFiles(
    file("studenta_11_21_Counter.cs"),
  );
  await table.locator('tr[data-student] [data-verdict="broken"]').waitFor();
});
