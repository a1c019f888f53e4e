// Reads the argument that says what to mark against.
import { FILE_BYTES, isAssignmentPath } from "../checker/assignment/file.ts";
import { readFragment } from "../checker/assignment/link.ts";
import { textOf } from "../checker/intake/text.ts";
import { type Paper, questionsOf } from "../checker/marking/paper.ts";
import { judges } from "../exercises/judges.ts";
import { midterm } from "../exercises/midterm.ts";
import { assignments } from "../exercises/mod.ts";
import { readPaperQuery } from "../routes/paper_query.ts";
import { find, printable, Refusal, WrongCall } from "./command.ts";
import { openFile } from "./files.ts";

const SLUGS = Object.keys(judges).join(", ");

export const PAPER_USAGE = `The exercise is one of ${SLUGS}.
It can also be ${midterm.slug}, which marks the whole paper, or a teacher's own
assignment, as its file or its link. A link may state settings, leave rules out,
and change the marks: "fish?barriers=20&skip=F4&scheme=B:30".`;

export async function readPaper(link: string): Promise<Paper> {
  return await readOwnAssignment(link) ?? readLink(link);
}

/** A teacher's own assignment, from its file or its link. Either may have a scheme in its query. */
async function readOwnAssignment(
  link: string,
): Promise<Paper | undefined> {
  const [, path, search, fragment] = /^([^?#]*)\??([^#]*)#?(.*)/s.exec(
    link.trim(),
  )!;
  const file = [link, path].find(isAssignmentPath);
  const { text, refusal } = file
    ? { text: readText(file), refusal: undefined }
    : readFragment(fragment);
  if (refusal) throw new Refusal(refusal);
  if (text === undefined) return undefined;
  const { readOwnPaper } = await import("../checker/assignment/paper.ts");
  const { paper, errors } = readOwnPaper(text, file === link ? "" : search);
  if (paper) return paper;
  throw new Refusal(
    errors.map((error) => printable(`${file ?? "The link"}: ${error}`)).join(
      "\n",
    ),
  );
}

function readText(path: string): string {
  const found = find(path);
  if (!Deno.statSync(found).isFile) {
    throw new WrongCall(`${path} is a folder, and not an assignment's file.`);
  }
  const bytes = openFile(found);
  return textOf(bytes.subarray(0, Math.min(bytes.length, FILE_BYTES)));
}

function readLink(link: string): Paper {
  const [, address, search] = /^([^?#]*)\??([^#]*)/.exec(link.trim())!;
  const parts = address.toLowerCase().split("/");
  const assignment = [...assignments, midterm].find(({ slug }) =>
    parts.includes(slug)
  );
  if (!assignment) {
    throw new WrongCall(`“${link}” names no exercise. They are ${SLUGS}.`);
  }
  const judged = assignments.filter(({ slug }) => judges[slug]);
  if (!questionsOf(assignment).every((question) => judged.includes(question))) {
    throw new WrongCall(`${assignment.slug} can't be checked yet.`);
  }
  const { paper, errors, suggestions } = readPaperQuery(
    assignment,
    search,
    judged,
  );
  const [error] = Object.values(errors);
  if (error) throw new WrongCall(error.message);
  // A mistyped setting would mark a whole class by the wrong numbers.
  if (suggestions.length > 0) throw new WrongCall(suggestions.join("\n"));
  return paper;
}
