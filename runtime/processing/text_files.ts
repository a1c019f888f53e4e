// Lines of text from the hand-in's own files. What is saved lasts for the run.
import { each, type Members } from "../binder/library.ts";
import { costly, joinTexts } from "../common/costs.ts";
import { perRun } from "../common/per_run.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, Sequence, type Value } from "../evaluator/values.ts";
import { library, toText } from "../java/objects.ts";
import { Stop, unsupported } from "../problem.ts";
import { findFile, SKETCH_FOLDER, withinSketch } from "./files.ts";

export const TEXTS = /\.(txt|csv|tsv)$/i;

export const saved = perRun(() => new Map<string, string>());

/** A name is looked for in the data folder first, but is saved beside it. */
function textOf(name: string): string | undefined {
  if (/^https?:/.test(name)) throw unsupported("reading from the internet");
  const inData = saved().get(`data/${name}`);
  if (inData !== undefined) return inData;
  const own = saved().get(name);
  if (own !== undefined) {
    const hidden = machine.image.assets.find(({ path }) =>
      path === `data/${name}`
    );
    return hidden?.text ?? own;
  }
  const file = findFile(name, TEXTS);
  if (!file || file.text !== undefined) return file?.text;
  // Unlike a picture, a text can't be stood in for.
  throw new Stop(
    "unsupported",
    `The sketch reads "${name}", which Windfall wasn't given as a text file. If you have that file, give the sketch's whole folder.`,
  );
}

export function loadStrings(name: string): Sequence | null {
  const text = textOf(withinSketch(name));
  if (text === undefined) return null;
  machine.spend(text.length / 8);
  const lines = text.split(/\r\n?|\n/);
  if (lines.at(-1) === "") lines.pop();
  return new Sequence(lines);
}

/** Its text reaches the file when it is flushed or closed. */
class Writer extends Instance {
  text = "";
  isClosed = false;

  constructor(readonly name: string) {
    super();
    this.flush();
  }

  print(more: string): void {
    if (!this.isClosed) this.text = joinTexts([this.text, more]);
  }

  flush(): void {
    if (!this.isClosed) saved().set(withinSketch(this.name), this.text);
  }
}

export function defineWriter(): void {
  library.define("class java.io.PrintWriter", {
    "void print(Object)": (writer: Writer, value: Value) =>
      writer.print(toText(value)),
    ...each(
      "void println() | void println(Object)",
      (writer: Writer, value: Value = "") => writer.print(`${toText(value)}\n`),
    ),
    "void flush()": (writer: Writer) => writer.flush(),
    "void close()": (
      writer: Writer,
    ) => (writer.flush(), writer.isClosed = true),
  }, { instances: Writer });
}

export const TEXT_FILES: Members = costly({
  "String[] loadStrings(String)": loadStrings,
  ...each(
    "String sketchPath() | String sketchPath(String)",
    (name?: string) => name ? `${SKETCH_FOLDER}/${name}` : SKETCH_FOLDER,
  ),
  "String dataPath(String)": (name: string) =>
    `${SKETCH_FOLDER}/data${name && "/"}${name}`,
  "PrintWriter createWriter(String)": (name: string) => new Writer(name),
  "void saveStrings(String, String[])": (name: string, { items }: Sequence) =>
    void saved().set(
      withinSketch(name),
      joinTexts(items.map((line) => `${toText(line)}\n`)),
    ),
});
