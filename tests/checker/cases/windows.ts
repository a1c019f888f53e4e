// @ts-nocheck: Tests have no type annotations.
import { sample } from "../../../exercises/windows/check/sample.ts";
import designer from "../programs/windows_designer/Form1.Designer.cs" with {
  type: "text",
};
import form from "../programs/windows_designer/Form1.cs" with { type: "text" };
import scatteredText from "../programs/windows_scattered.cs" with {
  type: "text",
};
import { edited, program, project } from "../support/programs.ts";

const designed = project("windows_designer", {
  "Form1.cs": form,
  "Form1.Designer.cs": designer,
});
const scattered = program("windows_scattered.cs", scatteredText);

export const correct = {
  "the sample": { project: sample },
  "a designer file, a form that dresses itself, and Windows' own cascade": {
    project: designed,
  },
  "top-level statements, random places and two painted colours": {
    project: scattered,
  },
  "each window is another main form, with a panel for its colour": {
    project: edited(sample, {
      "new Form()": "new MainForm()",
      "window.BackColor = RandomColor();":
        "window.Controls.Add(new Panel { Dock = DockStyle.Fill, BackColor = RandomColor() });",
    }),
  },
  "says what it does, and stops at ten windows": {
    project: edited(sample, {
      "        Form window =":
        `        if (count == 10) { MessageBox.Show("That is enough."); return; }
        MessageBox.Show("Here comes another.");
        Form window =`,
    }),
    differs: ["W2"],
  },
};

/** Each is [rule, what is wrong, program, edits]. */
export const mistakes = [
  ["W1", "the button keeps the designer's text", designed, {
    '"&Create"': '"button1"',
  }],
  ["W1", "a second button", sample, {
    "Controls.Add(createButton);":
      'Controls.Add(createButton); Controls.Add(new Button { Text = "Exit" });',
  }],
  ["W2", "ShowDialog for Show", sample, {
    "window.Show()": "window.ShowDialog()",
  }],
  ["W2", "modal, so its looks are set too late", scattered, {
    "form.Show()": "form.ShowDialog()",
  }],
  ["W2", "never shown", sample, { "        window.Show();\n": "" }],
  ["W2", "one form, shown again and again", sample, {
    "        Form window = new Form();\n": "",
    "private int count = 0;":
      "private int count = 0; private Form window = new Form();",
  }],
  ["W3", "a fixed place", sample, { "PlaceOf(count)": "PlaceOf(0)" }],
  ["W3", "centred, whatever its location", sample, {
    "window.StartPosition = FormStartPosition.Manual":
      "window.StartPosition = FormStartPosition.CenterScreen",
  }],
  ["W4", "each form has a count of its own", designed, {
    "static int made": "int made",
  }],
  ["W4", "counted twice", sample, {
    "count.ToString()": "(count++).ToString()",
  }],
  ["W4", "the main form gets the title", sample, { "window.Text =": "Text =" }],
  ["W5", "the main form gets the colour", sample, {
    "window.BackColor =": "BackColor =",
  }],
  ["W5", "a range of one number", scattered, { "Next(2)": "Next(1)" }],
];
