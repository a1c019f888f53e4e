import type { JSX } from "preact";
import { ONLY_DRAWN } from "../../checker/report.ts";
import type { Citation } from "../../checker/result.ts";
import { UNTRANSLATED } from "../ui/untranslated.ts";
import { MOST_PLACES } from "../work/marks.ts";
import { lineAt } from "./lines.ts";
import type { Checked } from "./state.ts";

const LONGEST_LINE = 300;

/** The cited lines. Each opens its whole file, unless the program is our sample. */
export function SourceLines(
  { places, checked: { project, showLine } }: {
    places: Citation[];
    checked: Checked;
  },
): JSX.Element {
  return (
    <>
      {places.slice(0, MOST_PLACES).map((place) => {
        const { file, line, isOnlyDrawn } = place;
        const code = lineAt(project, place);
        const where = (
          <>
            <span {...UNTRANSLATED}>{file}</span>, line {line}
          </>
        );
        return (
          <figure key={`${file} ${line}`} class="source-lines">
            <figcaption>
              {showLine && code !== undefined
                ? (
                  <button type="button" onClick={() => showLine(place)}>
                    {where}
                  </button>
                )
                : where}
              {isOnlyDrawn && ` (${ONLY_DRAWN})`}
            </figcaption>
            {code && (
              <pre
                {...UNTRANSLATED}
              ><mark>{code.slice(0, LONGEST_LINE)}</mark></pre>
            )}
          </figure>
        );
      })}
    </>
  );
}
