// @ts-nocheck: Tests have no type annotations.
// What a person does with a DataGridView. programs/grids.cs has what code can observe of one.
import { expect } from "expect";
import { controlOf, press, startForm, titlesOf } from "./forms_support.ts";
import { click, linesOf } from "./support.ts";

const PUPIL =
  `class Pupil { public string Name { get; set; } public int Mark { get; set; } }`;
const textsOf = (running) =>
  running.screen().windows[0].controls.map(({ text }) => text).filter(Boolean);
const type = (running, text) => running.input({ type: "type", text });
const pressKey = (running, key) => running.input({ type: "key-down", key });

function startGrid(code, members) {
  return startForm(
    `var grid = new DataGridView { Width = 280, Parent = this }; ${code}`,
    members,
  );
}

Deno.test("a grid shows its headings and cells, each in its place and colour", async () => {
  const running = await startGrid(
    `grid.Columns.Add("a", "Item"); grid.Columns.Add("b", "Price");
    grid.Columns[1].DefaultCellStyle.Format = "F2";
    grid.Rows.Add("Tea", 1.5);
    grid[1, 0].Style.BackColor = Color.Red;`,
  );
  expect(textsOf(running)).toEqual(["Item", "Price", "Tea", "1.50"]);
  expect(controlOf(running, "1.50")).toMatchObject({
    x: 141,
    y: 23,
    background: 0xffff0000,
  });
});

Deno.test("the corner between a grid's headings looks like them", async () => {
  const running = await startGrid(`grid.Columns.Add("a", "Item");`);
  const { x: width, height, background } = controlOf(running, "Item");
  expect(running.screen().windows[0].controls).toContainEqual(
    expect.objectContaining({ x: 0, y: 0, width, height, background }),
  );
});

Deno.test("a click selects a cell, and one on a heading sorts and has the row -1", async () => {
  const running = await startGrid(
    `grid.Columns.Add("a", "Item"); grid.Rows.Add("Tea"); grid.Rows.Add("Bun");
    grid.CellClick += (s, e) => Say(e.RowIndex + " " + grid.CurrentRow.Cells[0].Value);`,
  );
  press(running, "Bun");
  press(running, "Item");
  expect(linesOf(running.output)).toEqual(["1 Bun", "-1 Bun"]);
  expect(textsOf(running)).toEqual(["Item", "Bun", "Tea"]);
});

Deno.test("the arrows scroll a grid to its current cell", async () => {
  const running = await startGrid(
    `grid.ColumnCount = 1; for (int i = 0; i < 9; i++) grid.Rows.Add("row " + i);`,
  );
  expect(textsOf(running)).not.toContain("row 8");
  for (let i = 0; i < 8; i++) pressKey(running, "ArrowDown");
  expect(textsOf(running)).toContain("row 8");
});

Deno.test("what is typed goes to a bound item's property, unless it doesn't fit", async () => {
  const running = await startGrid(
    `var pupils = new List<Pupil> { new Pupil { Name = "Ada", Mark = 3 } };
    grid.DataSource = pupils;
    grid.CellValueChanged += (s, e) => Say(pupils[0].Mark + 1);`,
    PUPIL,
  );
  press(running, "3");
  type(running, "41");
  pressKey(running, "Enter");
  type(running, "x");
  pressKey(running, "Enter");
  expect(running.output).toBe("42\n");
  expect(titlesOf(running).at(-1)).toContain("Error");
});

Deno.test("a grid follows a BindingList, but reads a plain list only once, and refuses rows of its own", async () => {
  const running = await startGrid(
    `var plain = new List<Pupil>(); var live = new System.ComponentModel.BindingList<Pupil>();
    grid.DataSource = plain; plain.Add(new Pupil()); Say(grid.RowCount);
    try { grid.Rows.Add("Bo", 1); } catch (InvalidOperationException) { Say("refused"); }
    grid.DataSource = live; live.Add(new Pupil { Name = "Cy" }); Say(grid.RowCount);`,
    PUPIL,
  );
  expect(linesOf(running.output)).toEqual(["0", "refused", "2"]);
  expect(textsOf(running)).toContain("Cy");
});

Deno.test("a grid shows anonymous objects, and a person can tick a box or fill in the empty row", async () => {
  const running = await startGrid(
    `grid.DataSource = new[] { 2 }.Select(n => new { Twice = 2 * n }).ToList();
    Say(grid.Columns[0].HeaderText + grid[0, 0].Value);
    grid.DataSource = null;
    grid.Columns.Add(new DataGridViewCheckBoxColumn());
    grid.CellValueChanged += (s, e) => Say(grid.RowCount + " " + grid[0, 0].Value);`,
  );
  const box = running.screen().windows[0].controls.find(({ kind }) =>
    kind === "check-box"
  );
  running.input({ type: "press", control: box.id });
  pressKey(running, "Enter");
  expect(linesOf(running.output)).toEqual(["Twice4", "2 True"]);
});

Deno.test("a grid tells of entering a row, and of a click on a heading", async () => {
  const running = await startGrid(
    `grid.Columns.Add("a", "Item"); grid.Rows.Add("Tea"); grid.Rows.Add("Bun");
    grid.RowEnter += (s, e) => Say("row " + e.RowIndex); grid.CellLeave += (s, e) => Say("left " + e.RowIndex);
    grid.RowHeaderMouseClick += (s, e) => Say("heading " + e.RowIndex);`,
  );
  click(running, 9, 55);
  expect(linesOf(running.output)).toEqual([
    "row 0",
    "left 0",
    "row 1",
    "heading 1",
  ]);
});

Deno.test("a cell of a combo box column takes the item that is chosen", async () => {
  const running = await startGrid(
    `var sizes = new DataGridViewComboBoxColumn(); sizes.Items.AddRange(new object[] { "S", "L" });
    grid.Columns.Add(sizes); grid.Rows.Add("S"); grid.CellValueChanged += (s, e) => Say(grid[0, 0].Value);`,
  );
  running.input({
    type: "choose",
    control: controlOf(running, "S").id,
    index: 1,
  });
  pressKey(running, "Enter");
  expect(running.output).toBe("L\n");
});
