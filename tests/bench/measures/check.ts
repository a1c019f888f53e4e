import { temporaryFolder } from "../../support/folder.ts";
import { join } from "node:path";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { samples } from "../../../exercises/samples.ts";
import { compiled, examined } from "../../checker/support/programs.ts";
import { printTable, printVerdict } from "../tools/report.ts";
import { median } from "../tools/statistics.ts";

const ROUNDS = 5;
const FURTHER_PROGRAMS = 12;
const PROCESSING_CORE = "/usr/share/java/processing-core.jar";

export async function measureChecks() {
  console.log(
    "A whole check is `deno task mark` from start to exit, in a new process. Each further program is what " +
      `${FURTHER_PROGRAMS} more add to that, divided by ${FURTHER_PROGRAMS}. The robot's ` +
      `speed is game time ÷ the time that playing and judging take. Medians of ${ROUNDS}`,
  );
  const results = [];
  for (const [slug, sample] of Object.entries(samples)) {
    using folder = temporaryFolder();
    const [{ path, text }] = sample.sources;
    Deno.writeTextFileSync(join(folder.path, path), text);
    const mark = ["task", "--quiet", "mark", slug, join(folder.path, path)];
    const whole = timeCommand(Deno.execPath(), mark);
    const many = [...mark, ...Array(FURTHER_PROGRAMS).fill(mark.at(-1))];
    results.push({
      slug,
      ...await timeRobot(slug, sample),
      whole,
      further: (timeCommand(Deno.execPath(), many) - whole) / FURTHER_PROGRAMS,
      ...timeCompiler(folder.path, sample),
    });
  }
  printTable(
    results.map((
      { slug, played, speed, whole, further, compiler, compiling },
    ) => ({
      "sample": slug,
      "game time, s": played.toFixed(0),
      "× real time": speed.toFixed(0),
      "whole check, s": whole.toFixed(2),
      "each further, s": further.toFixed(2),
      "only compiling, s": `${compiler} ${
        compiling?.toFixed(2) ?? "is missing"
      }`,
    })),
  );
  const slowest = Math.min(...results.map(({ speed }) => speed));
  const longest = Math.max(...results.map(({ whole }) => whole));
  printVerdict(
    slowest >= 200,
    "at least 200 times real time",
    slowest.toFixed(0),
  );
  const worst = Math.max(
    ...results.map(({ further, compiling }) => further / compiling),
  );
  printVerdict(
    worst <= 1,
    "each further program in the time that the real compiler takes",
    `${worst.toFixed(2)} times`,
  );
  printVerdict(longest <= 3, "a whole check in 3 s", `${longest.toFixed(2)} s`);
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

function timeCommand(command, args) {
  return median(Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    const { success, stdout, stderr } = new Deno.Command(command, { args })
      .outputSync();
    if (!success) {
      const said = [stdout, stderr].map((bytes) =>
        new TextDecoder().decode(bytes)
      );
      throw new Error(`${command} failed: ${said.join("")}`);
    }
    return (performance.now() - began) / 1000;
  }));
}

export function timeCompiler(
  folder,
  { name, language, sources: [{ path, text }] },
) {
  const java = join(folder, `${name}.java`);
  if (language === "processing") {
    Deno.writeTextFileSync(java, asJava(name, text));
  }
  const [compiler, ...args] = language === "processing"
    ? ["javac", "-cp", PROCESSING_CORE, java]
    : [
      "mcs",
      "-r:System.Windows.Forms",
      "-r:System.Drawing",
      join(folder, path),
    ];
  try {
    return { compiler, compiling: timeCommand(compiler, args) };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return { compiler };
    throw error;
  }
}

/** Does as much of the work of Processing's preprocessor as the sample needs. */
function asJava(name, sketch) {
  const body = sketch.replace(/#([0-9A-F]{6})/g, "0xFF$1")
    .replace(/\bint\(/g, "(int) (").replace(/^void /gm, "public void ");
  return `class ${name} extends processing.core.PApplet {\n${body}}\n`;
}
