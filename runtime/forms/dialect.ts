// C# with .NET's library, and Windows Forms on top.
import type { Dialect } from "../binder/dialect.ts";
import { defineDictionaries } from "../csharp/dictionaries.ts";
import { defineEnums } from "../csharp/enums.ts";
import { defineLinq } from "../csharp/linq.ts";
import { defineLists } from "../csharp/lists.ts";
import { defineMaths } from "../csharp/maths.ts";
import { defineNumbers } from "../csharp/numbers.ts";
import {
  createFault,
  defineObjects,
  library,
  toText,
  TypeValue,
} from "../csharp/objects.ts";
import { defineRanges } from "../csharp/ranges.ts";
import { defineReflection, TYPE_MEMBERS } from "../csharp/reflection.ts";
import { defineStrings } from "../csharp/strings.ts";
import { defineSystem } from "../csharp/system.ts";
import { defineThreads } from "../csharp/threads.ts";
import { defineTime } from "../csharp/time.ts";
import { defineTuples } from "../csharp/tuples.ts";
import type { Type } from "../evaluator/types.ts";
import { defineApplication } from "./application.ts";
import { defineChildren } from "./children.ts";
import { defineColors } from "./colors.ts";
import { defineControl } from "./control_members.ts";
import { defineEvents } from "./events.ts";
import { defineForm } from "./form_members.ts";
import { defineGeometry } from "./geometry.ts";
import { defineGraphics } from "./graphics.ts";
import { defineListControls } from "./lists.ts";
import { defineMedia } from "./media.ts";
import { defineMenus } from "./menus.ts";
import { defineMessageBox } from "./message_box.ts";
import { CLOSE_NAMES, REAL_FORM_NAMES } from "./real_names.ts";
import { defineTextBoxes } from "./text_box.ts";
import { defineTimers } from "./timers.ts";
import { defineWidgets } from "./widgets.ts";

const OBJECT_METHODS = ["Finalize"];
const ENUM_METHODS = ["Format", "GetTypeCode", "GetUnderlyingType", "ToObject"];

defineObjects(TYPE_MEMBERS);
defineReflection();
defineNumbers();
defineMaths();
defineStrings();
defineEnums();
defineLists();
defineDictionaries();
defineTuples();
defineRanges();
defineLinq();
defineTime();
defineThreads();
defineSystem();
defineGeometry();
defineColors();
defineMedia();
defineGraphics();
defineEvents();
defineControl();
defineChildren();
defineForm();
defineWidgets();
defineTextBoxes();
defineListControls();
defineMenus();
defineMessageBox();
defineTimers();
defineApplication();
library.finish();

const FORM = library.type("Form");

export const dialect: Dialect = {
  isJava: false,
  casesFallThrough: false,
  hasRawTypes: false,
  textsHaveIdentity: false,
  initializersSeeThis: false,
  namesFillTheirBlock: true,
  reachesStaticsThroughObjects: false,
  refusesUnreachableCode: false,
  hidesMembers: true,
  importOf: (namespace) => `using ${namespace};`,
  usualImports: ["System.ComponentModel", "System.Data"],
  retiredNames: ["MainMenu", "Menu", "MenuItem", "MenuItemCollection"],
  library,
  iterable: library.type("IEnumerable<object>").definition,
  throwable: library.type("Exception"),
  nullable: library.type("Nullable<int>").definition,
  enumBase: library.type("Enum"),
  arrayBase: library.type("Array<object>").definition,
  toText,
  createFault,
  reflect: (type) => ({
    type: library.type("Type"),
    value: new TypeValue(type),
  }),
  mayHaveMember,
  isMisspelt: (_, name) => !CLOSE_NAMES.has(name),
  // An array can stand for a span, which we lack.
  hasEveryOverload: ({ owner, name }, given) =>
    given.length === 1 && given[0]?.kind !== "array" &&
    (owner.name === "MessageBox" ||
      name === "Parse" && owner.keyword !== undefined),
  mayBeType: isCapitalized,
};

/** Every public name in .NET is. */
function isCapitalized(name: string): boolean {
  return /^[A-Z]/.test(name);
}

function mayHaveMember(type: Type, name: string): boolean {
  if (OBJECT_METHODS.includes(name)) return true;
  if (type === FORM) return REAL_FORM_NAMES.has(name) || /^On[A-Z]/.test(name);
  if (type === dialect.enumBase) return ENUM_METHODS.includes(name);
  // Windows Media Player has names in small letters.
  if (type.name === "Anonymous" || type.namespace.endsWith("WMPLib")) {
    return true;
  }
  return type !== library.builtIn("object") && isCapitalized(name);
}
