// `deno task mark <exercise or variant link> <path>…` checks programs. docs/checker.md describes it.
import { tableCsv, tableJson } from "../checker/class/exports.ts";
import type { Row } from "../checker/class/table.ts";
import { jsonReport, outcomeOf } from "../checker/mod.ts";
import { type Call, readCall, USAGE, WrongCall } from "./mark/call.ts";
import { markClass } from "./mark/class.ts";
import { classReport } from "./mark/class_report.ts";
import { markProgram } from "./mark/program.ts";
import { textReport } from "./mark/text_report.ts";

const EXIT = { right: 0, wrong: 1, wrongCall: 2, undecided: 3 };

async function reportPrograms(call: Call): Promise<Required<Row>[]> {
  const rows: Required<Row>[] = [];
  for (const path of call.paths) {
    const result = await markProgram(path, call);
    rows.push({
      student: { name: result.name, files: [] },
      marked: { result },
    });
    if (call.output === "text") console.log(textReport(result));
  }
  if (call.output === "csv") await printCsv(tableCsv(rows, call.brief, []));
  if (call.output === "json") {
    const results = rows.map(({ marked }) => marked.result);
    printJson(jsonReport(call.brief.slug, results));
  }
  return rows;
}

async function reportClass(call: Call): Promise<Required<Row>[]> {
  const { output, brief } = call;
  const { rows, strays, refusal } = await markClass(call);
  if (refusal) console.error(refusal);
  if (output === "csv") await printCsv(tableCsv(rows, brief, strays));
  if (output === "json") printJson(tableJson(brief.slug, rows, brief, strays));
  if (output === "text") console.log(classReport(rows, brief, strays));
  return rows;
}

function printJson(report: unknown): void {
  console.log(JSON.stringify(report, null, 2));
}

/** `console.log` would add an empty row. */
function printCsv(csv: string): Promise<void> {
  return new Blob([csv]).stream().pipeTo(Deno.stdout.writable);
}

async function main(args: string[]): Promise<number> {
  if (args.includes("--help")) {
    console.log(USAGE);
    return EXIT.right;
  }
  const call = readCall(args);
  for (const notice of call.notices) console.error(notice);
  const rows = await (call.isClass ? reportClass(call) : reportPrograms(call));
  const outcomes = rows.map(({ marked }) => outcomeOf(marked.result));
  if (rows.length === 0 || outcomes.includes("wrong")) return EXIT.wrong;
  return outcomes.includes("undecided") ? EXIT.undecided : EXIT.right;
}

try {
  Deno.exitCode = await main(Deno.args);
} catch (error) {
  if (!(error instanceof WrongCall)) throw error;
  console.error(`${error.message}\n\n${USAGE}`);
  Deno.exitCode = EXIT.wrongCall;
}
