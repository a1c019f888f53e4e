// What `[^1]` and `[1..3]` come to.
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import type { Sequence } from "../evaluator/values.ts";
import { checked, sequenceOf } from "./lists.ts";
import { library } from "./objects.ts";
import { substring } from "./strings.ts";

export function defineRanges(): void {
  library.define("class $.Ranges", {
    "static int LengthOf<T>(IEnumerable<T>)": (source: Collection) =>
      itemsOf(source).length,
    "static string Slice(string, int, int)": (
      text: string,
      start: number,
      end: number,
    ) => substring(text, start, end - start),
    "static T[] Slice<T>(T[], int, int)": (
      array: Sequence,
      start: number,
      end: number,
    ) => sequenceOf(array.items.slice(checked(array, start, end - start), end)),
  });
}
