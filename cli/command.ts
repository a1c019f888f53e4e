// What the commands share: their shape, their exit statuses, and the reading of arguments.
import arg from "arg";
import { resolve } from "node:path";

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

/** Node's own `parseArgs` is slow to load. */
export function readArguments<Options extends arg.Spec>(
  argv: string[],
  options: Options,
): arg.Result<Options> {
  try {
    return arg(options, { argv });
  } catch (error) {
    if (!(error instanceof arg.ArgError)) throw error;
    const option = error.message.slice(error.message.indexOf(": ") + 2);
    throw new WrongCall(
      error.code === "ARG_UNKNOWN_OPTION"
        ? `There is no option ${option}.`
        : `${option} needs a value after it.`,
    );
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
