// Printing. Its dialogs are cancelled like the others, and `Print()` draws pages that nobody sees.
import { addFamily, FORMS } from "./family.ts";
import { each, harmless, stored } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { Picture } from "../../drawing/picture.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { CancelEventArgs, defineEventKind, events } from "../events.ts";
import { Form } from "../form.ts";
import { INTS } from "../geometry.ts";
import { Graphics } from "../graphics.ts";
import { Padding } from "../padding.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";
import { cancel, Dialog } from "./dialogs.ts";

const PRINTING = "System.Drawing.Printing";
const DOCUMENT = cosmetic("PrintDocument?", "Document");

/** US Letter, in hundredths of an inch. */
const PAGE = { x: 0, y: 0, width: 850, height: 1100 };
const MARGINS = new Padding(100);

class PageEventArgs extends CancelEventArgs {
  readonly graphics = new Graphics(new Picture(() => PAGE), PAGE);
  hasMorePages = false;
}

function* print(document: Dialog): Task {
  const job = Object.assign(new CancelEventArgs(), {
    type: library.type("PrintEventArgs"),
  });
  yield* document.raise("BeginPrint", job);
  for (let goesOn = !job.isCancelled; goesOn;) {
    const page = new PageEventArgs();
    machine.spend(1000);
    yield* document.raise("PrintPage", page);
    goesOn = page.hasMorePages && !page.isCancelled;
  }
  yield* document.raise("EndPrint", job);
}

addFamily(() => {
  defineEventKind(`${PRINTING}.PrintPage`, {
    "Graphics Graphics": ({ graphics }: PageEventArgs) => graphics,
    "Rectangle PageBounds": () => INTS.rectangle(PAGE),
    "Rectangle MarginBounds": () => INTS.rectangle(MARGINS.inside(PAGE)),
    "bool HasMorePages": stored<PageEventArgs>("hasMorePages"),
    "bool Cancel": stored<PageEventArgs>("isCancelled"),
  }, PageEventArgs);
  defineEventKind(`${PRINTING}.Print`, {}, undefined, "CancelEventArgs");
  library.define(`class ${PRINTING}.PrintDocument`, {
    "new()": () => new Dialog(),
    "void Print()": print,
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
    ...cosmetic("bool", "Visible UseAntiAlias"),
  }, () => new Form());
});
