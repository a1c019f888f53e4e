// The hand-in's own text files, and those that a run has written. As with pictures, a file is known by the last part of its path.
import {
  fileName,
  givenFile,
  isMissing,
  PICTURE,
  SOUND,
} from "../../common/assets.ts";
import { perRun } from "../../common/per_run.ts";
import { compareTexts, explained, thrown } from "../../csharp/objects.ts";
import { cantTell, excuseCrash } from "../../csharp/project.ts";
import { machine } from "../../evaluator/machine.ts";
import { LIMITS, pastLimit } from "../../limits.ts";
import { unsupported } from "../../problem.ts";
import { NamedFile, notFound } from "../media.ts";

/** The values of `FileMode`. */
export const MODE = {
  createNew: 1,
  create: 2,
  open: 3,
  openOrCreate: 4,
  truncate: 5,
  append: 6,
};
const TEXT = /\.(txt|csv|tsv|dat|ini)$/i;

/** A deleted file is null. */
const disk = perRun(() => ({
  written: new Map<string, string | null>(),
  size: 0,
  handles: new Set<OpenFile>(),
}));

function keyOf(path: string): string {
  return fileName(path).toLowerCase();
}

export function exists(path: string): boolean {
  const written = disk().written.get(keyOf(path));
  if (written !== undefined) return written !== null;
  const kind = [PICTURE, SOUND].find((kind) => kind.test(path));
  return kind ? !isMissing(path, kind) : givenFile(path) !== undefined;
}

/** The given files in a folder, which is known by its last part. It is undefined if there are none. */
export function filesIn(folder: string): string[] | undefined {
  const { assets } = machine.image;
  machine.spend(10 * assets.length);
  const wanted = keyOf(folder.replace(/[\\/]+$/, ""));
  const names = assets.map(({ path }) => path.split("/"))
    .filter((parts) => parts.at(-2)?.toLowerCase() === wanted).map((parts) =>
      parts.at(-1)!
    );
  return names.length > 0
    ? [...new Set(names)].filter(exists).sort(compareTexts)
    : undefined;
}

export function textIn(path: string): string {
  const text = disk().written.get(keyOf(path)) ??
    givenFile(path)?.text;
  if (text !== undefined) return text;
  throw TEXT.test(path)
    ? cantTell(`"${fileName(path)}" was too large for us to read.`)
    : unsupported(`reading a file like "${fileName(path)}"`);
}

function store(path: string, text: string | null): void {
  const { written } = disk();
  const key = keyOf(path);
  disk().size += (text ?? "").length -
    (written.get(key)?.length ?? -key.length);
  if (disk().size > LIMITS.itemsPerValue) {
    throw pastLimit("characters in its files", LIMITS.itemsPerValue);
  }
  written.set(key, text);
}

export function remove(path: string): void {
  requireFree(path, true);
  store(path, null);
}

/** Windows lets many read a file at once, but only one write it. */
function requireFree(path: string, isForWriting: boolean): void {
  const { handles } = disk();
  machine.spend(handles.size);
  for (const other of handles) {
    if (keyOf(other.file) !== keyOf(path) || !isForWriting && !other.canWrite) {
      continue;
    }
    if (other.openedAt < machine.now) {
      excuseCrash(
        `"${
          fileName(path)
        }" was opened earlier and never closed, so it stays locked for an unknown time.`,
      );
    }
    throw explained(
      thrown(
        "IOException",
        `The process cannot access the file '${path}' because it is being used by another process.`,
      ),
      `"${fileName(path)}" was opened earlier, and hasn't been closed`,
    );
  }
}

export class OpenFile extends NamedFile {
  position = 0;
  /** .NET closes a forgotten file by itself, sooner or later. */
  readonly openedAt = machine.now;

  constructor(path: string, mode: number, readonly canWrite = true) {
    super(path, false);
    if (path === "") {
      throw thrown("ArgumentException", "Empty path name is not legal.");
    }
    requireFree(path, canWrite);
    const isThere = exists(path);
    if (!isThere && (mode === MODE.open || mode === MODE.truncate)) {
      if (!isMissing(path, TEXT)) {
        excuseCrash(
          `It reads "${fileName(path)}", but no text files were given.`,
        );
      }
      throw notFound(
        path,
        "FileNotFoundException",
        `Could not find file '${path}'.`,
      );
    }
    if (isThere && mode === MODE.createNew) {
      throw thrown("IOException", `The file '${path}' already exists.`);
    }
    if (!isThere || mode === MODE.create || mode === MODE.truncate) {
      store(path, "");
    }
    if (mode === MODE.append) this.position = this.text.length;
    disk().handles.add(this);
  }

  get text(): string {
    return textIn(this.file);
  }

  requireOpen(): void {
    if (!disk().handles.has(this)) {
      throw thrown("ObjectDisposedException", "Cannot access a closed file.");
    }
  }

  write(added: string): void {
    const { text, position } = this;
    machine.spend(added.length);
    this.position += added.length;
    store(
      this.file,
      position === text.length
        ? text + added
        : text.slice(0, position) + added + text.slice(this.position),
    );
  }

  override close(): void {
    disk().handles.delete(this);
  }
}
