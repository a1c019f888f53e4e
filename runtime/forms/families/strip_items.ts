// A strip's buttons that drop a menu, and the controls that it can hold.
import { addFamily } from "./family.ts";
import "./bars.ts";
import "./tool_strip.ts";
import { harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { unsupported } from "../../problem.ts";
import type { Control } from "../control.ts";
import { type EventArgs, events } from "../events.ts";
import { caption, MenuItem } from "../menus.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

/** The members that each shares with its plain control. */
const HOSTED = {
  TextBox:
    "Clear ReadOnly MaxLength BorderStyle TextChanged KeyDown KeyPress KeyUp Focus Enter Leave SelectAll AppendText TextLength CharacterCasing",
  ComboBox:
    "Items SelectedIndex SelectedItem DropDownStyle SelectedIndexChanged TextChanged Sorted FlatStyle DropDownWidth DropDownHeight IntegralHeight MaxDropDownItems AutoCompleteMode AutoCompleteSource KeyDown KeyPress KeyUp Focus Leave",
  ProgressBar:
    "Value Minimum Maximum Step Style PerformStep Increment MarqueeAnimationSpeed",
};

/** It shows as one button, so it may have a menu or a click of its own, but not both. */
class SplitButton extends MenuItem {
  override *click(args?: EventArgs): Task {
    if (this.children.items.length > 0 && this.handlers.get("ButtonClick")) {
      throw unsupported(
        "a split button that has both a menu and a click of its own",
      );
    }
    yield* super.click(args);
    yield* this.raise("ButtonClick");
  }
}

addFamily(() => {
  defineWidget(
    "ToolStripDropDownButton : ToolStripMenuItem",
    { "new(string?)": caption },
    () => new MenuItem(),
  );
  defineWidget(
    "ToolStripSplitButton : ToolStripMenuItem",
    { "new(string?)": caption, ...events("", "ButtonClick") },
    () => new SplitButton(),
  );
  library.extend(
    library.type("ToolStripDropDownButton"),
    cosmetic("bool", "ShowDropDownArrow", true),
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
