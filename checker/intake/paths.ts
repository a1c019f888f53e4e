/** What compilers, editors and zip tools leave beside a student's own files. */
const CLUTTER =
  /(^|\/)((bin|obj|__MACOSX|node_modules|\.[^/]+)\/|\._|\.DS_Store$|Thumbs\.db$)/i;
/** Visual Studio never spells its folder in this way, and it is a person's name. */
const NAMED_BIN = /(?<=^|\/)Bin\//g;
const READ = ["pde", "java", "cs", "resx", "csproj", "zip"];
export const OTHER_ARCHIVES = ["rar", "7z", "tar", "gz", "tgz"];
const PICTURES = ["png", "jpg", "jpeg", "gif", "bmp", "ico", "webp"];
const SOUNDS = ["wav", "mp3", "ogg"];
const TEXTS = ["txt", "csv", "tsv", "dat", "ini"];
/** A C# program runs in here, so this is where students put the files that it opens. */
const BUILT = /(?<=^|\/)bin\//g;

/** Uses "/" throughout, with no empty, "." or ".." parts. */
export function tidyPath(path: string): string {
  return path.normalize("NFC").split(/[\\/]/)
    .filter((part) => !["", ".", ".."].includes(part)).join("/");
}

/** An empty folder is given as a path that ends in a slash. */
export function isFolder(path: string): boolean {
  return /[\\/]$/.test(path);
}

export function isClutter(path: string): boolean {
  const own = path.replace(NAMED_BIN, "");
  return CLUTTER.test(isOpenedByPrograms(own) ? own.replace(BUILT, "") : own);
}

/** Whether a folder of this name may hold anything that isn't clutter. */
export function isWorthListing(name: string): boolean {
  return name === "bin" || !isClutter(`${name}/`);
}

/** Whether this is code, or a zip that may hold some. */
export function isWorthReading(path: string): boolean {
  const tidy = tidyPath(path);
  return !isClutter(tidy) && READ.includes(extensionOf(tidy));
}

export function isCode(path: string): boolean {
  return ["pde", "java", "cs"].includes(extensionOf(path));
}

export function isArchive(path: string): boolean {
  return ["zip", ...OTHER_ARCHIVES].includes(extensionOf(path));
}

export function isPicture(path: string): boolean {
  return PICTURES.includes(extensionOf(path));
}

export function isText(path: string): boolean {
  return TEXTS.includes(extensionOf(path));
}

function isOpenedByPrograms(path: string): boolean {
  return isPicture(path) || isText(path) || SOUNDS.includes(extensionOf(path));
}

/** Whether this is a picture, a sound or a text of the student's. */
export function isMedia(path: string): boolean {
  return !isClutter(path) && isOpenedByPrograms(path);
}

/** In lower case, without its dot. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]+$/, "");
}

export function lastPart(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A folder ends in "/", except that the top one is "". So it starts every path within it. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The way from a folder to a file, which may lie outside it. */
export function pathFrom(folder: string, path: string): string {
  return path.startsWith(folder)
    ? path.slice(folder.length)
    : `../${pathFrom(folderOf(folder.slice(0, -1)), path)}`;
}

/** Outermost first. */
export function foldersAbove(path: string): string[] {
  const slashes = [...path.matchAll(/\//g)];
  return ["", ...slashes.map(({ index }) => path.slice(0, index + 1))];
}
