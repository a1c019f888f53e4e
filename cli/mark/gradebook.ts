// `windfall mark --gradebook`
import { fillGradebook } from "../../checker/marking/gradebook/fill.ts";
import { WrongGradebook } from "../../checker/marking/gradebook/sheet.ts";
import {
  columnNamed,
  readGradebook,
} from "../../checker/marking/gradebook/sites.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { printable, Refusal } from "../command.ts";
import type { Call } from "./call.ts";

/** Gives the function that fills it in, and says on the standard error who was left out. */
export function openGradebook(
  path: string,
  { column, paper }: Call,
): (submissions: Submission[]) => string {
  if (!Deno.statSync(path).isFile) {
    throw new Refusal("--gradebook needs a CSV file, and not a folder.");
  }
  try {
    const gradebook = readGradebook(Deno.readFileSync(path));
    const columns = { marks: columnNamed(gradebook, column) };
    // Filling it with nobody shows what else is wrong with it.
    fillGradebook(gradebook, columns, [], paper);
    return (submissions) => {
      const { csv, scaling, lists } = fillGradebook(
        gradebook,
        columns,
        submissions,
        paper,
      );
      if (scaling) console.error(scaling);
      for (const [heading, names] of lists) {
        console.error(printable(`${heading}: ${names.join("; ")}`));
      }
      return csv;
    };
  } catch (error) {
    throw error instanceof WrongGradebook
      ? new Refusal(printable(error.message))
      : error;
  }
}
