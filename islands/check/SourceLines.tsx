import type { JSX } from "preact";
import { ONLY_DRAWN } from "../../checker/report.ts";
import type { Citation } from "../../checker/result.ts";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import type { Checked } from "./state.ts";

const MOST_PLACES = 3;
const LINES_AROUND = 2;
const LONGEST_LINE = 300;

/** The cited lines of the program, among their neighbours unless it is our sample. */
export function SourceLines(
  { places, checked: { project, source } }: {
    places: Citation[];
    checked: Checked;
  },
): JSX.Element {
  const around = source.isSample ? 0 : LINES_AROUND;
  return (
    <>
      {places.slice(0, MOST_PLACES).map(({ file, line, isOnlyDrawn }) => {
        const text = project?.sources.find(({ path }) => path === file)?.text ??
          "";
        const first = Math.max(1, line - around);
        const lines = text.split(/\r\n?|\n/).slice(first - 1, line + around);
        return (
          <figure key={`${file} ${line}`} class="source-lines">
            <figcaption>
              <span {...UNTRANSLATED}>{file}</span>, line {line}
              {isOnlyDrawn && ` (${ONLY_DRAWN})`}
            </figcaption>
            {text && (
              <pre {...UNTRANSLATED}>
                {unindented(lines).map((code, index) => {
                  const Line = first + index === line ? "mark" : "span";
                  return <Line key={index} data-line={first + index}>{code.slice(0, LONGEST_LINE) + "\n"}</Line>;
                })}
              </pre>
            )}
          </figure>
        );
      })}
    </>
  );
}

function unindented(lines: string[]): string[] {
  const spaced = lines.map((line) => line.replaceAll("\t", "    "));
  const indent = Math.min(
    ...spaced.filter((line) => line.trim()).map((line) => line.search(/\S/)),
  );
  return spaced.map((line) => line.slice(indent));
}
