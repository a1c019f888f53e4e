// The `windfall` command. It runs from its bundle in dist/cli/, and docs/command.md describes it.
import manifest from "../package.json" with { type: "json" };
import { type Command, EXIT, Refusal, WrongCall } from "./command.ts";

const USAGE = `Usage: windfall <command> [--help]

  mark        checks one student's program, or a whole class
  serve       serves the site on this computer
  gradescope  writes the zip that Gradescope takes as an autograder

  --version   prints Windfall's version`;

/** Each is loaded only when it is named, so that a check starts soon. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["mark", () => import("./mark/mod.ts")],
  ["serve", () => import("./serve.ts")],
  ["gradescope", () => import("./autograder/mod.ts")],
]);

function runBare([first]: string[]): number {
  if (first !== "--version") {
    throw new WrongCall(
      first ? `There is no command “${first}”.` : "Name a command.",
    );
  }
  console.log(manifest.version);
  return EXIT.right;
}

async function main(args: string[]): Promise<number> {
  const command = await COMMANDS.get(args[0])?.();
  if (args.includes("--help") || args.includes("-h") || args[0] === "help") {
    console.log(command?.USAGE ?? USAGE);
    return EXIT.right;
  }
  try {
    return command ? await command.run(args.slice(1)) : runBare(args);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    if (error instanceof WrongCall) {
      console.error(
        command ? "Add --help to see what it takes." : `\n${USAGE}`,
      );
    }
    return EXIT.refused;
  }
}

Deno.exitCode = await main(Deno.args);
