// What the commands share: their shape, their exit statuses, and the reading of arguments.
import { resolve } from "node:path";
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";

export interface Command {
  USAGE: string;
  /** Gives the exit status. */
  run(args: string[]): number | Promise<number>;
}

export const EXIT = { right: 0, wrong: 1, refused: 2, undecided: 3 };

/** Something that the call names is wrong, and the message says what. */
export class Refusal extends Error {}

/** The call itself is wrong, so the message points to the usage. */
export class WrongCall extends Refusal {}

export function readArguments<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  const unknown = args.find((arg) =>
    arg.startsWith("--") && !Object.hasOwn(options, arg.slice(2).split("=")[0])
  );
  if (unknown) throw new WrongCall(`There is no option ${unknown}.`);
  const last = args.at(-1) ?? "";
  if (last.startsWith("--") && options[last.slice(2)]?.type === "string") {
    throw new WrongCall(`${last} needs a value after it.`);
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new WrongCall((error as Error).message);
  }
}

/** Gives the absolute path of a file or folder that exists. */
export function find(path: string): string {
  try {
    Deno.statSync(path);
  } catch (error) {
    throw error instanceof Deno.errors.PermissionDenied
      ? new Refusal(`You don't have permission to read ${path}.`)
      : new WrongCall(`There is no file or folder ${path}.`);
  }
  // Left to find the folder itself, `resolve` would load all of Node's `process`.
  return resolve(Deno.cwd(), path);
}

/** A student's names and messages must not be able to move the cursor or start a line. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}
