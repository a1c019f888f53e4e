// What sets up printing. Its dialogs are cancelled like the others, so no page is ever printed.
import { addFamily, FORMS } from "./family.ts";
import { each, harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { cantTell } from "../../csharp/project.ts";
import { defineEventKind, events } from "../events.ts";
import { Form } from "../form.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";
import { cancel, Dialog } from "./dialogs.ts";

const PRINTING = "System.Drawing.Printing";
const DOCUMENT = cosmetic("PrintDocument?", "Document");

addFamily(() => {
  defineEventKind(`${PRINTING}.PrintPage`, {});
  defineEventKind(`${PRINTING}.Print`, {}, undefined, "CancelEventArgs");
  library.define(`class ${PRINTING}.PrintDocument`, {
    "new()": () => new Dialog(),
    "void Print()": () => {
      throw cantTell("It prints on paper, which we can't see.");
    },
    "void Dispose()": harmless,
    ...cosmetic("string", "DocumentName", "document"),
    ...events("PrintPage", "PrintPage"),
    ...events("Print", "BeginPrint EndPrint"),
  });
  library.extend(library.type("PrintDialog"), {
    ...DOCUMENT,
    ...cosmetic("bool", "AllowSomePages AllowSelection AllowCurrentPage"),
  });
  library.define(`class ${FORMS}.PageSetupDialog : CommonDialog`, {
    "new()": () => new Dialog(),
    ...DOCUMENT,
  });
  defineWidget("PrintPreviewDialog : Form", {
    ...DOCUMENT,
    ...each(
      "DialogResult ShowDialog() | DialogResult ShowDialog(Form?)",
      cancel,
    ),
    // A designer sets this, and it shows nothing.
    ...cosmetic("bool", "Visible"),
  }, () => new Form());
});
