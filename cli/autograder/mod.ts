// `windfall gradescope`
import { strToU8, type Zippable, zipSync } from "fflate";
import { marksOf } from "../../checker/marking/marks.ts";
import { type Paper, paperPath } from "../../checker/marking/paper.ts";
import manifest from "../../package.json" with { type: "json" };
import { EXIT, readArguments, Refusal, WrongCall } from "../command.ts";
import { PAPER_USAGE, readPaper } from "../paper.ts";
import runAutograder from "./run_autograder.sh" with { type: "text" };
import setup from "./setup.sh" with { type: "text" };

const ZIP = "autograder.zip";
const ASSIGNMENT = "assignment.yaml";
/** A zip's way to say that a file is a Unix program. */
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 };

export const USAGE = `Usage: windfall gradescope <exercise, link or file.yaml>

Writes ${ZIP} in this folder. Upload it under Configure Autograder in
a Gradescope programming assignment.

${PAPER_USAGE}`;

export async function run(args: string[]): Promise<number> {
  const { _: positionals } = readArguments(args, {});
  if (positionals.length !== 1) throw new WrongCall("Name one exercise.");
  const paper = await readPaper(positionals[0]);
  const zip = zipSync({
    "setup.sh": [strToU8(setup), EXECUTABLE],
    "run_autograder": [strToU8(runAutograder), EXECUTABLE],
    "package.json": strToU8(
      JSON.stringify({
        type: "module",
        dependencies: manifest.optionalDependencies,
      }),
    ),
    "windfall": ownFiles(),
    ...filesOf(paper),
  });
  try {
    Deno.writeFileSync(ZIP, zip, { createNew: true });
  } catch (error) {
    throw new Refusal(
      error instanceof Deno.errors.AlreadyExists
        ? `There is already an ${ZIP} in this folder. Move it or delete it first.`
        : `${ZIP} can't be written here. ${(error as Error).message}`,
    );
  }
  const { outOf } = marksOf({ student: { name: "" }, decisions: {} }, paper);
  console.log(
    `Wrote ${ZIP}. In Gradescope, give the autograder ${outOf} points, and turn on manual grading for the marks that wait for you.`,
  );
  return EXIT.right;
}

/** The command's own bundle, so that the marks don't change when Windfall does. */
function ownFiles(): Zippable {
  const folder = new URL("./", import.meta.url);
  return Object.fromEntries(
    [...Deno.readDirSync(folder)].map((
      { name },
    ) => [name, Deno.readFileSync(new URL(name, folder))]),
  );
}

/** A teacher's own assignment goes in as a file, as its link may be too long for an argument. */
function filesOf(paper: Paper): Zippable {
  const link = paperPath({ ...paper, fragment: undefined });
  const [{ file }] = paper.briefs;
  if (file === undefined) return { "link.txt": strToU8(link) };
  return {
    "link.txt": strToU8(link.replace(/^[^?]*/, ASSIGNMENT)),
    [ASSIGNMENT]: strToU8(file),
  };
}
