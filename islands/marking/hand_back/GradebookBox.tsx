import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type Filled,
  fillGradebook,
} from "../../../checker/marking/gradebook/fill.ts";
import {
  refuseIfLarge,
  WrongGradebook,
} from "../../../checker/marking/gradebook/sheet.ts";
import {
  type Columns,
  type Gradebook,
  readGradebook,
} from "../../../checker/marking/gradebook/sites.ts";
import { count } from "../../../exercises/wording.ts";
import { Live } from "../../ui/Live.tsx";
import { UNTRANSLATED } from "../../ui/untranslated.ts";
import type { PanelProps } from "../panel.ts";
import { NameList } from "./NameList.tsx";
import { saveCsv } from "./save_csv.ts";

interface Given {
  name: string;
  gradebook: Gradebook;
  columns: Partial<Columns>;
}

/** Fills in the teacher's own gradebook, and says what that will do before it is saved. */
export function GradebookBox(
  { marking: { submissions, paper } }: PanelProps,
): JSX.Element {
  const [given, setGiven] = useState<Given | string>();
  const { gradebook, columns, name } = typeof given === "object"
    ? given
    : {} as Partial<Given>;
  const filled = useMemo(() => {
    if (columns?.marks === undefined) return undefined;
    try {
      return fillGradebook(
        gradebook!,
        { ...columns, marks: columns.marks },
        submissions,
        paper,
      );
    } catch (error) {
      return explain(error);
    }
  }, [given, submissions, paper]);
  const refusal = [given, filled].find((one) => typeof one === "string");

  async function read(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      refuseIfLarge(file.size);
      const gradebook = readGradebook(new Uint8Array(await file.arrayBuffer()));
      setGiven({ name: file.name, gradebook, columns: gradebook.known });
    } catch (error) {
      setGiven(`${file.name}: ${explain(error)}`);
    }
    input.value = "";
  }
  const choice = (
    label: string,
    key: keyof Columns,
    none: string,
  ): JSX.Element => (
    <label>
      {label}{" "}
      <select
        value={columns![key] ?? ""}
        onChange={({ currentTarget: { value } }) =>
          setGiven({
            ...given as Given,
            columns: { ...columns, [key]: value ? Number(value) : undefined },
          })}
      >
        <option value="">{none}</option>
        {gradebook!.candidates.map((column) => (
          <option key={column} value={column} {...UNTRANSLATED}>
            {gradebook!.headings[column]}
          </option>
        ))}
      </select>
    </label>
  );

  return (
    <section class="class-box" aria-labelledby="gradebook-heading">
      <h3 id="gradebook-heading">Marks for your gradebook</h3>
      <p>
        Export the gradebook from Canvas, or download this assignment's grading
        worksheet from Moodle, and give it here. Windfall fills in the totals,
        and leaves every other cell as it was.
      </p>
      <div class="class-toolbar">
        <label class="button">
          Choose the gradebook
          <input
            class="visually-hidden"
            type="file"
            accept=".csv,.tsv,.txt,text/csv"
            onChange={({ currentTarget }) => read(currentTarget)}
          />
        </label>
        {gradebook && (
          <span key={name}>
            <b {...UNTRANSLATED}>{name}</b>
            {`, from ${gradebook.site}`}
          </span>
        )}
      </div>
      {gradebook && (
        <div class="class-toolbar">
          {choice("Put the marks in", "marks", "Choose a column")}
          {gradebook.site === "Moodle" &&
            choice("Put your comments and notes in", "comments", "No column")}
        </div>
      )}
      {refusal && <p key={refusal} class="notice" role="alert">{refusal}</p>}
      {typeof filled === "object" && <Preview filled={filled} name={name!} />}
    </section>
  );
}

function Preview(
  { filled: { csv, count: marks, scaling = "", lists }, name }: {
    filled: Filled;
    name: string;
  },
): JSX.Element {
  return (
    <>
      <p role="status">
        <b>
          <Live
            text={`${count(marks, "mark")} will be filled in. ${scaling}`}
          />
        </b>
      </p>
      {lists.map(([heading, names]) => (
        <NameList key={heading} {...{ heading, names }} />
      ))}
      <div>
        <button
          type="button"
          class="primary"
          disabled={marks === 0}
          onClick={() => saveCsv(csv, name.replace(/(\.\w+)?$/, " (marked)$&"))}
        >
          Save the gradebook
        </button>
      </div>
    </>
  );
}

function explain(error: unknown): string {
  if (error instanceof WrongGradebook) return error.message;
  if (error instanceof DOMException) {
    return "It couldn't be read. It may have been moved, so give it again.";
  }
  throw error;
}
