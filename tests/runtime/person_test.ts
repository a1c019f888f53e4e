// @ts-nocheck: Tests have no type annotations.
// What a person's mouse and keys do to a form, beyond what the checker's robot needs.
import { expect } from "expect";
import { shapeAt } from "../../runtime/metrics/hits.ts";
import { controlOf, press, startForm, titlesOf } from "./forms_support.ts";

const front = (running) => running.screen().windows.at(-1);
const focused = (running) => front(running).controls.find((one) => one.focused);
const lines = (running) => running.output.trim().split(/\r?\n/);

/** Each is a key, perhaps after modifiers: "Control+a". */
function keys(running, ...chords) {
  for (const chord of chords) {
    const held = chord.split("+");
    for (const key of held) running.input({ type: "key-down", key });
    for (const key of held.reverse()) running.input({ type: "key-up", key });
  }
}

function drag(running, [x, y], to = [x, y]) {
  const window = front(running).id;
  running.input({ type: "mouse-down", window, x, y });
  running.input({ type: "mouse-move", window, x: to[0], y: to[1] });
  running.input({ type: "mouse-up", window, x: to[0], y: to[1] });
}

const click = (running, x, y) => drag(running, [x, y]);

Deno.test("keys select, erase and undo in a text box", async () => {
  const running = await startForm(`Controls.Add(new TextBox());`);
  for (
    const [chords, text] of [
      [[..."one two", "Control+ArrowLeft", "x"], "one xtwo"],
      [["Shift+End", "Shift+ArrowLeft", "Delete"], "one xo"],
      [["Control+z"], "one xtwo"],
      [["ArrowRight", "Shift+Home", "y"], "yo"],
      [["End", ..." go", "Control+Backspace", "Alt+q", "Control+q"], "yo "],
      [["Control+a", "z"], "z"],
    ]
  ) {
    keys(running, ...chords);
    expect(focused(running).text).toBe(text);
  }
});

Deno.test("the mouse places the caret, selects a word, and follows scrolled text", async () => {
  const running = await startForm(
    `Controls.Add(new TextBox { Text = "one two" });`,
  );
  click(running, 16, 10);
  expect(focused(running).selection).toEqual({ anchor: 2, caret: 2 });
  click(running, 16, 10);
  expect(focused(running).selection).toEqual({ anchor: 0, caret: 4 });
  drag(running, [90, 10], [25, 10]);
  expect(focused(running).selection).toEqual({ anchor: 7, caret: 4 });
  running.input({ type: "paste", text: "0".repeat(96) });
  click(running, 90, 10);
  expect(focused(running).selection.caret).toBe(99);
});

Deno.test("pasting heeds a box's length, lines and ReadOnly, and a line end is one step", async () => {
  const running = await startForm(`Controls.Add(new TextBox { MaxLength = 4 });
    Controls.Add(new TextBox { Top = 30, ReadOnly = true });
    Controls.Add(new TextBox { Top = 60, Multiline = true, Height = 60 });`);
  const texts = ["abcdef\ngh", "abc", "ab\ncd"].map((text, i) => {
    if (i > 0) keys(running, "Tab");
    running.input({ type: "paste", text });
    return focused(running).text;
  });
  expect(texts).toEqual(["abcd", "", "ab\r\ncd"]);
  keys(running, "ArrowUp", "x", "ArrowRight", "Backspace");
  expect(focused(running).text).toBe("abxcd");
});

Deno.test("a list is scrolled and clicked, and a checked list is ticked", async () => {
  const running = await startForm(`var list = new ListBox { Height = 56 };
    for (int i = 0; i < 20; i++) list.Items.Add(i);
    list.Click += (sender, e) => Say(list.SelectedItem);
    var ticks = new CheckedListBox { Left = 150, CheckOnClick = true };
    ticks.Items.Add("a"); ticks.Items.Add("b");
    ticks.ItemCheck += (sender, e) => Say(e.Index + " " + e.NewValue);
    Controls.Add(list); Controls.Add(ticks);`);
  click(running, 20, 20);
  running.input({ type: "scroll", control: focused(running).id, rows: 5 });
  click(running, 20, 8);
  drag(running, [112, 20], [112, 200]);
  click(running, 20, 47);
  click(running, 170, 20);
  click(running, 170, 80);
  expect(lines(running)).toEqual(["1", "5", "19", "1 Checked"]);
});

Deno.test("a combo box's list drops upwards if it must, over what is there", async () => {
  const running = await startForm(
    `var box = new ComboBox { Top = 230 };
    box.Items.Add("a"); box.Items.Add("b");
    box.SelectedIndexChanged += (sender, e) => Say(box.Text);
    Controls.Add(box); AddButton("Under", () => Say("under")).Top = 205;`,
  );
  const isOpen = () => front(running).controls.some(({ isPart }) => isPart);
  click(running, 20, 240);
  click(running, 20, 220);
  expect([lines(running), isOpen()]).toEqual([["b"], false]);
  for (
    const close of [
      () => click(running, 20, 240),
      () => keys(running, "Escape"),
    ]
  ) {
    keys(running, "Alt+ArrowDown");
    expect(isOpen()).toBe(true);
    close();
    expect(isOpen()).toBe(false);
  }
});

Deno.test("a thumb follows a drag, and a number box's arrow acts at once", async () => {
  const running = await startForm(`var bar = new TrackBar { Width = 110 };
    bar.Scroll += (sender, e) => Say(bar.Value);
    var box = new NumericUpDown { Top = 60 };
    box.ValueChanged += (sender, e) => Say("box " + box.Value);
    var scroll = new VScrollBar { Left = 200, Height = 110 };
    scroll.ValueChanged += (sender, e) => Say("scroll " + scroll.Value);
    Controls.Add(bar); Controls.Add(box); Controls.Add(scroll);`);
  drag(running, [5, 10], [75, 40]);
  click(running, 8, 10);
  click(running, 112, 64);
  drag(running, [208, 5], [208, 35]);
  expect(lines(running)).toEqual(["7", "2", "box 1", "scroll 30"]);
});

const MENUS = `var bar = new MenuStrip();
  var file = new ToolStripMenuItem("&File"); var help = new ToolStripMenuItem("Help");
  var recent = new ToolStripMenuItem("Recent");
  EventHandler say = (sender, e) => Say(((ToolStripMenuItem)sender).Text);
  file.DropDownItems.Add(new ToolStripMenuItem("Off", null, say) { Enabled = false });
  file.DropDownItems.Add(recent); file.DropDownItems.Add("E&xit", null, say);
  recent.DropDownItems.Add("First", null, say); help.DropDownItems.Add("About", null, say);
  bar.Items.Add(file); bar.Items.Add(help);
  AddButton("&Go", () => Say("go")).Top = 24; Controls.Add(bar);`;

Deno.test("menus are worked by Alt, F10, arrows and letters", async () => {
  const running = await startForm(MENUS);
  keys(running, "Alt+f", "x", "Alt+h", "Enter");
  keys(running, "F10", "ArrowDown", "ArrowRight", "ArrowLeft", "ArrowRight");
  keys(running, "Enter", "Alt+f", "ArrowLeft");
  expect(focused(running).text).toBe("About");
  keys(running, "Escape", "Escape", "Enter", "Alt+g");
  expect(lines(running)).toEqual(["E&xit", "About", "First", "go", "go"]);
});

Deno.test("a disabled menu item shields what is under it, and a submenu stays in the window", async () => {
  const running = await startForm(MENUS);
  click(running, 15, 10);
  click(running, 15, 35);
  click(running, 15, 55);
  const { x, y, width } = controlOf(running, "First");
  expect(x + width).toBeLessThanOrEqual(front(running).width);
  click(running, x + 5, y + 5);
  expect(lines(running)).toEqual(["First"]);
});

Deno.test("a moved window comes to the front, and can't leave the desktop", async () => {
  const running = await startForm(
    `Text = "Main"; AddButton("New", () => new Form { Text = "New" }.Show());`,
  );
  const window = front(running).id;
  press(running, "New");
  running.input({ type: "move", window, x: 5000, y: -5000 });
  expect(titlesOf(running)).toEqual(["New", "Main"]);
  expect(front(running)).toMatchObject({ x: 1820, y: 0 });
});

Deno.test("a message shown on the button's way down doesn't leave the mouse held", async () => {
  const running = await startForm(
    `AddButton("A", () => {}).MouseDown += (sender, e) => MessageBox.Show("Hi");
    AddButton("B", () => Say("b"));`,
  );
  click(running, 10, 10);
  keys(running, "Enter");
  click(running, 10, 40);
  expect(lines(running)).toEqual(["b"]);
});

Deno.test("a point finds the top shape that is painted there", async () => {
  const running = await startForm(`Paint += (sender, e) => {
    e.Graphics.FillRectangle(Brushes.Red, 0, 0, 100, 100);
    e.Graphics.FillEllipse(Brushes.Blue, 0, 0, 100, 100);
    e.Graphics.DrawRectangle(Pens.Black, 20, 20, 60, 60);
    e.Graphics.DrawLine(Pens.Black, 150, 0, 250, 100); };`);
  const found = [[5, 5], [50, 50], [21, 50], [201, 50], [240, 10]].map((
    [x, y],
  ) => shapeAt(front(running).shapes, { x, y })?.origin.line);
  expect(found).toEqual([3, 4, 5, 6, undefined]);
});
