// @ts-nocheck: Tests have no type annotations.
// Runs programs on the real Java, Processing and Mono.
import { linesOf } from "../runtime/support.ts";
import { startDisplay } from "../support/display.ts";
import { temporaryFolder } from "../support/folder.ts";

const CORE = "/usr/share/java/processing-core.jar";
const RECORDER = `${import.meta.dirname}/Recorder.java`;
const ASSEMBLIES = [
  "-r:System.Data",
  "-r:System.Drawing",
  "-r:System.Numerics",
  "-r:System.Windows.Forms",
];
const IMPORT = /\bimport [\w.*]+;/g;
const SEPARATOR = "=====\n";

async function run(cwd, command, ...args) {
  const env = { LC_ALL: "C.UTF-8" };
  const { success, stdout, stderr } = await new Deno.Command(command, {
    args,
    cwd,
    env,
  }).output();
  const [output, errors] = [stdout, stderr].map((bytes) =>
    new TextDecoder().decode(bytes)
  );
  return { success, output, errors };
}

async function mustRun(...args) {
  const { success, output, errors } = await run(...args);
  if (!success) {
    throw new Error(
      `${args.slice(1).join(" ")} failed:\n${errors}${output.slice(-2000)}`,
    );
  }
  return output;
}

/** `xvfb-run` doesn't wait for its server to end, which may then remove the next one's socket. */
async function mustRunOnDisplay(cwd, ...command) {
  const { child, name } = await startDisplay();
  await using _server = child;
  return await mustRun(cwd, "env", `DISPLAY=${name}`, ...command);
}

async function inFolder(files, work) {
  using folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    await Deno.writeTextFile(`${folder.path}/${name}`, text);
  }
  return await work(folder.path);
}

/** Debian has Processing's core but not its preprocessor. This one keeps each line's number. */
function toJava(name, sketch) {
  const body = sketch.split(/("(?:\\.|[^"\\\n])*"|\/\/.*)/).map((part, i) =>
    i % 2 === 1 ? part : part
      .replace(/#([\dA-F]{6})/gi, "0xFF$1")
      .replace(/\b(\d+\.\d+(e-?\d+)?|\d+e-?\d+)\b(?!\.)/g, "$1f")
      .replace(/\bcolor\b(?!\()/g, "int")
      .replace(
        /\b(int|float|byte|char|boolean)\(/g,
        (_, type) => `parse${type[0].toUpperCase()}${type.slice(1)}(`,
      )
      .replace(
        /^ +(?=(?!public|private|protected|else|new)\w+ \w+\(.*\) \{)/gm,
        "$&public ",
      )
      .replace(
        /(?<!public )\bvoid (?=(setup|draw|key\w+|mouse\w+)\()/g,
        "public void ",
      )
  ).join("");
  const imports = body.match(IMPORT)?.join(" ") ?? "";
  return `${imports} import java.util.ArrayList; import java.util.HashMap; import processing.core.*; public class ${name} extends Recorder { ${
    body.replace(IMPORT, "")
  }\n}`;
}

function javaFiles(sketches) {
  return Object.fromEntries(
    sketches.map((text, i) => [`Sketch${i}.java`, toJava(`Sketch${i}`, text)]),
  );
}

/** The lines that each sketch prints, and one for each thing that it draws. */
export function runSketches(sketches, script = []) {
  const files = javaFiles(sketches);
  return inFolder({ ...files, "script": script.join("\n") }, async (folder) => {
    await mustRun(
      folder,
      "javac",
      "-nowarn",
      "-cp",
      CORE,
      "-d",
      ".",
      RECORDER,
      ...Object.keys(files),
    );
    const output = await mustRunOnDisplay(
      folder,
      "java",
      "-cp",
      `${CORE}:.`,
      "Recorder$Main",
      String(sketches.length),
    );
    return output.split(SEPARATOR).slice(1).map(linesOf);
  });
}

export function runCSharp(text) {
  return inFolder({ "Program.cs": text }, async (folder) => {
    await mustRun(folder, "mcs", ...ASSEMBLIES, "Program.cs");
    return linesOf(
      await mustRunOnDisplay(folder, "mono", "Program.exe"),
    );
  });
}

/** Whether the real compiler refuses each sketch. */
export function javacRefuses(sketches) {
  const files = javaFiles(sketches);
  return inFolder(files, async (folder) => {
    const keepGoing = [
      "-Xmaxerrs",
      "1000",
      "-XDshould-stop.ifError=FLOW",
      "-XDcompilePolicy=simple",
    ];
    const refused = new Set();
    // An error of one kind can hide those of a later kind, so the rest are compiled again.
    for (let count = -1; count < refused.size;) {
      count = refused.size;
      const rest = Object.keys(files).filter((name) => !refused.has(name));
      const { errors } = await run(
        folder,
        "javac",
        ...keepGoing,
        "-cp",
        CORE,
        "-d",
        ".",
        RECORDER,
        ...rest,
      );
      for (
        const [, name] of errors.matchAll(/^(Sketch\d+\.java):\d+: error/gm)
      ) refused.add(name);
    }
    return Object.keys(files).map((name) => refused.has(name));
  });
}

export function mcsRefuses(text) {
  return inFolder({ "Program.cs": text }, async (folder) => {
    const { success } = await run(
      folder,
      "mcs",
      ...ASSEMBLIES,
      "Program.cs",
    );
    return !success;
  });
}
