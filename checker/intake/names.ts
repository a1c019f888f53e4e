// What people say in the names of their files and folders.

/** "Q2", "MidtermQ2" or "question_02", but not "seq2" or "q2345". */
const QUESTION =
  /(?:(?<!\p{L})q|(?<!\p{Lu})Q)(?:uestion|UESTION)?[ _.#-]*0?(\d)(?![\d\p{Ll}])/gu;
const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu;
const OLD = ["old", "older", "backup", "backups", "bak", "previous", "orig"];
/** What Windows, macOS and Dropbox put in a copy's name, in the commonest languages. */
const COPY = ["copy", "copia", "cópia", "copie", "kopie", "kopia", "kopya"];
/** OneDrive adds the computer's name to a file that it couldn't merge. */
const CONFLICT = /-(DESKTOP|LAPTOP)-[A-Z\d]+/;
/** Where Processing exports a sketch, and where it and NuGet keep other people's code. */
const MADE_BY_A_TOOL =
  /^(application\.\w+[\w-]*|(windows|linux|macos)-(amd64|x86_64|aarch64|arm)|applet|web-export|build-tmp|libraries|packages)$/;
/** What a browser adds to a name that it has saved before. */
const COPY_NUMBER = / ?\((\d+)\)(?=\.|$)/;

/** The numbers of the questions that the innermost such name in a path gives. */
export function questionsIn(path: string): number[] {
  return path.split("/")
    .map((name) => [...name.matchAll(QUESTION)].map(([, n]) => Number(n)))
    .findLast(({ length }) => length > 0) ?? [];
}

/** "Ann Lee-Q2" gives "Ann Lee". */
export function withoutQuestion(name: string): string {
  const rest = name.replace(QUESTION, "");
  return rest === name ? name : rest.replace(/^[ _.-]+|[ _.-]+$/g, "");
}

/** Whether a file or a folder of this name is set aside, whatever it holds. */
export function isBackup(name: string): boolean {
  return MADE_BY_A_TOOL.test(name) || saysOneOf(OLD, name);
}

/** A copy may be a backup, or may have been the start of the next program. */
export function isCopy(name: string): boolean {
  return CONFLICT.test(name) || saysOneOf(COPY, name);
}

function saysOneOf(words: string[], name: string): boolean {
  return name.match(WORD)?.some((word) => words.includes(word.toLowerCase())) ??
    false;
}

/** It is 0 for a name that has none. */
export function copyNumberOf(path: string): number {
  return Number(COPY_NUMBER.exec(path)?.[1] ?? 0);
}

export function withoutCopyNumber(path: string): string {
  return path.replace(COPY_NUMBER, "");
}
