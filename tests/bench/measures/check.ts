import { temporaryFolder } from "../../support/folder.ts";
import { join } from "node:path";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { samples } from "../../../exercises/samples.ts";
import manifest from "../../../package.json" with { type: "json" };
import { compiled, examined } from "../../checker/support/programs.ts";
import { run } from "../../deploy/checkout.ts";
import { ROOT } from "../../support/server.ts";
import { printTable, printVerdict, times } from "../tools/report.ts";
import { interleave, median } from "../tools/statistics.ts";

const ROUNDS = 9;
const FURTHER_PROGRAMS = 12;
const PROCESSING_CORE = "/usr/share/java/processing-core.jar";

export async function measureChecks() {
  console.log(
    "A whole check runs from start to exit in a new process, in turn with the real compiler. Each further program is what " +
      `${FURTHER_PROGRAMS} more add to that, divided by ${FURTHER_PROGRAMS}. The robot's ` +
      `speed is game time ÷ the time that playing and judging take. Medians of ${ROUNDS}`,
  );
  using tools = temporaryFolder();
  const windfall = await installCommand(tools.path);
  const results = [];
  for (const [slug, sample] of Object.entries(samples)) {
    results.push({
      slug,
      ...await timeWholeChecks(slug, sample, windfall),
      ...await timeRobot(slug, sample),
    });
  }
  printTable(
    results.map((
      { slug, played, speed, task, command, further, compiler, compiling },
    ) => ({
      "sample": slug,
      "game time, s": played.toFixed(0),
      "× real time": speed.toFixed(0),
      "only compiling, s": `${compiler} ${compiling.toFixed(2)}`,
      "task, s": `${task.toFixed(2)} (${times(task / compiling)})`,
      "command, s": `${command.toFixed(2)} (${times(command / compiling)})`,
      "each further, s": further.toFixed(2),
    })),
  );
  const slowest = Math.min(...results.map(({ speed }) => speed));
  printVerdict(
    slowest >= 200,
    "at least 200 times real time",
    slowest.toFixed(0),
  );
  for (
    const [name, most] of Object.entries({
      task: 2.5,
      command: 2.5,
      further: 1,
    })
  ) {
    const worst = Math.max(...results.map((one) => one[name] / one.compiling));
    printVerdict(
      worst <= most,
      `${name}: at most ${most}× the real compiler's time`,
      times(worst),
    );
  }
}

async function installCommand(folder) {
  await run("deno task package", ROOT);
  await run([
    "npm",
    "install",
    "--prefix",
    folder,
    `${ROOT}windfall-${manifest.version}.tgz`,
  ], folder);
  return join(folder, "node_modules/.bin/windfall");
}

async function timeWholeChecks(slug, sample, windfall) {
  using folder = temporaryFolder();
  const [{ path, text }] = sample.sources;
  const program = join(folder.path, path);
  Deno.writeTextFileSync(program, text);
  const compile = compileCommand(folder.path, sample);
  const mark = [windfall, "mark", slug, program];
  const [compiling, task, command, many] = (await interleave(ROUNDS, [
    compile,
    [Deno.execPath(), "task", "--quiet", ...mark.slice(1)],
    mark,
    [...mark, ...Array(FURTHER_PROGRAMS).fill(program)],
  ], timeCommand)).map(median);
  return {
    compiler: compile[0],
    compiling,
    task,
    command,
    further: (many - command) / FURTHER_PROGRAMS,
  };
}

async function timeRobot(slug, sample) {
  const program = await compiled(sample);
  const rounds = Array.from({ length: ROUNDS }, (_, seed) => {
    let ticks = 0;
    const start = (...args) => {
      const running = program.start(...args);
      const tick = running.tick.bind(running);
      running.tick = () => (ticks++, tick());
      return running;
    };
    const began = performance.now();
    examined(slug, { language: program.language, start }, { seed });
    const played = ticks / TICKS_PER_SECOND;
    return { played, speed: 1000 * played / (performance.now() - began) };
  });
  return {
    played: median(rounds.map(({ played }) => played)),
    speed: median(rounds.map(({ speed }) => speed)),
  };
}

function timeCommand([command, ...args]) {
  const began = performance.now();
  // Node reads any extra certificates as it starts, which is no cost of ours.
  const { success, stdout, stderr } = new Deno.Command(command, {
    args,
    env: { NODE_EXTRA_CA_CERTS: "" },
  }).outputSync();
  if (!success) {
    const said = [stdout, stderr].map((bytes) =>
      new TextDecoder().decode(bytes)
    );
    throw new Error(`${command} failed: ${said.join("")}`);
  }
  return (performance.now() - began) / 1000;
}

function compileCommand(folder, { name, language, sources: [{ path, text }] }) {
  if (language !== "processing") {
    return [
      "mcs",
      "-r:System.Windows.Forms",
      "-r:System.Drawing",
      join(folder, path),
    ];
  }
  const java = join(folder, `${name}.java`);
  Deno.writeTextFileSync(java, asJava(name, text));
  return ["javac", "-cp", PROCESSING_CORE, java];
}

export function timeCompiler(folder, sample) {
  const compile = compileCommand(folder, sample);
  return {
    compiler: compile[0],
    compiling: median(
      Array.from({ length: ROUNDS }, () => timeCommand(compile)),
    ),
  };
}

/** Does as much of the work of Processing's preprocessor as the sample needs. */
function asJava(name, sketch) {
  const body = sketch.replace(/#([0-9A-F]{6})/g, "0xFF$1")
    .replace(/\bint\(/g, "(int) (").replace(/^void /gm, "public void ");
  return `class ${name} extends processing.core.PApplet {\n${body}}\n`;
}
