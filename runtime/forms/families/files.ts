// Reading and writing text files.
import { addFamily } from "./family.ts";
import {
  each,
  forNames,
  harmless,
  type Members,
} from "../../binder/library.ts";
import { fileName } from "../../common/assets.ts";
import { joinTexts } from "../../common/costs.ts";
import { sequenceOf } from "../../csharp/lists.ts";
import { library, plainObject, thrown, toText } from "../../csharp/objects.ts";
import { cantTell, runsOn } from "../../csharp/project.ts";
import { extensionOf, PROGRAM_FOLDER, writing } from "../../csharp/system.ts";
import type { Collection } from "../../evaluator/cursor.ts";
import { machine } from "../../evaluator/machine.ts";
import { Instance, type Sequence, type Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import { exists, filesIn, MODE, OpenFile, remove, textIn } from "./disk.ts";

const READ_ONLY = 1;
/** A writer that is never closed loses what it holds back, which is up to this many characters. */
const BUFFER = 4096;

/** Only one of the standard encodings has a name. */
export class Encoding extends Instance {
  constructor(readonly name = "") {
    super();
  }
}

class Reader extends Instance {
  readonly #text: string;

  constructor(readonly source: OpenFile) {
    super();
    this.#text = source.text;
  }

  peek(): number {
    this.source.requireOpen();
    return this.source.position < this.#text.length
      ? this.#text.charCodeAt(this.source.position)
      : -1;
  }

  take(count: number): string {
    this.source.requireOpen();
    const taken = this.#text.slice(
      this.source.position,
      this.source.position + count,
    );
    machine.spend(taken.length / 8);
    this.source.position += taken.length;
    return taken;
  }

  line(): string | null {
    if (this.peek() < 0) return null;
    const pattern = /([^\r\n]*)(\r\n?|\n|$)/y;
    pattern.lastIndex = this.source.position;
    const [whole, line] = pattern.exec(this.#text)!;
    this.take(whole.length);
    return line;
  }
}

class Writer extends Instance {
  flushesItself = false;
  #held = "";

  constructor(readonly target: OpenFile) {
    super();
    if (!target.canWrite) {
      throw thrown("ArgumentException", "Stream was not writable.");
    }
  }

  write(text: string): void {
    this.target.requireOpen();
    this.#held += text;
    if (this.flushesItself || this.#held.length > BUFFER) this.flush();
  }

  flush(): void {
    if (this.#held) this.target.write(this.#held);
    this.#held = "";
  }

  close(): void {
    this.flush();
    this.target.close();
  }
}

function forReading(path: string): OpenFile {
  return new OpenFile(path, MODE.open, false);
}

function openReader(path: string): Reader {
  return new Reader(forReading(path));
}

function openWriter(path: string, appends = false): Writer {
  return new Writer(new OpenFile(path, appends ? MODE.append : MODE.create));
}

function asFile(stream: Value): OpenFile {
  if (stream instanceof OpenFile) return stream;
  throw unsupported("text in a stream that isn't a file");
}

function readWhole<Result>(
  path: string,
  read: (reader: Reader) => Result,
): Result {
  const reader = openReader(path);
  const result = read(reader);
  reader.source.close();
  return result;
}

export function readAll(path: string): string {
  return readWhole(path, (reader) => reader.take(Infinity));
}

function readLines(path: string): Value {
  return readWhole(path, (reader) => {
    const lines = [];
    while (reader.peek() >= 0) lines.push(reader.line());
    return sequenceOf(lines);
  });
}

export function writeAll(
  path: string,
  text: string | null,
  appends = false,
): void {
  const writer = openWriter(path, appends);
  writer.write(text ?? "");
  writer.close();
}

function copy(from: string, to: string, overwrites = false): void {
  if (fileName(from).toLowerCase() === fileName(to).toLowerCase()) {
    throw unsupported("two files of one name in different folders");
  }
  const text = readAll(from);
  new OpenFile(to, overwrites ? MODE.create : MODE.createNew).close();
  writeAll(to, text);
}

/** The same member with an `Encoding` at the end, which changes nothing, as our files hold characters. */
function encoded(members: Members): Members {
  return Object.fromEntries(
    Object.entries(members).flatMap((
      [signature, code],
    ) => [[signature, code], [signature.replace(/\)$/, ", Encoding)"), code]]),
  );
}

const FILE: Members = {
  "static bool Exists(string?)": (path: string | null) =>
    !!path && exists(path),
  "static void Delete(string)": remove,
  "static void Move(string, string)": (from: string, to: string) => {
    copy(from, to);
    remove(from);
  },
  ...each(
    "static void Copy(string, string) | static void Copy(string, string, bool)",
    copy,
  ),
  "static StreamReader OpenText(string)": openReader,
  "static StreamWriter CreateText(string)": openWriter,
  "static StreamWriter AppendText(string)": (path: string) =>
    openWriter(path, true),
  "static FileStream OpenRead(string)": forReading,
  "static FileStream Create(string)": (path: string) =>
    new OpenFile(path, MODE.create),
  ...each(
    "static FileStream Open(string, FileMode) | static FileStream Open(string, FileMode, FileAccess)",
    openStream,
  ),
  ...encoded({
    "static string ReadAllText(string)": readAll,
    ...each(
      "static string[] ReadAllLines(string) | static IEnumerable<string> ReadLines(string)",
      readLines,
    ),
    ...forNames("Write Append", (verb, appends) => ({
      [`static void ${verb}AllText(string, string?)`]: (
        path: string,
        text: string | null,
      ) => writeAll(path, text, appends > 0),
      [`static void ${verb}AllLines(string, IEnumerable<string>)`]: (
        path: string,
        { items }: Collection,
      ) =>
        writeAll(
          path,
          joinTexts(items.map((line) => `${toText(line)}\r\n`)),
          appends > 0,
        ),
    })),
  }),
};

class FileInfo extends Instance {
  #isThere: boolean | undefined;

  constructor(readonly path: string) {
    super();
    if (path === "") {
      throw thrown("ArgumentException", "The path is not of a legal form.");
    }
  }

  /** It serves for a folder too. */
  get parent(): FileInfo | null {
    const above = this.path.slice(0, -fileName(this.path).length - 1);
    return above
      ? Object.assign(new FileInfo(above), {
        type: library.type("DirectoryInfo"),
      })
      : null;
  }

  override toText(): string {
    return this.path;
  }

  /** As in .NET, the first answer stands until it is forgotten. */
  get isThere(): boolean {
    return this.#isThere ??= exists(this.path);
  }

  refresh(): void {
    this.#isThere = exists(this.path);
  }

  /** .NET 5 and later look again after a change that is made through this object. */
  change<Result>(act: (path: string) => Result): Result {
    const result = act(this.path);
    const isStale = this.#isThere === !exists(this.path);
    const difference =
      "FileInfo.Exists keeps its first answer on .NET Framework, but not on newer versions.";
    if (isStale && runsOn("classic", difference) === "modern") {
      this.refresh();
    }
    return result;
  }
}

const FILE_INFO: Members = {
  "new(string)": (path: string) => new FileInfo(path),
  "string FullName": ({ path }: FileInfo) => path,
  "bool Exists": ({ isThere }: FileInfo) => isThere,
  "void Refresh()": (file: FileInfo) => file.refresh(),
  "string Name": ({ path }: FileInfo) => fileName(path),
  "string Extension": ({ path }: FileInfo) => extensionOf(path),
  "DirectoryInfo Directory": ({ parent }: FileInfo) => parent,
  "string DirectoryName": ({ parent }: FileInfo) =>
    parent?.path ?? PROGRAM_FOLDER,
  // A letter beyond ASCII is counted as one byte.
  "long Length": ({ path }: FileInfo) => BigInt(textIn(path).length),
  "StreamReader OpenText()": ({ path }: FileInfo) => openReader(path),
  "FileStream Create()": (file: FileInfo) =>
    file.change((path) => new OpenFile(path, MODE.create)),
  "StreamWriter CreateText()": (file: FileInfo) => file.change(openWriter),
  "StreamWriter AppendText()": (file: FileInfo) =>
    file.change((path) => openWriter(path, true)),
  "void Delete()": (file: FileInfo) => file.change(remove),
};

function listFiles(folder: string, pattern = "*"): Sequence {
  const [isKnown, ending = ""] = /^\*(?:\.\*|(\.\w+))?$/.exec(pattern) ?? [];
  if (!isKnown) throw unsupported(`the file pattern "${pattern.slice(0, 40)}"`);
  const names = filesIn(folder);
  if (!names) {
    throw cantTell(
      `It lists the folder "${folder}", but none of that folder's files were given.`,
    );
  }
  const start = /[\\/]$/.test(folder) ? folder : `${folder}\\`;
  return sequenceOf(
    names.filter((name) => name.toLowerCase().endsWith(ending.toLowerCase()))
      .map((name) => start + name),
  );
}

function openStream(path: string, mode: number, access?: number): OpenFile {
  return new OpenFile(path, mode, access !== READ_ONLY);
}

addFamily(() => {
  library.defineEnum(
    "System.IO.FileMode",
    "CreateNew=1 Create Open OpenOrCreate Truncate Append",
  );
  library.defineEnum("System.IO.FileAccess", "Read=1 Write ReadWrite");
  library.defineEnum("System.IO.FileShare", "None Read");
  library.define("class System.Text.CodePagesEncodingProvider", {
    "static CodePagesEncodingProvider Instance": () =>
      plainObject("CodePagesEncodingProvider"),
  });
  library.define("class System.Text.Encoding", {
    ...each(
      "static Encoding GetEncoding(int) | static Encoding GetEncoding(string)",
      () => new Encoding(),
    ),
    "static void RegisterProvider(CodePagesEncodingProvider)": harmless,
    ...forNames(
      "UTF8 Default ASCII Unicode",
      (name) => ({
        [`static Encoding ${name}`]: () => new Encoding(name),
      }),
    ),
  }, { instances: Encoding });
  library.define("class System.IO.File", FILE);
  library.define("class System.IO.FileInfo", FILE_INFO, {
    instances: FileInfo,
  });
  library.define("class System.IO.DirectoryInfo", {
    "new(string)": (path: string) => new FileInfo(path),
    "DirectoryInfo Parent": ({ parent }: FileInfo) => parent,
    "string FullName": ({ path }: FileInfo) => path,
    "string Name": ({ path }: FileInfo) => fileName(path),
    "bool Exists": ({ path }: FileInfo) => filesIn(path) !== undefined,
    "void Create()": harmless,
    ...each(
      "FileInfo[] GetFiles() | FileInfo[] GetFiles(string)",
      ({ path }: FileInfo, pattern?: string) =>
        sequenceOf(
          listFiles(path, pattern).items.map((file) =>
            new FileInfo(file as string)
          ),
        ),
    ),
  });
  library.define("class System.IO.Directory", {
    "static string GetCurrentDirectory()": () => PROGRAM_FOLDER,
    "static DirectoryInfo GetParent(string)": (path: string) =>
      new FileInfo(path).parent,
    "static bool Exists(string?)": (folder: string | null) =>
      !!folder && filesIn(folder) !== undefined,
    // A file is known by its name alone, so it needs no folder.
    "static DirectoryInfo CreateDirectory(string)": (path: string) =>
      new FileInfo(path),
    ...each(
      `static string[] GetFiles(string) | static string[] GetFiles(string, string) |
      static IEnumerable<string> EnumerateFiles(string) | static IEnumerable<string> EnumerateFiles(string, string)`,
      listFiles,
    ),
  });
  library.define("class System.IO.FileStream : Stream", {
    ...each(
      "new(string, FileMode) | new(string, FileMode, FileAccess) | new(string, FileMode, FileAccess, FileShare)",
      openStream,
    ),
    "long Position": {
      set() {
        throw unsupported("moving about in a file");
      },
    },
  }, { instances: OpenFile });
  library.define("class System.IO.TextReader : IDisposable", {
    "string ReadLine()": (reader: Reader) => reader.line(),
    "string ReadToEnd()": (reader: Reader) => reader.take(Infinity),
    "int Peek()": (reader: Reader) => reader.peek(),
    "int Read()": (reader: Reader) =>
      reader.peek() < 0 ? -1 : reader.take(1).charCodeAt(0),
    ...each(
      "void Close() | void Dispose()",
      ({ source }: Reader) => source.close(),
    ),
  });
  library.define("class System.IO.StreamReader : TextReader", {
    ...encoded({
      "new(string)": openReader,
      "new(Stream)": (stream: Value) => new Reader(asFile(stream)),
    }),
    "bool EndOfStream": (reader: Reader) => reader.peek() < 0,
  }, { instances: Reader });
  library.define("class System.IO.TextWriter : IDisposable", {
    ...writing("void", "\r\n", (text, writer: Writer) => writer.write(text)),
    "void Flush()": (writer: Writer) => writer.flush(),
    ...each(
      "void Close() | void Dispose()",
      (writer: Writer) => writer.close(),
    ),
  });
  library.define("class System.IO.StreamWriter : TextWriter", {
    "new(string)": openWriter,
    ...encoded({
      "new(string, bool)": openWriter,
      "new(Stream)": (stream: Value) => new Writer(asFile(stream)),
    }),
    "bool AutoFlush": {
      get: ({ flushesItself }: Writer) => flushesItself,
      set: (writer: Writer, isOn: boolean) => {
        writer.flushesItself = isOn;
        if (isOn) writer.flush();
      },
    },
  }, { instances: Writer });
});
