import { extensionOf, isClutter, lastPart, OTHER_ARCHIVES } from "./paths.ts";
import type { Unpacked } from "./unpack.ts";

/** What to give instead of each kind of file, most telling kind first. */
const ADVICE: [extensions: string[], advice: string][] = [
  [
    OTHER_ARCHIVES,
    "is a kind of archive that Windfall can't open. Give a .zip, or the folder itself.",
  ],
  [
    ["sln", "slnx", "csproj"],
    "only lists your code. Give the whole folder, with its .cs files.",
  ],
  [
    ["exe", "dll", "jar", "class"],
    "is a compiled program. Give its source code: the .pde or .cs files, or their folder.",
  ],
  [
    ["docx", "doc", "odt", "rtf", "pdf", "pages", "txt"],
    "is a document. Give the .pde or .cs files themselves, or paste the code.",
  ],
  [
    ["html", "htm"],
    "is a web page, such as the text or the link of an online submission. Give the .pde or .cs files, or paste the code.",
  ],
  [
    ["java", "py", "pyde", "js", "vb", "cpp"],
    "is in a language that Windfall can't run. Give a Processing sketch (.pde) or a C# program (.cs).",
  ],
];

/** Says what to give instead of these files, none of which is source code. */
export function adviceFor(files: Unpacked[]): string {
  const bad = files.find(({ path, trouble }) => trouble && !isClutter(path));
  if (bad) return `${lastPart(bad.path)} ${bad.trouble}`;
  for (const [extensions, advice] of ADVICE) {
    const file = files.find(({ path }) =>
      extensions.includes(extensionOf(path))
    );
    if (file) return `${lastPart(file.path)} ${advice}`;
  }
  return "There is no .pde or .cs file here. Give the files of your program, their folder, or a zip of it.";
}
