// @ts-nocheck: Tests have no type annotations.
// What a person does with the rarer controls. programs/widgets.cs has what code can observe of them.
import { expect } from "expect";
import { textOf } from "../../checker/sight/captions.ts";
import { controlOf, press, startForm } from "./forms_support.ts";
import { click, linesOf } from "./support.ts";

const windowOf = (running) => running.screen().windows[0];
const ofKind = (running, kind) =>
  windowOf(running).controls.find((control) => control.kind === kind);
const choose = (running, index) =>
  running.input({
    type: "choose",
    control: ofKind(running, "list-box").id,
    index,
  });

Deno.test("a click or an arrow moves a track bar, and a progress bar shows its value", async () => {
  const running = await startForm(`var slider = new TrackBar { Parent = this };
    var bar = new ProgressBar { Top = 50, Maximum = 10, Parent = this };
    slider.Scroll += (sender, e) => bar.Value = slider.Value;`);
  click(running, 100, 10);
  running.input({ type: "key-down", key: "ArrowLeft" });
  expect(windowOf(running).controls.map(({ fraction }) => fraction)).toEqual([
    0.4,
    0.4,
  ]);
});

Deno.test("a track bar keeps its value in range as on Windows, where Mono differs", async () => {
  const running = await startForm(`var slider = new TrackBar { Value = 7 };
    slider.SetRange(1, 4); Say(slider.Value);
    try { slider.Value = 5; } catch (ArgumentOutOfRangeException) { Say("refused"); }`);
  expect(linesOf(running.output)).toEqual(["4", "refused"]);
});

Deno.test("a tab is a button that brings its page into view", async () => {
  const running = await startForm(`var tabs = new TabControl { Parent = this };
    tabs.TabPages.Add("Play"); tabs.TabPages.Add("Help");
    new Label { Text = "Rules", Parent = tabs.TabPages[1] };
    tabs.SelectedIndexChanged += (sender, e) => Say(tabs.SelectedTab.Text);`);
  expect(controlOf(running, "Rules").visible).toBe(false);
  const { x, y } = controlOf(running, "Help");
  click(running, x + 1, y + 1);
  expect(controlOf(running, "Rules")).toMatchObject({
    visible: true,
    x: 4,
    y: 22,
  });
  expect(running.output).toBe("Help\n");
});

Deno.test("a list view shows its columns, and announces the row that is left as well", async () => {
  const running = await startForm(
    `var table = new ListView { View = View.Details, Parent = this };
    table.Columns.Add("Name"); table.Columns.Add("Wins");
    table.Items.Add("Ann").SubItems.Add("3"); table.Items.Add("Bo");
    table.SelectedIndexChanged += (sender, e) => Say(table.SelectedItems.Count);`,
  );
  choose(running, 0);
  choose(running, 1);
  expect(ofKind(running, "label").text).toBe("Name    Wins");
  expect(ofKind(running, "list-box")).toMatchObject({
    items: ["Ann    3", "Bo"],
    selected: 1,
  });
  expect(linesOf(running.output)).toEqual(["1", "0", "1"]);
});

Deno.test("an item of a checked list is ticked by its second click", async () => {
  const running = await startForm(
    `new CheckedListBox { Parent = this }.Items.AddRange(new object[] { "a", "b" });`,
  );
  for (const index of [0, 1, 1]) choose(running, index);
  expect(ofKind(running, "list-box").items).toEqual(["☐ a", "☑ b"]);
});

Deno.test("nothing can be picked in a list box that allows no selection", async () => {
  const running = await startForm(
    `new ListBox { SelectionMode = SelectionMode.None, Parent = this }.Items.Add("a");`,
  );
  choose(running, 0);
  expect(ofKind(running, "list-box").selected).toBe(-1);
});

Deno.test("a masked box takes only what fits", async () => {
  const running = await startForm(
    `new MaskedTextBox("00:00") { Parent = this }.MaskInputRejected += (sender, e) => Say(e.Position);`,
  );
  running.input({
    type: "fill",
    control: controlOf(running, "__:__").id,
    text: "1x234\b",
  });
  expect([ofKind(running, "text-box").text, running.output]).toEqual([
    "12:3_",
    "1\n",
  ]);
});

Deno.test("an up-down box steps by its buttons and the arrow keys, within its range", async () => {
  const running = await startForm(
    `var box = new NumericUpDown { Maximum = 2, Parent = this };
    box.ValueChanged += (sender, e) => Say(box.Value);`,
  );
  click(running, 110, 5);
  press(running, "▲");
  press(running, "▲");
  running.input({ type: "key-down", key: "ArrowDown" });
  expect(linesOf(running.output)).toEqual(["1", "2", "1"]);
  expect(textOf(windowOf(running))).toBe("1");
});

Deno.test("an up-down box takes what was typed on Enter, on losing the focus, or when it is read", async () => {
  const running = await startForm(
    `var box = new NumericUpDown { DecimalPlaces = 1, Parent = this };
    box.ValueChanged += (sender, e) => Say(box.Value);
    box.KeyPress += (sender, e) => { if (e.KeyChar == '?') Say("read " + box.Value); };
    AddButton("Away", () => {});`,
  );
  const shown = () => ofKind(running, "text-box");
  const fill = (text) =>
    running.input({ type: "fill", control: shown().id, text });
  fill("2x50");
  expect([shown().text, running.output]).toEqual(["250", ""]);
  running.input({ type: "key-down", key: "Enter" });
  expect(shown().text).toBe("100.0");
  for (const text of ["7.25", "1-1"]) {
    fill(text);
    press(running, "Away");
    expect(shown().text).toBe("7.3");
  }
  fill("4?");
  expect(linesOf(running.output)).toEqual(["100", "7.25", "4", "read 4"]);
});

Deno.test("the right button opens a context menu, and its item closes it", async () => {
  const running = await startForm(`ContextMenuStrip = new ContextMenuStrip();
    ContextMenuStrip.Items.Add("Undo"); ContextMenuStrip.Items.Add("Clear", null, (sender, e) => Say("cleared"));`);
  const window = windowOf(running).id;
  for (const type of ["mouse-down", "mouse-up"]) {
    running.input({ type, window, x: 20, y: 30, button: "right" });
  }
  expect(controlOf(running, "Clear")).toMatchObject({
    visible: true,
    x: 20,
    y: 52,
  });
  click(running, 25, 55);
  expect([running.output, windowOf(running).controls]).toEqual([
    "cleared\n",
    [],
  ]);
});

Deno.test("a designer's image list knows its pictures by their names", async () => {
  const running = await startForm(
    `var resources = new System.ComponentModel.ComponentResourceManager(typeof(Game));
    var pictures = new ImageList();
    var button = AddButton("Pick", () => Controls.Add(new PictureBox { Image = pictures.Images[0] }));
    button.ImageIndex = 1; button.ImageList = pictures;
    pictures.ImageStream = (ImageListStreamer)resources.GetObject("pictures.ImageStream");
    pictures.Images.SetKeyName(0, "rock.png"); pictures.Images.SetKeyName(1, "paper.png");`,
  );
  press(running, "Pick");
  expect(windowOf(running).controls.map(({ image }) => image)).toEqual([
    "rock.png",
    "paper.png",
  ]);
});

Deno.test("the focus is found at once among controls that are nested deeply", async () => {
  const running = await startForm(`Control inner = this;
    for (int i = 0; i < 45; i++) inner = new UserControl { Parent = inner };
    Shown += (sender, e) => Say(inner.Focused);`);
  expect(running.output).toBe("True\n");
});
