// The children of an MDI form. Each shows as a window of its own, which its parent owns.
import { addFamily, FORMS } from "./family.ts";
import { harmless } from "../../binder/library.ts";
import { sequenceOf } from "../../csharp/lists.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { desktop } from "../desktop.ts";
import type { Form } from "../form.ts";

function parentOf({ settings }: Form): Form | null {
  return settings.get("MdiParent") as Form ?? null;
}

addFamily(() => {
  library.defineEnum(
    `${FORMS}.MdiLayout`,
    "Cascade TileHorizontal TileVertical ArrangeIcons",
  );
  library.extend(library.type("Form"), {
    "Form? MdiParent": {
      get: parentOf,
      set: (child: Form, parent: Form | null) => {
        if (parent && !parent.settings.get("IsMdiContainer")) {
          throw thrown(
            "ArgumentException",
            "Form that was specified to be the MdiParent for this form is not an MdiContainer.",
          );
        }
        child.owner = parent;
        child.settings.set("MdiParent", parent);
      },
    },
    "Form[] MdiChildren": (parent: Form) =>
      sequenceOf(
        desktop().openForms.filter((form) => parentOf(form) === parent),
      ),
    "Form ActiveMdiChild": (parent: Form) =>
      desktop().windows.findLast((form) => parentOf(form) === parent) ?? null,
    "void LayoutMdi(MdiLayout)": harmless,
  });
});
