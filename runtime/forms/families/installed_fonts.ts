// The fonts that a program lists for a person to pick from.
import { addFamily } from "./family.ts";
import { harmless } from "../../binder/library.ts";
import { sequenceOf } from "../../csharp/lists.ts";
import { library } from "../../csharp/objects.ts";
import { Instance, type Sequence } from "../../evaluator/values.ts";
import { FontFamily } from "../colors.ts";

/** Every Windows has these. */
const NAMES =
  `Arial,Arial Black,Calibri,Cambria,Candara,Comic Sans MS,Consolas,Constantia,Corbel,Courier New,Georgia,Impact,Lucida Console,Microsoft Sans Serif,Palatino Linotype,Segoe UI,Symbol,Tahoma,Times New Roman,Trebuchet MS,Verdana,Webdings,Wingdings`
    .split(",");

function families(): Sequence {
  return sequenceOf(NAMES.map((name) => new FontFamily(name)));
}

addFamily(() => {
  library.extend(library.type("FontFamily"), {
    "static FontFamily[] Families": families,
    "bool IsStyleAvailable(FontStyle)": () => true,
  });
  library.define("class System.Drawing.Text.InstalledFontCollection", {
    "new()": () => new Instance(),
    "FontFamily[] Families": families,
    "void Dispose()": harmless,
  });
});
