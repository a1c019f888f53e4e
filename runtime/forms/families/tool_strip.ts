// A tool strip's buttons, which show their text and not their pictures.
import { addFamily, FORMS } from "./family.ts";
import { each } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { caption, CHECKED_ITEM, MenuItem } from "../menus.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

addFamily(() => {
  library.defineEnum(`${FORMS}.ToolStripGripStyle`, "Hidden Visible");
  library.defineEnum(
    `${FORMS}.ToolStripItemDisplayStyle`,
    "None Text Image ImageAndText",
  );
  library.extend(
    library.type("ToolStrip"),
    cosmetic("ToolStripGripStyle", "GripStyle", 1),
  );
  defineWidget("ToolStripButton : ToolStripItem", {
    ...each(
      "new(string?) | new(string?, Image?) | new(string?, Image?, EventHandler?)",
      caption,
    ),
    ...CHECKED_ITEM,
    ...cosmetic("ToolStripItemDisplayStyle", "DisplayStyle", 3),
  }, () => new MenuItem());
});
