// @ts-nocheck: Tests have no type annotations.
import { zip } from "../../support/downloads.ts";
import { expect } from "expect";
import * as fc from "fast-check";
import { strToU8 } from "fflate";
import { intake, INTAKE_LIMITS, isWorthReading } from "../../../checker/mod.ts";
import { compileProject } from "../../../checker/check.ts";
import { typedProject } from "../../../checker/intake/typed.ts";
import { loadWasm } from "../../../scripts/wasm.ts";
import { check } from "../../support/games.ts";
import { give } from "../support/intake.ts";

const SKETCH = "void setup() {}\nvoid draw() {}\n";
const MAIN = "class Program { static void Main() {} }";

/** Each project as "name: its sources". */
const outline = ({ projects }) =>
  projects.map(({ name, sources }) =>
    `${name}: ${sources.map(({ path }) => path).join(" ")}`
  );

Deno.test("a folder of tabs is one sketch, with its other files named", () => {
  const files = {
    "work/Fish/Fish.PDE": SKETCH,
    "work/Fish/Board.pde": "int x;",
    "work/Fish/data/fish.png": "picture",
    "work/notes.txt": "words",
  };
  const expected = {
    unread: [
      expect.objectContaining({ path: expect.stringMatching(/notes.txt$/) }),
    ],
    projects: [{
      name: "Fish",
      path: expect.stringMatching(/work\/Fish$/),
      order: 0,
      language: "processing",
      sources: [{ path: "Fish.PDE", text: SKETCH }, {
        path: "Board.pde",
        text: "int x;",
      }],
      otherFiles: ["data/fish.png"],
      media: [{ path: "data/fish.png", bytes: strToU8("picture") }],
    }],
  };
  expect(give(files)).toEqual(expected);
  expect(give({ "all.ZIP": zip(files) })).toEqual(expected);
  expect(give({ "all.zip": zip({ "inner.zip": zip(files) }, { level: 0 }) }))
    .toEqual(expected);
});

Deno.test("what compilers and zip tools leave behind is passed over unread", () => {
  const clutter = [
    "App/bin/Debug/App.cs",
    "App\\OBJ\\Info.cs",
    "App/.vs/x.cs",
    "__MACOSX/App/Program.cs",
    "App/._Program.cs",
  ];
  expect([...clutter, "App/cat.png"].filter(isWorthReading)).toEqual([]);
  expect(["a/Form1.Designer.cs", "cabin/A.PDE", "x.zip"].every(isWorthReading))
    .toBe(true);
  const files = Object.fromEntries(clutter.map((path) => [path, MAIN]));
  expect(outline(give({ "a.zip": zip({ ...files, "App\\Program.cs": MAIN }) })))
    .toEqual(["App: Program.cs"]);
});

Deno.test("a byte order mark goes, and an old Windows letter in a comment does no harm", () => {
  const bytes = new Uint8Array([
    0xef,
    0xbb,
    0xbf,
    ...strToU8("// caf"),
    0xe9,
    ...strToU8("\r\nint x;"),
  ]);
  expect(give({ "A.pde": bytes }).projects[0].sources[0].text).toBe(
    "// caf\ufffd\r\nint x;",
  );
});

Deno.test("UTF-16 is read by its byte order mark, either way round", () => {
  for (
    const bytes of [[0xff, 0xfe, 0xe9, 0, 59, 0], [0xfe, 0xff, 0, 0xe9, 0, 59]]
  ) {
    expect(give({ "A.cs": new Uint8Array(bytes) }).projects[0].sources[0].text)
      .toBe("é;");
  }
});

Deno.test("of two entries with one name in a zip, the later counts", () => {
  const bytes = zip({ "A.pde": "int a;", "B.pde": "int b;" });
  bytes[String.fromCharCode(...bytes).lastIndexOf("B.pde")] = "A".charCodeAt(0);
  expect(give({ "a.zip": bytes }).projects[0].sources).toEqual([{
    path: "A.pde",
    text: "int b;",
  }]);
});

Deno.test("several programs in one upload are told apart", () => {
  expect(outline(give({
    "s/One/One.csproj": '<Project Sdk="Microsoft.NET.Sdk">',
    "s/One/Form1.cs": "class Form1 : Form {}",
    "s/One/Form1.resx": "",
    "s/One/Properties/Info.cs": "",
    "s/Two/Main.cs": MAIN,
    "s/Two/Parts/Ball.cs": "",
    "s/Three/Three.pde": SKETCH,
  }))).toEqual([
    "One: Form1.cs Properties/Info.cs Form1.resx One.csproj",
    "Three: Three.pde",
    "Two: Main.cs Parts/Ball.cs",
  ]);
  expect(outline(give({ "v1.pde": SKETCH, "v2.pde": SKETCH, "Tab.pde": "" })))
    .toEqual(["v1: v1.pde Tab.pde", "v2: v2.pde Tab.pde"]);
  expect(
    outline(give({ "old/Fish/Fish.pde": SKETCH, "new/Fish/Fish.pde": SKETCH })),
  )
    .toEqual([
      "new/Fish: Fish.pde",
      "old/Fish: Fish.pde",
    ]);
});

Deno.test("a file that an older project file leaves out is left out", () => {
  const files = {
    "A/Program.cs": MAIN,
    "A/Parts/Ball.cs": "",
    "A/Spare.cs": "",
  };
  const listing = (...paths) => ({
    ...files,
    "A/A.csproj": paths.map((path) => `<Compile Include="${path}" />`).join(""),
  });
  expect(outline(give(listing("program.cs", "Parts\\Ball.cs"))))
    .toEqual(["A: Program.cs Parts/Ball.cs A.csproj"]);
  expect(give(listing("Program.cs", "Renamed.cs")).projects[0].sources)
    .toHaveLength(4);
});

Deno.test("a sketch has the .java tabs of its own folder, but not those of an export", () => {
  const paths = ["Fish.java", "Reef.java", "source/Other.java"].map((
    name,
  ) => [`Fish/${name}`, ""]);
  expect(
    outline(give({ "Fish/Fish.pde": SKETCH, ...Object.fromEntries(paths) })),
  )
    .toEqual(["Fish: Fish.pde Reef.java"]);
});

Deno.test("the pictures, sounds and texts that lie beside the built program are kept", () => {
  const [{ media }] = give({
    "App/Program.cs": MAIN,
    "App/bin/Debug/App.exe": "",
    "App/bin/Debug/cat.png": "",
    "App/bin/Debug/scores.txt": "3",
    "App/obj/Debug/App.FileListAbsolute.txt": "",
  }).projects;
  expect(media.map(({ path }) => path))
    .toEqual(["bin/Debug/cat.png", "bin/Debug/scores.txt"]);
});

Deno.test("pasted code has its language told from its words", () => {
  const languageOf = (text) => typedProject(text).language;
  expect(languageOf(`// using System of tubes\nclass Fish {}\n${SKETCH}`)).toBe(
    "processing",
  );
  expect(languageOf("using System.Drawing;\nclass A {}")).toBe("csharp");
  expect(languageOf("public class Game : Form {}")).toBe("csharp");
  expect(typedProject("partial class Game : Form {}").sources[0].path).toBe(
    "Game.cs",
  );
});

Deno.test("each kind of wrong file is told what to give instead", () => {
  for (
    const [files, words] of [
      [
        { "Fish.RAR": "" },
        "Fish.RAR is a kind of archive that Windfall can't open. Give a .zip",
      ],
      [{ "Report.docx": "" }, "Report.docx is a document"],
      [
        { "a.zip": zip({ "bin/Game.exe": "" }) },
        "Game.exe is a compiled program",
      ],
      [{ "Fish.pde": "\n" }, "Fish.pde is empty"],
      [{ "Game.sln": "" }, "Give the whole folder"],
      [{}, "There is no .pde or .cs file"],
      [{ "a.zip": "not a zip" }, "a.zip can't be opened"],
    ]
  ) {
    expect(give(files)).toMatchObject({
      projects: [],
      refusal: expect.stringContaining(words),
    });
  }
});

/** Changes the unpacked size that a zip states for its only file. */
function statingSize(bytes, size) {
  const view = new DataView(bytes.buffer);
  view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
  return bytes;
}

Deno.test("each limit gives a refusal that names it", () => {
  const nested = (depth) =>
    depth === 0 ? { "A.pde": SKETCH } : { "a.zip": zip(nested(depth - 1)) };
  const names = Array.from(
    { length: INTAKE_LIMITS.files + 1 },
    (_, i) => ({ path: `${i}.txt` }),
  );
  const huge = new Uint8Array(INTAKE_LIMITS.codeBytes + 1);
  expect(give(nested(INTAKE_LIMITS.zipDepth)).projects).toHaveLength(1);
  expect(give(nested(INTAKE_LIMITS.zipDepth + 1)).refusal).toContain(
    "more than 3 deep",
  );
  expect(intake(names).refusal).toContain("more than 20,000 files");
  expect(give({ "A.cs": huge }).refusal).toContain(
    "code here is more than 100 MB",
  );
  expect(give({ "a.zip": { length: 3e9 } }).refusal).toContain(
    "zips here are more than 2000 MB",
  );
  expect(give({ "A.pde": SKETCH, "film.mp4": huge }).projects).toHaveLength(1);
  expect(give({ "a.zip": statingSize(zip({ "A.pde": SKETCH }), 2e9) }).refusal)
    .toContain("code here is more than 100 MB");
});

Deno.test("pictures and sounds past their limit are known by name alone", () => {
  const [project] = give({
    "A.pde": SKETCH,
    "song.wav": new Uint8Array(INTAKE_LIMITS.mediaBytes + 1),
    "win.WAV": "sound",
  }).projects;
  expect(project.otherFiles).toEqual(["song.wav", "win.WAV"]);
  expect(project.media.map(({ path }) => path)).toEqual(["win.WAV"]);
});

Deno.test("a program sees its picture's real size, and a damaged picture does no harm", async () => {
  const [project] = give({
    "A.pde": `int w, h;
      void setup() {
        PImage fish = loadImage("fish.gif");
        w = fish.width;
        h = fish.height;
        loadImage("bad.png");
      }
      void draw() {}`,
    "data/fish.gif": new Uint8Array([
      ...strToU8("GIF89a"),
      37,
      0,
      21,
      0,
      0,
      0,
      0,
    ]),
    "data/bad.png": "not a picture",
  }).projects;
  const running = (await compileProject(project, loadWasm)).program.start({
    seed: 1,
  });
  running.tick();
  expect(running.problem).toBe(undefined);
  expect(running.variables()).toMatchObject({ w: 37, h: 21 });
});

Deno.test("a zip within a zip is read even if it is too large to keep", () => {
  const inner = zip({
    "A/A.pde": SKETCH,
    "A/bin/A.dll": new Uint8Array(20e6),
    "A/B.pde": "int b;",
  }, { level: 0 });
  const { projects } = give({ "a.zip": zip({ "b.zip": inner }, { level: 1 }) });
  expect(projects[0].sources.map(({ text }) => text)).toEqual([
    SKETCH,
    "int b;",
  ]);
});

Deno.test("a zip that understates a file's size is refused, not cut short", () => {
  const bomb = statingSize(zip({ "A.pde": " ".repeat(1e6) }), 10);
  expect(give({ "a.zip": bomb }).refusal).toContain("can't be opened");
});

Deno.test("a zip that keeps its sizes in ZIP64 fields is read", () => {
  const plain = zip({
    "A.pde": [strToU8(SKETCH), { extra: { 1: new Uint8Array(8) } }],
  });
  const view = new DataView(plain.buffer);
  const listing = view.getUint32(plain.length - 6, true);
  view.setBigUint64(
    listing + 46 + "A.pde".length + 4,
    BigInt(SKETCH.length),
    true,
  );
  const { projects } = give({ "a.zip": statingSize(plain, 0xffffffff) });
  expect(projects[0].sources).toEqual([{ path: "A.pde", text: SKETCH }]);
});

Deno.test("a damaged zip gives a refusal or the true code, and never other code", async () => {
  const texts = [SKETCH.repeat(5), MAIN];
  const files = {
    "Fish/Fish.pde": texts[0],
    "more.zip": zip({ "App/A.cs": MAIN }),
  };
  const edit = fc.tuple(fc.nat(), fc.nat(255));
  const damage = [
    fc.constantFrom(0, 6),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    fc.nat(40),
  ];
  const outcomes = new Set();
  await check(300, ...damage, (level, edits, cut) => {
    const bytes = zip(files, { level });
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    const { projects, refusal } = give({
      "a.zip": cut < 30 ? bytes : bytes.subarray(0, -cut),
    });
    expect(projects.length === 0).toBe(refusal !== undefined);
    for (const { text } of projects.flatMap(({ sources }) => sources)) {
      expect(texts).toContain(text);
    }
    outcomes.add(projects.length > 0);
  });
  expect(outcomes.size).toBe(2);
});
