// Fonts from a program's own files. As with any font, only its size counts.
import { addFamily } from "./family.ts";
import { harmless } from "../../binder/library.ts";
import { fileName } from "../../common/assets.ts";
import { addItem } from "../../common/lists.ts";
import { sequenceOf } from "../../csharp/lists.ts";
import { library } from "../../csharp/objects.ts";
import { Sequence } from "../../evaluator/values.ts";
import { FontFamily } from "../colors.ts";

addFamily(() => {
  library.define("class System.Drawing.Text.PrivateFontCollection", {
    "new()": () => new Sequence(),
    "void AddFontFile(string)": (fonts: Sequence, path: string) =>
      addItem(fonts, new FontFamily(fileName(path).replace(/\.\w+$/, ""))),
    "FontFamily[] Families": ({ items }: Sequence) => sequenceOf(items),
    "void Dispose()": harmless,
  });
});
