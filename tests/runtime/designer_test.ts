// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { press, startForm } from "./forms_support.ts";

Deno.test("a tool strip and a splitter take up room, and the strip's buttons work", async () => {
  const running = await startForm(
    `var rest = new Panel { Dock = DockStyle.Fill };
    var strip = new ToolStrip();
    var bold = new ToolStripButton("Bold") { CheckOnClick = true };
    bold.Click += (sender, e) => Say(bold.Checked + " " + rest.Left + " " + rest.Top);
    strip.Items.AddRange(new ToolStripItem[] { new ToolStripLabel("Style"), bold });
    Controls.AddRange(new Control[] { rest, new Splitter(), strip });`,
  );
  press(running, "Bold");
  expect(running.output).toBe("True 3 25\n");
});

Deno.test("a designer's harmless settings have their real first values", async () => {
  const { output } = await startForm(
    `Say(AccessibleRole + " " + AutoValidate + " " + (int)AccessibleRole.OutlineButton);
    Say(new ComboBox().AutoCompleteSource);`,
  );
  expect(output).toBe("Default EnablePreventFocusChange 64\nNone\n");
});

Deno.test("an icon beside the clock is harmless until it shows a notice", async () => {
  const running = await startForm(
    `var icon = new NotifyIcon { Visible = true };
    AddButton("Tell", () => icon.ShowBalloonTip(5, "Game", "You won", ToolTipIcon.Info));`,
  );
  expect(running.problem).toBeUndefined();
  press(running, "Tell");
  expect(running.problem.status).toBe("unsupported");
});

Deno.test("a list shows its source anew only after it is given null", async () => {
  const { output } = await startForm(
    `var box = new ListBox { Parent = this };
    var names = new List<string> { "Ann" };
    box.DataSource = names;
    names.Add("Bo");
    box.DataSource = names;
    Say(box.Items.Count);
    box.DataSource = null;
    Say(box.Items.Count);
    box.DataSource = names;
    Say(box.Items.Count);`,
  );
  expect(output).toBe("1\n0\n2\n");
});
