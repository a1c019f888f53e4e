// Visual Basic's box that asks for a line of text.
import { addFamily } from "./family.ts";
import { each } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Form, RESULT, START } from "../form.ts";
import { TextBox } from "../text_box.ts";
import { Button, Label } from "../widgets.ts";

const SIZE = { width: 353, height: 120 };

function* ask(
  prompt: string | null,
  title: string | null = "",
  answer: string | null = "",
): Task<string> {
  const form = Object.assign(new Form(), {
    text: title ?? "",
    startPosition: START.centreScreen,
  });
  const label = Object.assign(new Label(), {
    text: prompt ?? "",
    x: 9,
    y: 9,
    width: 260,
    height: 70,
  });
  const box = Object.assign(new TextBox(), {
    text: answer ?? "",
    x: 9,
    y: 90,
    width: 335,
  });
  const [ok, cancel] = (["OK", "Cancel"] as const).map((text, i) =>
    Object.assign(new Button(), {
      text,
      dialogResult: i === 0 ? RESULT.ok : RESULT.cancel,
      x: 272,
      y: 9 + 29 * i,
    })
  );
  Object.assign(form, { acceptButton: ok, cancelButton: cancel });
  for (const control of [label, box, ok, cancel]) yield* form.add(control);
  yield* form.setClientSize(SIZE);
  return (yield* form.showDialog()) === RESULT.ok ? box.text : "";
}

addFamily(() => {
  library.define(
    "class Microsoft.VisualBasic.Interaction",
    each(
      `static string InputBox(string?) | static string InputBox(string?, string?) |
      static string InputBox(string?, string?, string?) | static string InputBox(string?, string?, string?, int, int)`,
      ask,
    ),
  );
});
