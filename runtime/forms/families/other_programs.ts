// What reaches outside a program's windows: the browser and the clipboard.
import { addFamily, FORMS } from "./family.ts";
import { each, stored } from "../../binder/library.ts";
import { perRun } from "../../common/per_run.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { cantTell, runsOn } from "../../csharp/project.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Instance } from "../../evaluator/values.ts";
import type { TextBox } from "../text_box.ts";

class StartInfo extends Instance {
  usesShell: boolean | undefined;

  constructor(public target = "") {
    super();
  }
}

/** A web page opens in a browser, which nobody here sees. One that is already open gives no process. */
function start({ target, usesShell }: StartInfo): null {
  if (!/^(https?:|mailto:|www\.)/i.test(target)) {
    throw cantTell("It starts another program.");
  }
  const difference =
    "Process.Start opens a web page on .NET Framework, but throws on newer versions.";
  if (usesShell ?? runsOn("classic", difference) === "classic") return null;
  throw thrown("Win32Exception", "The system cannot find the file specified.");
}

const clipboard = perRun(() => ({ text: "" }));

function copy({ text, selectionStart, selectionLength }: TextBox): void {
  clipboard().text =
    text.slice(selectionStart, selectionStart + selectionLength) ||
    clipboard().text;
}

addFamily(() => {
  library.define(
    "class System.ComponentModel.Win32Exception : SystemException",
  );
  library.define("class System.Diagnostics.ProcessStartInfo", {
    ...each("new() | new(string)", (target?: string) => new StartInfo(target)),
    "string FileName": stored<StartInfo>("target"),
    "bool UseShellExecute": { set: stored<StartInfo>("usesShell").set },
  });
  library.define("class System.Diagnostics.Process", {
    "static Process Start(string)": (target: string) =>
      start(new StartInfo(target)),
    "static Process Start(string, string)": (
      _browser: string,
      target: string,
    ) => start(Object.assign(new StartInfo(target), { usesShell: true })),
    "static Process Start(ProcessStartInfo)": start,
  });
  library.define(`class ${FORMS}.Clipboard`, {
    "static void SetText(string)": (text: string) => {
      if (!text) throw thrown("ArgumentNullException", "Value cannot be null.");
      clipboard().text = text;
    },
    "static string GetText()": () => clipboard().text,
    "static bool ContainsText()": () => clipboard().text !== "",
    "static void Clear()": () => clipboard().text = "",
  });
  library.extend(library.type("TextBoxBase"), {
    "void Copy()": copy,
    *"void Cut()"(box: TextBox): Task {
      copy(box);
      if (!box.isReadOnly) yield* box.replaceSelection("");
    },
    *"void Paste()"(box: TextBox): Task {
      if (clipboard().text) yield* box.paste(clipboard().text);
    },
    *"void Undo()"(box: TextBox): Task {
      yield* box.undo();
    },
  });
});
