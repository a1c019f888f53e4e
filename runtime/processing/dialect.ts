// Java as a sketch sees it, with Processing's library on top.
import type { Dialect } from "../binder/dialect.ts";
import type { Members } from "../binder/library.ts";
import type { Type } from "../evaluator/types.ts";
import { defineLists } from "../java/lists.ts";
import { defineMaps } from "../java/maps.ts";
import { defineNumbers } from "../java/numbers.ts";
import {
  createFault,
  defineObjects,
  library,
  toText,
} from "../java/objects.ts";
import { defineStrings } from "../java/strings.ts";
import { COLORS } from "./colors.ts";
import { CONSTANTS } from "./constants.ts";
import { DATA } from "./data.ts";
import { defineEnvironment, ENVIRONMENT } from "./environment.ts";
import { defineImages, IMAGES } from "./images.ts";
import { MATHS } from "./maths.ts";
import { OUTLINES } from "./outlines.ts";
import { CLOSE_NAMES, NAMES_NEEDING_SKETCH, REAL_NAMES } from "./real_names.ts";
import { SHAPES } from "./shapes.ts";
import { defineSounds } from "./sounds.ts";
import { defineFonts, TEXT } from "./text.ts";
import { defineWriter, TEXT_FILES } from "./text_files.ts";
import { TRANSFORMS } from "./transforms.ts";
import { defineValueLists } from "./value_lists.ts";
import { defineVector } from "./vector.ts";

const OBJECT_METHODS = [
  "getClass",
  "clone",
  "finalize",
  "notify",
  "notifyAll",
  "wait",
];
const ENUM_METHODS = ["valueOf", "getDeclaringClass"];
const PACKAGES = ["java", "javax", "javafx", "processing", "com", "org", "ddf"];

/** The functions that have real overloads which we don't list. */
const PARTLY_LISTED =
  /^(nf[cps]?|displayDensity|requestImage|parse\w+|str|hex|binary|sort|size|image|shape|create(Shape|Graphics|Writer|Reader)|link|select\w+|loadShape|(load|save)Strings|vertex|lerpColor|textWidth|append|expand|concat|subset|splice|shorten|reverse|(key|mouse)\w+)$/;

/** What the window and a `PGraphics` both have. */
export const DRAWING = {
  ...TRANSFORMS,
  ...COLORS,
  ...SHAPES,
  ...OUTLINES,
  ...TEXT,
  ...IMAGES,
};

defineObjects();
defineNumbers();
defineStrings();
defineLists();
defineMaps();
defineEnvironment();
defineFonts();
defineImages();
defineSounds();
defineValueLists();
defineVector();
defineWriter();

const constants = library.define(
  "interface processing.core.PConstants",
  CONSTANTS,
);
const applet = library.define("class processing.core.PApplet : PConstants");
addFunctions({ ...ENVIRONMENT, ...DRAWING, ...TEXT_FILES, ...MATHS, ...DATA });
library.types.set("color", [library.builtIn("int")]);
library.finish();

export const dialect: Dialect = {
  isJava: true,
  namesNeedingSketch: NAMES_NEEDING_SKETCH,
  casesFallThrough: true,
  hasRawTypes: true,
  textsHaveIdentity: true,
  initializersSeeThis: true,
  namesFillTheirBlock: false,
  reachesStaticsThroughObjects: true,
  refusesUnreachableCode: true,
  hidesMembers: false,
  // Any other name may be a class in a tab that we weren't given, or in the sketch's code folder.
  importOf: (namespace, name) =>
    namespace === "java.util" ? `import ${namespace}.${name};` : undefined,
  usualImports: ["java.io"],
  retiredNames: [],
  library,
  iterable: library.type("Iterable<Object>").definition,
  throwable: library.type("Throwable"),
  enumBase: library.type("Enum"),
  arrayBase: library.type("Array<Object>").definition,
  toText,
  createFault,
  mayHaveMember,
  isMisspelt: ({ namespace }, name) =>
    namespace.startsWith("java.") && !CLOSE_NAMES.has(name),
  hasEveryOverload: ({ owner, name }) =>
    owner === applet && !PARTLY_LISTED.test(name),
  mayBeType: (name) => /^[A-Z]/.test(name) || PACKAGES.includes(name),
};

/** There is only ever one sketch, so all of its members are kept as static ones. */
export function addFunctions(functions: Members): void {
  const statics = Object.entries(functions).map((
    [signature, code],
  ) => [`static ${signature}`, code]);
  library.extend(applet, Object.fromEntries(statics));
}

function mayHaveMember(type: Type, name: string): boolean {
  if (OBJECT_METHODS.includes(name)) return true;
  if (type === applet || type === constants) return REAL_NAMES.has(name);
  if (type === dialect.enumBase) return ENUM_METHODS.includes(name);
  if (type === dialect.arrayBase || type === library.builtIn("object")) {
    return false;
  }
  // No method or field of Java's is written like a class, as in `list.Size()`.
  return !/^[A-Z][a-z]+$/.test(name) || name === "Entry";
}
