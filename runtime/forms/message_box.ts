// A message box is a small modal form, with a label and some buttons.
import { forNames } from "../binder/library.ts";
import { library } from "../csharp/objects.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Value } from "../evaluator/values.ts";
import type { WindowView } from "../screen.ts";
import { namedColor } from "./colors.ts";
import { Form, RESULT, START } from "./form.ts";
import { Button, Label } from "./widgets.ts";

const DIALOG_RESULTS = "None OK Cancel Abort Retry Ignore Yes No";

/** The buttons for each value of `MessageBoxButtons`. */
const BUTTONS = [
  "OK",
  "OK Cancel",
  "Abort Retry Ignore",
  "Yes No Cancel",
  "Yes No",
  "Retry Cancel",
];
const MARGIN = 12;
const BUTTON_STEP = 84;
const FIXED_BORDER = 3;

class MessageBox extends Form {
  override windowKind: WindowView["kind"] = "message-box";
  override startPosition = START.centreScreen;
  override borderStyle = FIXED_BORDER;
  override ownBackColor = namedColor("Window");

  /** One that asks only yes or no can't be dismissed. */
  override *closeByUser(): Task {
    if (this.cancelButton) yield* this.cancelButton.click();
  }
}

export function* showMessage(
  text: string | null,
  title: string | null = "",
  choice = 0,
): Task<number> {
  const box = new MessageBox();
  const label = Object.assign(new Label(), {
    autoSize: true,
    x: MARGIN,
    y: 2 * MARGIN,
  });
  box.text = title ?? "";
  // A label would take a lone & for a shortcut.
  yield* label.setText((text ?? "").replaceAll("&", "&&"));
  yield* box.add(label);
  const captions = (BUTTONS[choice] ?? BUTTONS[0]).split(" ");
  const width = Math.max(label.width, captions.length * BUTTON_STEP, 120) +
    2 * MARGIN;
  const y = label.y + label.height + 2 * MARGIN;
  for (const [i, caption] of captions.entries()) {
    const dialogResult = DIALOG_RESULTS.split(" ").indexOf(caption);
    const x = width - (captions.length - i) * BUTTON_STEP;
    const button = Object.assign(new Button(), {
      text: caption,
      dialogResult,
      x,
      y,
      ownBackColor: namedColor("Control"),
    });
    if (dialogResult === RESULT.cancel || captions.length === 1) {
      box.cancelButton = button;
    }
    yield* box.add(button);
  }
  yield* box.setClientSize({ width, height: y + 3 * MARGIN });
  return yield* box.showDialog();
}

export function defineMessageBox(): void {
  const forms = "System.Windows.Forms";
  library.defineEnum(`${forms}.DialogResult`, DIALOG_RESULTS);
  library.defineEnum(
    `${forms}.MessageBoxButtons`,
    BUTTONS.map((captions) => captions.replaceAll(" ", "")).join(" "),
  );
  library.defineEnum(
    `${forms}.MessageBoxIcon`,
    "None Hand=16 Stop=16 Error=16 Question=32 Exclamation=48 Warning=48 Asterisk=64 Information=64",
  );
  library.defineEnum(
    `${forms}.MessageBoxDefaultButton`,
    "Button1 Button2=256 Button3=512",
  );
  const parameters = [
    "string? text",
    "string? caption",
    "MessageBoxButtons buttons",
    "MessageBoxIcon icon",
    "MessageBoxDefaultButton defaultButton",
  ];
  library.define(
    `class ${forms}.MessageBox`,
    forNames("1 2 3 4 5", (count) => {
      const list = parameters.slice(0, Number(count)).join(", ");
      return {
        [`static DialogResult Show(${list})`]: showMessage,
        *[`static DialogResult Show(Control? owner, ${list})`](
          _owner: Value,
          ...args: Parameters<typeof showMessage>
        ) {
          return yield* showMessage(...args);
        },
      };
    }),
  );
}
