// An icon beside the clock. It is outside every window, so nobody sees it or clicks it.
import { addFamily, FORMS } from "./family.ts";
import { each, harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { cantTell } from "../../csharp/project.ts";
import type { Value } from "../../evaluator/values.ts";
import { Component, events } from "../events.ts";
import { cosmetic } from "../properties.ts";

class NotifyIcon extends Component {
  readonly settings = new Map<string, Value>();
}

/** It may be how the program tells its result. */
function showBalloon(): never {
  throw cantTell("It shows a notice beside the clock, which we can't see.");
}

addFamily(() => {
  library.defineEnum(`${FORMS}.ToolTipIcon`, "None Info Warning Error");
  library.define(`class ${FORMS}.NotifyIcon`, {
    ...each("new() | new(IContainer)", () => new NotifyIcon()),
    ...cosmetic("string?", "Text BalloonTipText BalloonTipTitle", ""),
    ...cosmetic("ToolTipIcon", "BalloonTipIcon"),
    ...cosmetic("Icon?", "Icon"),
    ...cosmetic("bool", "Visible"),
    ...each(
      "void ShowBalloonTip(int) | void ShowBalloonTip(int, string?, string?, ToolTipIcon)",
      showBalloon,
    ),
    "void Dispose()": harmless,
    ...events("", "Click DoubleClick BalloonTipClicked"),
    ...events("Mouse", "MouseClick MouseDoubleClick"),
  });
});
