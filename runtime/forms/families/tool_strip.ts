// A tool strip, which shows as a menu bar. Its buttons show their text, and not their pictures.
import { addFamily, FORMS } from "./family.ts";
import { each, stored } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { caption, createBar, MenuItem, STRIP } from "../menus.ts";
import { cosmetic, shown } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

const HEIGHT = 25;

addFamily(() => {
  library.defineEnum(`${FORMS}.ToolStripGripStyle`, "Hidden Visible");
  library.defineEnum(
    `${FORMS}.ToolStripItemDisplayStyle`,
    "None Text Image ImageAndText",
  );
  defineWidget(
    "ToolStrip : Control",
    { ...STRIP, ...cosmetic("ToolStripGripStyle", "GripStyle", 1) },
    () => Object.assign(createBar(), { height: HEIGHT }),
  );
  defineWidget("ToolStripButton : ToolStripItem", {
    ...each(
      "new(string?) | new(string?, Image?) | new(string?, Image?, EventHandler?)",
      caption,
    ),
    "bool Checked": shown<MenuItem>("isChecked"),
    "bool CheckOnClick": stored<MenuItem>("checksItself"),
    ...cosmetic("ToolStripItemDisplayStyle", "DisplayStyle", 3),
  }, () => new MenuItem());
  defineWidget(
    "ToolStripLabel : ToolStripItem",
    { "new(string?)": caption },
    () => Object.assign(new MenuItem(), { kind: "label" }),
  );
});
