// @ts-nocheck: Tests have no type annotations.
// Tiny programs with their expected output beside each line. tests/conformance runs them on the real things.
import classesInCSharp from "./programs/classes.cs" with { type: "text" };
import classesInJava from "./programs/classes.pde" with { type: "text" };
import collectionsInCSharp from "./programs/collections.cs" with {
  type: "text",
};
import collectionsInJava from "./programs/collections.pde" with {
  type: "text",
};
import controlInCSharp from "./programs/control.cs" with { type: "text" };
import controlInJava from "./programs/control.pde" with { type: "text" };
import decimalsInCSharp from "./programs/decimals.cs" with { type: "text" };
import dialogsInCSharp from "./programs/dialogs.cs" with { type: "text" };
import extrasInCSharp from "./programs/extras.cs" with { type: "text" };
import extrasInJava from "./programs/extras.pde" with { type: "text" };
import familiesInCSharp from "./programs/families.cs" with { type: "text" };
import formsInCSharp from "./programs/forms.cs" with { type: "text" };
import innerInJava from "./programs/inner.pde" with { type: "text" };
import modernInCSharp from "./programs/modern.cs" with { type: "text" };
import numbersInCSharp from "./programs/numbers.cs" with { type: "text" };
import numbersInJava from "./programs/numbers.pde" with { type: "text" };
import stringsInJava from "./programs/strings.pde" with { type: "text" };
import sequencesInCSharp from "./programs/sequences.cs" with { type: "text" };
import toolsInCSharp from "./programs/tools.cs" with { type: "text" };
import gridsInCSharp from "./programs/grids.cs" with { type: "text" };
import rarerInJava from "./programs/rarer.pde" with { type: "text" };
import textsInCSharp from "./programs/texts.cs" with { type: "text" };
import treesInCSharp from "./programs/trees.cs" with { type: "text" };
import tuplesInCSharp from "./programs/tuples.cs" with { type: "text" };
import wideNumbersInCSharp from "./programs/wide_numbers.cs" with {
  type: "text",
};
import widgetsInCSharp from "./programs/widgets.cs" with { type: "text" };

export const PROGRAMS = {
  "classes.cs": classesInCSharp,
  "classes.pde": classesInJava,
  "collections.cs": collectionsInCSharp,
  "collections.pde": collectionsInJava,
  "control.cs": controlInCSharp,
  "control.pde": controlInJava,
  "decimals.cs": decimalsInCSharp,
  "dialogs.cs": dialogsInCSharp,
  "extras.cs": extrasInCSharp,
  "extras.pde": extrasInJava,
  "families.cs": familiesInCSharp,
  "forms.cs": formsInCSharp,
  "inner.pde": innerInJava,
  "modern.cs": modernInCSharp,
  "numbers.cs": numbersInCSharp,
  "numbers.pde": numbersInJava,
  "strings.pde": stringsInJava,
  "sequences.cs": sequencesInCSharp,
  "tools.cs": toolsInCSharp,
  "grids.cs": gridsInCSharp,
  "rarer.pde": rarerInJava,
  "texts.cs": textsInCSharp,
  "trees.cs": treesInCSharp,
  "tuples.cs": tuplesInCSharp,
  "wide_numbers.cs": wideNumbersInCSharp,
  "widgets.cs": widgetsInCSharp,
};

export function expectedOutput(text) {
  return [...text.matchAll(/\/\/ expect: (.*)/g)].map(([, line]) => line);
}
