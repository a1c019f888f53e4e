// The system's own dialogs, for files, folders, colours, fonts and printers. Each is cancelled at once.
import { addFamily, FORMS } from "./family.ts";
import { each, harmless, type Members } from "../../binder/library.ts";
import { fileName } from "../../common/assets.ts";
import { perRun } from "../../common/per_run.ts";
import { library } from "../../csharp/objects.ts";
import { cantTell, excuseCrash } from "../../csharp/project.ts";
import { machine } from "../../evaluator/machine.ts";
import { Sequence, type Value } from "../../evaluator/values.ts";
import { defaultFont, namedColor } from "../colors.ts";
import { Component, events } from "../events.ts";
import { RESULT } from "../form.ts";
import { cosmetic } from "../properties.ts";

const CAUSE = "It opens a dialog that Windfall can only cancel.";

export class Dialog extends Component {
  readonly settings = new Map<string, Value>();
}

const shown = perRun(() => ({ time: NaN, count: 0 }));
/** A program that asks this often at one moment won't take no for an answer. */
const MOST_AT_ONCE = 20;

export function cancel(): number {
  const last = shown();
  last.count = last.time === machine.now ? last.count + 1 : 1;
  last.time = machine.now;
  if (last.count > MOST_AT_ONCE) throw cantTell(CAUSE);
  excuseCrash(CAUSE);
  return RESULT.cancel;
}

addFamily(() => {
  const define = (header: string, members: Members) =>
    library.define(`class ${FORMS}.${header}`, {
      "new()": () => new Dialog(),
      ...members,
    });
  library.define(`class ${FORMS}.CommonDialog`, {
    ...each(
      "DialogResult ShowDialog() | DialogResult ShowDialog(Control?)",
      cancel,
    ),
    "void Dispose()": harmless,
    "void Reset()": ({ settings }: Dialog) => settings.clear(),
    ...cosmetic("bool", "ShowHelp"),
    ...events("", "HelpRequest"),
  });
  library.define(`class ${FORMS}.FileDialog : CommonDialog`, {
    ...cosmetic(
      "string?",
      "FileName Filter Title InitialDirectory DefaultExt",
      "",
    ),
    ...cosmetic("int", "FilterIndex", 1),
    ...cosmetic(
      "bool",
      "AddExtension CheckPathExists ValidateNames AutoUpgradeEnabled DereferenceLinks",
      true,
    ),
    ...cosmetic(
      "bool",
      "RestoreDirectory CheckFileExists SupportMultiDottedExtensions",
    ),
    "string[] FileNames": ({ settings }: Dialog) =>
      new Sequence([settings.get("FileName")].filter(Boolean)),
    ...events("Cancel", "FileOk"),
  });
  define("OpenFileDialog : FileDialog", {
    ...cosmetic("bool", "Multiselect ShowReadOnly ReadOnlyChecked"),
    "string SafeFileName": ({ settings }: Dialog) =>
      fileName(String(settings.get("FileName") ?? "")),
  });
  define("SaveFileDialog : FileDialog", {
    ...cosmetic("bool", "OverwritePrompt", true),
    ...cosmetic("bool", "CreatePrompt"),
  });
  define("FolderBrowserDialog : CommonDialog", {
    ...cosmetic("string?", "SelectedPath Description", ""),
    ...cosmetic("bool", "ShowNewFolderButton", true),
  });
  define("PrintDialog : CommonDialog", cosmetic("bool", "UseEXDialog"));
  const color = cosmetic("Color", "Color", namedColor("Black"));
  define("ColorDialog : CommonDialog", {
    ...color,
    ...cosmetic("bool", "AllowFullOpen", true),
    "int[]? CustomColors": { set: harmless },
    ...cosmetic("bool", "FullOpen AnyColor SolidColorOnly"),
  });
  define("FontDialog : CommonDialog", {
    ...color,
    ...cosmetic("Font?", "Font", defaultFont()),
    ...cosmetic(
      "bool",
      "ShowColor ShowApply FontMustExist FixedPitchOnly ScriptsOnly",
    ),
    ...cosmetic(
      "bool",
      "ShowEffects AllowScriptChange AllowSimulations AllowVectorFonts AllowVerticalFonts",
      true,
    ),
    ...cosmetic("int", "MinSize MaxSize"),
    ...events("", "Apply"),
  });
});
