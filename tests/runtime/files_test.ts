// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { startForm } from "./forms_support.ts";
import { compileFiles } from "./support.ts";

const NAMES = [{ path: "names.txt", text: "old" }, {
  path: "bin/Debug/Names.txt",
  text: "Ann\r\nBo",
}];

Deno.test("a program reads the hand-in's files, and what it writes lasts only for its run", async () => {
  const { program } = await compileFiles({
    "A.cs": `File.AppendAllText("names.txt", "b");
      Console.WriteLine(string.Join("+", File.ReadAllLines(Application.StartupPath + "/names.txt")));`,
  }, NAMES);
  expect([program.start({ seed: 1 }).output, program.start({ seed: 1 }).output])
    .toEqual([
      "Ann+Bob\n",
      "Ann+Bob\n",
    ]);
});

Deno.test("a missing text file is an accusation only if others were given", async () => {
  const statusOf = async (code, assets) =>
    (await startForm(code, "", { assets })).problem?.status;
  const read = `File.OpenText("naems.txt");`;
  expect(await statusOf(read, NAMES)).toBe("crashed");
  expect(await statusOf(read)).toBe("unsupported");
  expect(await statusOf(`try { ${read} } catch (IOException) { }`))
    .toBeUndefined();
  expect(await statusOf(`File.OpenText("big.txt");`, [{ path: "big.txt" }]))
    .toBe("unsupported");
  expect(
    await statusOf(`File.Create("a.txt"); File.WriteAllText("a.txt", "");`),
  ).toBe("crashed");
});

Deno.test("a folder lists the files that were given in it", async () => {
  const assets = [
    "cards/b.png",
    "cards/notes.txt",
    "bin/Debug/cards/b.png",
    "cards/A.png",
    "c.png",
  ].map((path) => ({ path }));
  const running = await startForm(
    `Say(string.Join(" ", Directory.GetFiles("Cards", "*.png"))); Directory.GetFiles("dice");`,
    "",
    { assets },
  );
  expect([running.output, running.problem.status]).toEqual([
    "Cards\\A.png Cards\\b.png\n",
    "unsupported",
  ]);
});

Deno.test("a dialog is cancelled, and what follows from that alone is no accusation", async () => {
  const running = await startForm(`var colours = new ColorDialog();
    Say(colours.ShowDialog() + " " + colours.Color.Name);
    using (var files = new OpenFileDialog { Filter = "Text|*.txt" }) { files.ShowDialog(this); File.OpenText(files.FileName); }`);
  expect([running.output, running.problem]).toMatchObject(["Cancel Black\n", {
    status: "unsupported",
    line: 4,
  }]);
  const insisting = await startForm(
    "while (new SaveFileDialog().ShowDialog() != DialogResult.OK) { }",
  );
  expect(insisting.problem.message).toMatch(/only cancel/);
});

Deno.test("a project runs without its Properties folder", async () => {
  const game = (code) => ({
    "Game.cs":
      `namespace Rps { class Game : Form { public Game() {\n${code} } } }`,
  });
  const { program } = await compileFiles(
    game(
      `new PictureBox { Image = global::Rps.Properties.Resources.rock_2, Parent = this };
      new System.Media.SoundPlayer(Properties.Resources.boo).Play();
      var cheer = Properties.Resources.cheer;
      new System.Media.SoundPlayer(cheer).Play();`,
    ),
    [{ path: "Resources/rock-2.png" }, { path: "Resources/cheer.wav" }],
  );
  const running = program.start({ seed: 1 });
  expect(running.screen().windows[0].controls[0].image).toBe(
    "Resources/rock-2.png",
  );
  expect(running.sounds.map(({ file }) => file)).toEqual([
    "boo",
    "Resources/cheer.wav",
  ]);
  const guessed = await compileFiles(
    game("Text = Properties.Resources.Title;"),
  );
  expect(guessed.problem).toMatchObject({ status: "unsupported", line: 2 });
});

Deno.test("a FileInfo keeps its first answer until it is refreshed", async () => {
  const { output } = await startForm(`var file = new FileInfo("data/a.txt");
    Say(file.Name + file.Exists);
    File.WriteAllText("data/a.txt", "x");
    Say(file.Exists);
    file.Refresh();
    Say(file.Exists + file.OpenText().ReadLine());`);
  expect(output).toBe("a.txtFalse\nFalse\nTruex\n");
});
