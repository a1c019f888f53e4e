// A strip's buttons that drop a menu, and the controls that it can hold.
import { addFamily } from "./family.ts";
import "./bars.ts";
import "./tool_strip.ts";
import { harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import type { Control } from "../control.ts";
import { caption, MenuItem } from "../menus.ts";
import { defineWidget } from "../widgets.ts";

/** The members that each shares with its plain control. */
const HOSTED = {
  TextBox:
    "Clear ReadOnly MaxLength BorderStyle TextChanged KeyDown KeyPress KeyUp Focus",
  ComboBox:
    "Items SelectedIndex SelectedItem DropDownStyle SelectedIndexChanged TextChanged",
  ProgressBar: "Value Minimum Maximum Step Style PerformStep Increment",
};

addFamily(() => {
  defineWidget(
    "ToolStripDropDownButton : ToolStripMenuItem",
    { "new(string?)": caption },
    () => new MenuItem(),
  );
  for (const [name, shared] of Object.entries(HOSTED)) {
    const plain = library.type(name);
    const hosted = library.define(
      `class System.Windows.Forms.ToolStrip${name} : ToolStripItem`,
      {
        "new()": harmless,
        [`${name} ${name}`]: (control: Control) => control,
      },
      { allocate: plain.allocate },
    );
    for (const member of shared.split(" ")) {
      for (let type = plain; type; type = type.base!) {
        type.members.get(member)?.forEach((found) => hosted.add(found));
      }
    }
  }
});
