// A `Scanner` that reads a text. One that reads the console stays our gap.
import { harmless } from "../../binder/library.ts";
import { machine } from "../../evaluator/machine.ts";
import { Instance } from "../../evaluator/values.ts";
import { library, thrown } from "../../java/objects.ts";
import { addFamily } from "./family.ts";

class Scanner extends Instance {
  position = 0;

  constructor(readonly text: string) {
    super();
  }

  /** Its first group is the piece that it looks for. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const found = this.position < this.text.length
      ? pattern.exec(this.text)
      : null;
    machine.spend((found?.[0].length ?? this.text.length - this.position) / 8);
    return found;
  }

  take(pattern: RegExp): string {
    const found = this.peek(pattern);
    if (!found) throw thrown("NoSuchElementException");
    this.position += found[0].length;
    return found[1];
  }
}

const WORD = /\s*(\S+)/y;
const LINE = /(.*)(?:\r\n?|\n)?/y;

function hasInt(scanner: Scanner): boolean {
  const word = scanner.peek(WORD)?.[1] ?? "";
  return /^[+-]?\d+$/.test(word) && Number(word) === (Number(word) | 0);
}

addFamily(() => {
  library.define("class java.util.Scanner", {
    "new(String)": (text: string) => new Scanner(text),
    "boolean hasNext()": (scanner: Scanner) => !!scanner.peek(WORD),
    "boolean hasNextLine()": (scanner: Scanner) => !!scanner.peek(LINE),
    "boolean hasNextInt()": hasInt,
    "String next()": (scanner: Scanner) => scanner.take(WORD),
    "String nextLine()": (scanner: Scanner) => scanner.take(LINE),
    "int nextInt()": (scanner: Scanner) => {
      if (scanner.peek(WORD) && !hasInt(scanner)) {
        throw thrown("InputMismatchException");
      }
      return Number(scanner.take(WORD)) | 0;
    },
    "void close()": harmless,
  });
});
