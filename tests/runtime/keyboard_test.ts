// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { controlOf, press, startForm } from "./forms_support.ts";
import { click, linesOf, tick } from "./support.ts";

const HEAR = "KeyPreview = true; KeyDown += (sender, e) => Say(e.KeyCode);";

function tap(running, ...keys) {
  for (const key of keys) {
    running.input({ type: "key-down", key });
    running.input({ type: "key-up", key });
  }
  return linesOf(running.output);
}

const focusOf = (running) =>
  running.screen().windows[0].controls.find(({ focused }) => focused)?.text;

Deno.test("a lock key is off at first, and each press turns it on or off", async () => {
  const running = await startForm(
    `KeyDown += (sender, e) => Say(e.KeyValue + " " + IsKeyLocked(Keys.CapsLock));`,
  );
  expect(tap(running, "a", "CapsLock", "NumLock", "CapsLock"))
    .toEqual(["65 False", "20 True", "144 True", "20 False"]);
});

Deno.test("a menu item that is made with its shortcut answers to it", async () => {
  const says = `(sender, e) => Say("help")`;
  for (
    const code of [
      `var strip = new MenuStrip { Parent = this }; strip.Items.Add("Game", null);
    strip.Items.Add(new ToolStripMenuItem("Help", null, ${says}, Keys.F1));`,
      `Menu = new MainMenu(new[] { new MenuItem("Help", ${says}, Shortcut.F1) });`,
    ]
  ) expect(tap(await startForm(code), "F1")).toEqual(["help"]);
});

Deno.test("a button takes the arrows from its form, unless it lets them through or loses the focus", async () => {
  const heard = async (code, members) => {
    const running = await startForm(
      `${HEAR} Button go = null; go = AddButton("Go", () => { ${code} });`,
      members,
    );
    press(running, "Go");
    return tap(running, "ArrowUp", "w").join();
  };
  expect(await heard("")).toBe("W");
  expect(await heard("Focus();")).toBe("W");
  expect(await heard("go.TabStop = false; ActiveControl = null;")).toBe("W");
  expect(await heard("go.Enabled = false;")).toBe("Up,W");
  expect(await heard("go.Hide();")).toBe("Up,W");
  expect(await heard("Controls.Remove(go);")).toBe("Up,W");
  expect(await heard(`AddButton("Quit", Close); go.Hide();`)).toBe("W");
  expect(
    await heard("go.PreviewKeyDown += (sender, e) => e.IsInputKey = true;"),
  ).toBe("Up,W");
  expect(
    await heard(
      "",
      "protected override bool ProcessDialogKey(Keys key) { return false; }",
    ),
  ).toBe("Up,W");
});

Deno.test("the arrows and Tab move the focus, and an arrow checks the radio button that it reaches", async () => {
  const running = await startForm(`AddButton("First", Close);
    var group = new GroupBox { Parent = this };
    foreach (var text in new[] { "a", "b" }) new RadioButton { Text = text, Parent = group, Checked = text == "a" };
    AddButton("Last", Close);`);
  const path = ["ArrowDown", "ArrowDown", "Tab", "ArrowRight", "Tab"]
    .map((key) => (tap(running, key), focusOf(running)));
  expect(path).toEqual(["Last", "First", "a", "b", "Last"]);
  expect(controlOf(running, "b").checked).toBe(true);
});

Deno.test("Focus does nothing before the form shows, but Select does", async () => {
  for (const [method, focused] of [["Focus", "One"], ["Select", "Two"]]) {
    const running = await startForm(
      `AddButton("One", Close); AddButton("Two", Close).${method}();`,
    );
    expect(focusOf(running)).toBe(focused);
  }
});

Deno.test("typing goes in at the caret, which setting the text puts at the start", async () => {
  const running = await startForm(
    `var box = new TextBox { Text = "old", Parent = this };
    box.TextChanged += (sender, e) => { box.Text = box.Text.ToUpper(); Text = box.Text; };`,
  );
  tap(running, "a", "b", "End", "ArrowLeft", "1", "Delete");
  expect(running.screen().windows[0].title).toBe("B1");
});

Deno.test("a menu's shortcut is pressed before any handler hears the key", async () => {
  const running = await startForm(
    `${HEAR} var item = new ToolStripMenuItem("New", null, (sender, e) => Say("new"));
    item.ShortcutKeys = Keys.F2; new MenuStrip { Parent = this }.Items.Add(item);`,
  );
  expect(tap(running, "F2", "F3")).toEqual(["new", "F3"]);
});

Deno.test("a double click isn't a second click, and a resting mouse hovers", async () => {
  const running = await startForm(`Click += (sender, e) => Say("click");
    DoubleClick += (sender, e) => Say("double"); MouseHover += (sender, e) => Say("hover");`);
  click(running, 5, 5);
  click(running, 5, 5);
  tick(running, 30);
  expect(linesOf(running.output)).toEqual(["click", "double", "hover"]);
});
