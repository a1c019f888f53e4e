/** What compilers, editors and zip tools leave beside a student's own files. */
const CLUTTER =
  /(^|\/)((bin|obj|__MACOSX|node_modules|\.vs|\.vscode|\.git|\.idea)\/|\._|\.DS_Store$|Thumbs\.db$)/i;
const READ = ["pde", "cs", "resx", "csproj", "zip"];

/** Uses "/" throughout, with no empty, "." or ".." parts. */
export function tidyPath(path: string): string {
  return path.normalize("NFC").split(/[\\/]/)
    .filter((part) => !["", ".", ".."].includes(part)).join("/");
}

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

/** False if only the file's name matters, so that its bytes can stay unread. */
export function isWorthReading(path: string): boolean {
  const tidy = tidyPath(path);
  return !isClutter(tidy) && READ.includes(extensionOf(tidy));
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
