// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { judgeOfText } from "../../../checker/assignment/judge.ts";
import { readOwnPaper } from "../../../checker/assignment/paper.ts";
import { examine } from "../../../checker/mod.ts";
import { compiled, program } from "../support/programs.ts";

/** Each row is a control, perhaps with a label on its left. `N(a)` reads box `a` as a number. */
function form(...rows) {
  const fields = rows.map(({ type, id }, i) =>
    `${type} ${id ?? `row${i}`} = new ${type}();`
  );
  const setUp = rows.map(({ id, label, text = "", set = [], on }, i) => {
    const [own, y] = [id ?? `row${i}`, 10 + 60 * i];
    return [
      `${own}.Text = "${text}"; ${own}.SetBounds(260, ${y}, 300, 24);`,
      `Controls.Add(${own});`,
      ...set.map((rest) => `${own}.${rest};`),
      on ? `${own}.${on[0]} += (sender, e) => { ${on[1]} };` : "",
      label
        ? `Controls.Add(new Label { Text = "${label}", Left = 10, Top = ${y}, Width = 240 });`
        : "",
    ].join("\n");
  });
  return program(
    "Form1.cs",
    `using System; using System.Drawing; using System.Windows.Forms;
    public class Form1 : Form {
      ${fields.join("\n")}
      double N(Control box) { return double.Parse(box.Text); }
      public Form1() {
        ClientSize = new Size(600, 620);
        ${setUp.join("\n")}
      }
      static void Main() { Application.Run(new Form1()); }
    }`,
  );
}

const box = (id, label, more) => ({ type: "TextBox", id, label, ...more });
const output = (id, label, more) => ({ type: "Label", id, label, ...more });
const radio = (id, text, more) => ({ type: "RadioButton", id, text, ...more });
const button = (text, code = "") => ({
  type: "Button",
  text,
  on: ["Click", code],
});
const list = (id, ...items) => ({
  type: "ComboBox",
  id,
  set: items.map((item) => `Items.Add("${item}")`),
});
const say = (text) => `MessageBox.Show(${text});`;

/** A rule is its examples, or else all its words but `id` and `says`. */
function file(...rules) {
  const written = rules.map((rule, i) =>
    `{ id: R${i + 1}, says: It works., ${
      Array.isArray(rule)
        ? `examples: [${rule.map((one) => `{ ${one} }`)}]`
        : rule
    } }`
  );
  return `windfall: 1\ntitle: Test\nrules: [${written}]\n`;
}

async function resultOf(text, project) {
  const { paper, errors } = readOwnPaper(text);
  expect(errors).toBeUndefined();
  return examine(
    await compiled(project),
    await judgeOfText(text),
    paper.briefs[0],
  );
}

/** A case is its title, each rule's verdict, a program, and perhaps words that a verdict must have. */
function table(heading, text, cases) {
  for (const [title, verdicts, project, words = ""] of cases) {
    Deno.test(`${heading}: ${title}`, async () => {
      const { rules, problem } = await resultOf(text, project);
      expect(problem).toBeUndefined();
      const said = rules.map(({ message }) => message).join("\n");
      expect({ said, verdicts: rules.map(({ verdict }) => verdict).join(" ") })
        .toEqual({ said: expect.stringContaining(words), verdicts });
    });
  }
}

const SPEED = [
  "do: [fill: { Trip distance: 100, Driving hours: 8 }, click: Calculate], see: { Average speed: 12.5 }",
  "do: [fill: { Trip distance: 250, Driving hours: 3 }, click: Calculate], see: { Average speed: 83.33 }",
];
const DIVIDE = 'c.Text = (N(a) / N(b)).ToString("F2");';
const SWAPPED = 'c.Text = (N(b) / N(a)).ToString("F2");';
const MULTIPLY = 'c.Text = (N(a) * N(b)).ToString("F2");';

/** A form for `SPEED`, with any of its rows replaced or more added. */
function speed(code, rows) {
  return form(
    ...Object.values({
      a: box("a", "Trip distance"),
      b: box("b", "Driving hours"),
      c: output("c", "Average speed"),
      go: button("Calculate", code),
      ...rows,
    }).filter(Boolean),
  );
}
const captioned = (first, second) => ({
  a: box("a", first),
  b: box("b", second),
});

// deno-fmt-ignore
table("names", file(SPEED), [
  ["any case, among other words", "broken", speed(SWAPPED, captioned("Enter the DISTANCE of your trip:", "hours of driving"))],
  ["a prefix of four letters", "broken", speed(SWAPPED, captioned("Trip dist.", "Driv. hour"))],
  ["an output's name doesn't take a button", "kept", speed(DIVIDE, { go: button("Calculate average speed", DIVIDE) })],
  ["a button's name doesn't take a box", "kept", speed(DIVIDE, captioned("Miles to calculate", "Driving hours"))],
  ["a prompt may mention an output", "kept", speed(DIVIDE, captioned("Miles, for the average speed", "Driving hours"))],
]);

// deno-fmt-ignore
table("initials", file(["do: [click: Go], see: { Body mass index: 20, Class A: 1, Class B: 2 }"]), [
  ["each under its own", "kept", form(button("Go", say('"BMI 20\\nClass A 1\\nClass B 2"')))],
  ["they name an output", "broken", form(button("Go", say('"BMI 21\\nClass A 1\\nClass B 2"'))), "“BMI 21”"],
  ["a single letter must match", "broken", form(button("Go", say('"BMI 20\\nClass B 1\\nClass A 2"')))],
]);

// deno-fmt-ignore
table("names that overlap", file(["do: [click: Go], see: { Total tax: 6, Total sale: 106, Tax: 4 }"]), [
  ["a caption may bear two", "kept", form(button("Go", say('"Tax 4\\nTotal sales tax 6\\nTotal of the sale 106"')))],
  ["the nearest caption is quoted", "broken", form(button("Go", say('"Tax 4\\nTotal tax 7\\nTotal sale 106\\nTotal items 1"'))), "“Total tax 7”, where “6” is due"],
  ["a partial one is told whose value is due", "broken", form(button("Go", say('"Tax 4\\nTotal sale 106\\nTotal items 1"'))), "where “6” for “Total tax” is due"],
  ["but not a part of one", "broken", form(button("Go", say('"Tax 6\\nTotal tax 4\\nTotal sale 106"')))],
]);

// deno-fmt-ignore
table("boxes", file(SPEED), [
  ["by their captions", "kept", speed(DIVIDE)],
  ["swapped inputs", "broken", speed(SWAPPED), "“Average speed 0.08”, where “12.5” is due"],
  ["with no captions, in either order", "kept", speed(SWAPPED, captioned())],
  ["with no captions, and wrong in two ways", "unsure", speed("c.Text = (N(a) - N(b)).ToString();", captioned()), "nothing called “Trip distance”"],
  ["partly named", "kept", speed(DIVIDE, captioned("Distance", "Hours"))],
  ["partly named, and wrong", "broken", speed("c.Text = (N(a) - N(b)).ToString();", captioned("Distance", "Hours"))],
  ["partly named, and right only against the captions", "unsure", speed(SWAPPED, captioned("Distance", "Hours"))],
  ["a read-only box isn't typed in", "broken", speed(MULTIPLY, { c: box("c", "Trip distance per hour", { set: ["ReadOnly = true"] }) })],
  ["nor is one that the program writes in", "broken", speed('double miles; double.TryParse(a.Text, out miles); c.Text = "" + miles * N(b);', { c: box("c", "Trip distance") })],
  ["one that takes too few letters", "unsure", speed(DIVIDE, { a: box("a", "Trip distance", { set: ["MaxLength = 2"] }) }), "didn't take all"],
  ["a number box", "kept", speed('c.Text = (a.Value / (decimal)N(b)).ToString("F2");', { a: box("a", "Trip distance", { type: "NumericUpDown", text: "0", set: ["Maximum = 999"] }) })],
  ["a number box that stops at 100", "unsure", speed('c.Text = (a.Value / (decimal)N(b)).ToString("F2");', { a: box("a", "Trip distance", { type: "NumericUpDown", text: "0" }) })],
  ["one under an output's name may be the input", "kept", speed(DIVIDE, { a: box("a", "Average speed finder"), c: box("c") })],
  ["none at all", "broken", form(button("Calculate")), "There is no box for “Trip distance” yet."],
]);

// deno-fmt-ignore
table("buttons", file(SPEED), [
  ["any that does work", "kept", speed("", { go: button("Go", DIVIDE), exit: button("Exit", "Close();") })],
  ["the only one, and wrong", "broken", speed("", { go: button("Go", MULTIPLY), exit: button("Exit", "Close();") })],
  ["a title with a handler doesn't hide it", "kept", speed("", { go: button("Go", DIVIDE), title: output("t", "", { text: "Calculate it!", on: ["Click", ""] }) })],
  ["never Clear", "broken", speed("", { go: button("Clear", DIVIDE) })],
  ["none, on a form that answers as it is typed in", "kept", speed("", { go: null, b: box("b", "Driving hours", { on: ["TextChanged", DIVIDE] }) })],
  ["a radio button first", "kept", speed(`if (km.Checked) ${DIVIDE}`, { m: radio("m", "Knots"), km: radio("km", "Metric") })],
  ["two that share the work", "kept", speed("", { go: button("Calculate first", "Tag = N(a);"), next: button("Calculate next", 'c.Text = "" + (double)Tag / N(b);') })],
  ["another might show the answer", "unsure", speed("", { next: button("Show", DIVIDE) }), "only after “Show”"],
]);

const convert = (name, from, to) => [
  `do: [fill: { Length: ${from} }, click: Convert to ${name}], see: { Result: ${to} }`,
];
const [UP, DOWN] = ['c.Text = "" + N(a) * 10;', 'c.Text = "" + N(a) / 10;'];
const converter = (...rows) =>
  form(box("a", "Length"), output("c", "Result"), ...rows);
const byRadio = (first, second) =>
  converter(
    radio("mm", "Millimetres"),
    radio("cm", "Centimetres"),
    button("Convert", `if (mm.Checked) ${first} if (cm.Checked) ${second}`),
  );

// deno-fmt-ignore
table("two directions", file(convert("millimetres", 4, 40), convert("centimetres", 70, 7)), [
  ["partly named buttons", "kept kept", converter(button("To millimetres", UP), button("To centimetres", DOWN))],
  ["one of them wrong", "kept broken", converter(button("To millimetres", UP), button("To centimetres", UP.replace("10", "5")))],
  ["swapped, they aren't kept", "unsure unsure", converter(button("To millimetres", DOWN), button("To centimetres", UP))],
  ["a slip in a long word", "kept kept", converter(list("l", "To milimetres", "To centimetrse"), button("Convert", `if (l.SelectedIndex == 0) ${UP} if (l.SelectedIndex == 1) ${DOWN}`))],
  ["radio buttons that say to what", "kept kept", byRadio(UP, DOWN)],
  ["radio buttons that say from what", "unsure unsure", byRadio(DOWN, UP)],
  ["a box for each", "kept unsure", form(box("a", "cm"), box("b", "mm"), button("Go", 'if (a.Text != "") b.Text = "" + N(a) * 10; else a.Text = "" + N(b) / 10;'))],
  ["no button for one", "kept broken", converter(button("Convert to millimetres", UP)), "There is no “Convert to centimetres” to click yet."],
]);

const HALVES = [
  "do: [fill: { Price: 30 }, click: Go], see: { Tip: 4.5, Total: 34.5 }",
  "do: [fill: { Price: 100 }, click: Go], see: { Tip: 15, Total: 115 }",
];
const [TIP, TOTAL] = ["N(a) * 0.15", "N(a) * 1.15"];
const tip = (code, ...rows) =>
  form(box("a", "Price"), button("Go", code), ...rows);
const show = (first, second) =>
  `x.Text = "" + ${first}; y.Text = "" + ${second};`;
const NAMED = [output("x", "Tip (15%)"), output("y", "Total")];

// deno-fmt-ignore
table("outputs", file(HALVES), [
  ["in labels", "kept", tip(show(TIP, TOTAL), ...NAMED)],
  ["in editable boxes", "kept", tip(show(TIP, TOTAL), box("x", "Tip"), box("y", "Total"))],
  ["in a message box", "kept", tip(say(`"Tip: " + ${TIP} + ", total: " + ${TOTAL}`))],
  ["in a message box from each of two buttons", "kept", form(box("a", "Price"), button("Tip", say(`"Tip: " + ${TIP}`)), button("Total", say(`"Total: " + ${TOTAL}`)))],
  ["swapped", "broken", tip(show(TOTAL, TIP), ...NAMED)],
  ["swapped in one line", "broken", tip(say(`"Tip: " + ${TOTAL} + ", total: " + ${TIP}`))],
  ["a caption's number is no answer", "broken", tip(show("(N(a) == 100 ? 1 : 4.5)", TOTAL), ...NAMED)],
  ["its line names it before its label", "kept", tip(show(`"Total " + ${TOTAL}`, `"Tip " + ${TIP}`), ...NAMED)],
  ["with no captions", "kept", tip(show(TIP, TOTAL), output("x"), output("y"))],
  ["they must keep their places", "unsure", tip(`if (N(a) > 50) { ${show(TIP, TOTAL)} } else { ${show(TOTAL, TIP)} }`, output("x"), output("y")), "no one way"],
  ["a box that is left blank", "broken", tip(`y.Text = "" + ${TOTAL};`, box("x", "Tip"), box("y", "Total"))],
  ["a spare box that bears an output's name", "unsure", tip(show("N(a) * N(r)", "N(a) * (1 + N(r))"), box("r", "Tip rate"), ...NAMED), "“Tip rate” too"],
]);

// deno-fmt-ignore
for (const [due, shown, verdict] of [
  ["1234.5", "$1,234.50", "kept"],
  ["21.15", "21.16", "kept"],
  ["21.15", "21.17", "broken"],
  ["21.13", "21.1", "kept"],
  ["21.13", "21", "unsure"],
  ["-5", "($5.00)", "kept"],
  ["-5", "5", "broken"],
  ['"6.00"', "$6.00", "kept"],
  ['"6.00"', "6", "broken"],
  ["Correct", "That is correct!", "kept"],
  ["Correct", "Not correct", "broken"],
]) {
  table("values", file([`do: [click: Go], see: { Answer: ${due} }`]), [
    [`${shown} for ${due}`, verdict, form(output("c", "Answer"), button("Go", `c.Text = "${shown}";`))],
  ]);
}

// deno-fmt-ignore
table("verdicts", file(SPEED), [
  ["one example of two fails", "broken", speed('c.Text = "12.5";'), "“83.33” is due"],
  ["a spare box", "unsure", speed(MULTIPLY, { d: box("d", "Stops") }), "“Stops” too"],
  ["a spare check box", "unsure", speed(MULTIPLY, { d: { type: "CheckBox", text: "Return" } }), "“Return” too"],
  ["two lists that must both be set", "unsure", speed(`if (l.SelectedIndex < 0 || m.SelectedIndex < 0) return; ${DIVIDE}`, { l: list("l", "Car", "Bus"), m: list("m", "Day", "Night") })],
  ["one list, wrong whatever is chosen", "broken", speed(MULTIPLY, { l: list("l", "Car", "Bus") })],
  ["a crash", "broken", speed('c.Text = "" + 1 / (int)(N(a) - 100);'), "your program crashes"],
]);

const ask = button(
  "Quit",
  'if (MessageBox.Show("Sure?", "", MessageBoxButtons.YesNo) == DialogResult.Yes) Close();',
);
const onForm = (code) => output("c", "", { set: [`Parent.${code}`] });
const filled = (code) =>
  form(
    box("a", "Name"),
    output("c", "Greeting"),
    button("Go", 'c.Text = "Hello";'),
    button("Reset", code),
  );
const CLEARING =
  "do: [fill: { Name: Al }, click: Go, click: Clear], empty: [Name, Greeting]";

// deno-fmt-ignore
for (const [example, ...cases] of [
  ["do: [fill: { Code: 007 }, click: Go], message: yes it is",
    ["kept", form(box("a", "Code"), button("Go", `if (a.Text == "007") ${say('"Yes, it is."')}`))],
    ["broken", form(box("a", "Code"), button("Go", say('"No"'))), "a message box says “No”"]],
  ["do: [click: Large, choose: Tea, click: Go], see: Large tea",
    ["kept", form(radio("s", "Small"), radio("r", "Large"), list("l", "Milk", "Tea"), output("c"), button("Go", 'c.Text = (r.Checked ? "Large " : "Small ") + l.Text;'))],
    ["broken", form(radio("s", "Small"), radio("r", "Large"), list("l", "Milk", "Tea"), output("c"), button("Go", 'c.Text = "Small " + l.Text;'))]],
  ["do: [click: [20, 300]], see: 20",
    ["kept", form(onForm('MouseClick += (sender, e) => c.Text = "" + e.X'))]],
  ["do: [press: ArrowUp], see: Up",
    ["kept", form(onForm('KeyDown += (sender, e) => c.Text = "" + e.KeyCode'))]],
  ["do: [wait: 2], see: Done",
    ...[["kept", 1500], ["broken", 5000]].map(([verdict, interval]) =>
      [verdict, form(output("c", "", { set: [`Tag = 0; var t = new Timer { Interval = ${interval} }; t.Tick += (s, e) => c.Text = "Done"; t.Start()`] }))])],
  ["do: [click: Quit, answer: Yes], ends: true", ["kept", form(ask)]],
  ["do: [click: Quit, answer: No], ends: true", ["broken", form(ask), "still running"]],
  ["do: [click: Go], message: true",
    ["kept", form(button("Go", say('"Oops"')))],
    ["broken", form(button("Go")), "no message box shows"],
    ["unsure", form(output("c"), button("Go", 'c.Text = "Oops";')), "not in a message box"],
    ["unsure", form(button("One"), button("Two", say('"Oops"'))), "nothing called “Go”"]],
  ["has: [Name, Go]",
    ["kept", form(box("a", "Name"), button("Go"))],
    ["unsure", form(box("a", "Name"), button("Start"))],
    ["broken", form(box("a", "Name"))]],
  ["masked: PIN",
    ["kept", form(box("a", "PIN", { set: ["PasswordChar = '*'"] }))],
    ["broken", form(box("a", "PIN"))]],
  [CLEARING,
    ["kept", filled('a.Clear(); c.Text = "";')],
    ["broken", filled("a.Clear();"), "“Greeting” still shows “Hello”"],
    ["unsure", filled('a.Clear(); c.Text = "$0.00";')]],
  ["do: [click: Go], prints: Hello",
    ["kept", form(button("Go", 'Console.WriteLine("Hello");'))],
    ["broken", form(button("Go")), "prints nothing"]],
]) {
  table(example, file([example]), cases.map((one, i) => [`${i + 1}, ${one[0]}`, ...one]));
}

const BAD_INPUT =
  "needs: R1, examples: [{ do: [fill: { Trip distance: far, Driving hours: 1 }, click: Calculate], message: true }]";
const guarded = (code) => `try { ${code} } catch { ${say('"Numbers only"')} }`;

// deno-fmt-ignore
table("needs", file(SPEED, BAD_INPUT), [
  ["both are kept", "kept kept", speed(guarded(DIVIDE))],
  ["a crash is its own rule's fault", "kept broken", speed(DIVIDE), "FormatException"],
  ["a kept rule settles its guesses", "kept broken", speed("", { ...captioned(), go: button("Go", DIVIDE), other: button("Tips", say('"Drive on"')) })],
  ["it waits for a broken rule", "broken unsure", speed(guarded(MULTIPLY)), "waits for R1"],
]);

const counter = (step) =>
  program(
    "counter.pde",
    `int count = 0;
    void setup() { size(200, 200); }
    void draw() { background(255); fill(0); text("Count: " + count, 20, 20); text("More", 20, 120); }
    void mousePressed() { if (mouseY > 100) count += ${step}; }`,
  );

table("a sketch", file(["do: [click: More, click: More], see: { Count: 2 }"]), [
  ["drawn words are clicked and read", "kept", counter(1)],
  ["and may be wrong", "broken", counter(2), "“Count: 4”"],
]);

table("by hand", file(SPEED, "byHand: true"), [
  ["it is left to the teacher", "kept unsure", speed(DIVIDE)],
]);

for (
  const [title, status, code] of [
    ["works", "checked", ""],
    ["wants other input", "checked", 'int.Parse("far");'],
    ["crashes", "crashed", "Tag.ToString();"],
  ]
) {
  Deno.test(`with no rules, a program that ${title} is ${status}`, async () => {
    const result = await resultOf(file(), form(box("a"), button("Go", code)));
    expect(result).toMatchObject({ status, rules: [] });
  });
}

const verdictOf = async (text, project) =>
  (await resultOf(text, project)).rules[0].verdict;

Deno.test("a result is checked, and not a tidied box of the same name", async () => {
  const parts = (shown, cleared) =>
    form(
      box("a", "Parts"),
      output("o", "Parts"),
      button(
        "Add",
        `o.Text = (${shown}).ToString("C"); a.Text = N(a).ToString("C");`,
      ),
      button("Clear", cleared),
    );
  const shows = file([
    "do: [fill: { Parts: 50.5 }, click: Add], see: { Parts: 50.5 }",
  ]);
  const clears = file([
    "do: [fill: { Parts: 50.5 }, click: Add, click: Clear], empty: Parts",
  ]);
  const [right, faulty] = [
    parts("N(a)", 'a.Text = o.Text = "";'),
    parts("N(a) + 1", 'a.Text = "";'),
  ];
  for (const text of [shows, clears]) {
    expect([await verdictOf(text, right), await verdictOf(text, faulty)])
      .toEqual(["kept", "broken"]);
  }
});

Deno.test("a click at a point accuses no form that has several things to click", async () => {
  const card = (name) => ({
    type: "PictureBox",
    on: ["Click", say(`"${name}"`)],
  });
  const text = file(["do: [click: [270, 20]], message: Ace"]);
  expect(await verdictOf(text, form(card("Ace"), card("King")))).toBe("kept");
  expect(await verdictOf(text, form(card("King"), card("Ace")))).toBe("unsure");
  expect(await verdictOf(text, form(card("King")))).toBe("broken");
});
