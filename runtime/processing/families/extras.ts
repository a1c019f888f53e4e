// The rarer members of Processing's library and of Java's.
import { each, harmless } from "../../binder/library.ts";
import { costly } from "../../common/costs.ts";
import { addItem, readItem } from "../../common/lists.ts";
import type { Sequence, Value } from "../../evaluator/values.ts";
import { checked, List } from "../../java/lists.ts";
import { areEqual, hashOf, library, thrown } from "../../java/objects.ts";
import { addFamily } from "./family.ts";

function parseInRadix(text: string, radix: number): number {
  const digits = [...text.replace(/^[+-]/, "")];
  const value = parseInt(text, radix);
  const areDigits = radix >= 2 &&
    digits.every((digit) => !isNaN(parseInt(digit, radix)));
  if (areDigits && (value | 0) === value) return value | 0;
  throw thrown("NumberFormatException", `For input string: "${text}"`);
}

addFamily(() => {
  library.define(
    "class java.util.Objects",
    costly({
      "static boolean equals(Object, Object)": (a: Value, b: Value) =>
        a === null ? b === null : areEqual(a, b),
      "static int hash(params Object[])": ({ items }: Sequence) =>
        items.reduce(
          (hash: number, item) => Math.imul(31, hash) + hashOf(item) | 0,
          1,
        ),
    }),
  );
  library.define("class java.util.Vector<T> : List<T>", {
    ...each("new() | new(int)", () => new List()),
    "void addElement(T)": addItem,
    "T elementAt(int)": (list: List, index: number) =>
      readItem(list, checked(list, index)),
  });
  library.extend(
    library.type("Integer"),
    costly({ "static int parseInt(String, int)": parseInRadix }),
  );
  library.extend(library.type("System"), {
    "static void gc()": harmless,
    "static String lineSeparator()": () => "\n",
  });
  // Like the window's own `save`, it is harmless.
  library.extend(library.type("PImage"), {
    "boolean save(String)": () => true,
  });
  library.extend(
    library.type("PSurface"),
    each("void hideCursor() | void showCursor()", harmless),
  );
});
