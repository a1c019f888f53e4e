// @ts-nocheck: Tests have no type annotations.
// What a teacher's play is recorded as. Each example must then pass the program that it came from.
import { expect } from "expect";
import { judgeOfText } from "../../../checker/assignment/judge.ts";
import { readOwnPaper } from "../../../checker/assignment/paper.ts";
import { record } from "../../../checker/assignment/recorder.ts";
import {
  describeAction,
  describeExpectation,
} from "../../../checker/assignment/words.ts";
import { blankFile, withRule } from "../../../checker/assignment/write.ts";
import { centre, controlsIn, Robot, seconds } from "../../../checker/kit.ts";
import { examine } from "../../../checker/mod.ts";
import { compiled, program } from "../support/programs.ts";

const form = (fields, setUp) =>
  program(
    "Form1.cs",
    `using System; using System.Windows.Forms;
    class Form1 : Form {
      ${fields}
      Form1() { Width = Height = 500; ${setUp} }
      void Put(Control control, string label, int top) {
        control.SetBounds(150, top, 300, control is ListBox || control is GroupBox ? 90 : 24);
        Controls.Add(control);
        if (label != "") Controls.Add(new Label { Text = label, Top = top });
      }
      void Act(string text, EventHandler click) { var one = new Button { Text = text }; one.Click += click; Put(one, "", 400); }
      static void Main() { Application.Run(new Form1()); }
    }`,
  );

/** A step is a point or a kind of control to click, with its place among those, or text to type, or seconds to wait. */
async function played(project, steps) {
  const own = await compiled(project);
  const robot = new Robot(own, 1, { left: Infinity });
  for (const step of steps) {
    if (typeof step === "number") robot.wait(seconds(step));
    else if (typeof step === "string") {
      for (const key of step) robot.tap(key);
    } else {robot.tap(
        step.x ? step : centre(controlsIn(robot.window, step[0])[step[1]]),
      );}
    robot.wait(3);
  }
  const { position } = robot.look();
  return record(own, {
    ...robot.record,
    length: position,
    position,
  });
}

const tickedIn = (offers) =>
  offers.filter(({ isLikely }) => isLikely).map(({ expectation }) =>
    expectation
  );

/** What a program is told by a rule with this example, as it is first ticked. */
async function judged(project, { actions, offers }) {
  const text = withRule(blankFile("Test"), {
    id: "R1",
    says: "It works.",
    marks: 1,
    hint: "",
  }, { actions, expectations: tickedIn(offers) });
  return examine(
    await compiled(project),
    await judgeOfText(text),
    readOwnPaper(text).paper.briefs[0],
  ).rules[0];
}

async function recorded(project, ...steps) {
  const example = await played(project, steps);
  expect(await judged(project, example)).toMatchObject({ verdict: "kept" });
  return [
    ...example.actions.map(describeAction),
    ...tickedIn(example.offers).map(describeExpectation),
  ];
}

const TABLE = form(
  "TextBox speed = new TextBox(); ListBox rows = new ListBox();",
  `
  Put(speed, "Enter the speed (mph):", 10); Put(rows, "", 100);
  Act("List (F5)", (s, e) => {
    if (!int.TryParse(speed.Text, out int each)) { speed.Clear(); MessageBox.Show("Please enter a number."); return; }
    speed.Text = each.ToString("F2");
    for (int hour = 1; hour <= 3; hour++) rows.Items.Add("After hour " + hour + " the distance is " + hour * each);
  });`,
);

Deno.test("a list's rows are recorded by their numbers, and a tidied box is no output", async () => {
  expect(await recorded(TABLE, ["text-box", 0], "40", ["button", 0]))
    .toEqual([
      "typing “40” for “Speed”",
      "clicking “List”",
      "“40” shows",
      "“80” shows",
      "“120” shows",
    ]);
});

Deno.test("a complaint may be in any words, and needn't empty its box", async () => {
  expect((await recorded(TABLE, ["text-box", 0], "x", ["button", 0])).slice(2))
    .toEqual(["a message box says something"]);
});

Deno.test("a choice that two groups offer is named with its group", async () => {
  const mixer = form(
    "RadioButton[] blues = new RadioButton[2];",
    `
    for (int i = 0; i < 2; i++) {
      var group = new GroupBox { Text = i == 0 ? "First colour" : "Second colour" };
      Put(group, "", 10 + 100 * i);
      group.Controls.Add(new RadioButton { Text = "Red", Top = 20, Checked = true });
      group.Controls.Add(blues[i] = new RadioButton { Text = "Blue", Top = 50 });
    }
    Act("Mix", (s, e) => MessageBox.Show(blues[0].Checked && blues[1].Checked ? "Blue" : "Purple"));`,
  );
  expect(
    await recorded(mixer, ["radio-button", 1], ["radio-button", 3], [
      "button",
      0,
    ]),
  )
    .toEqual([
      "clicking “Blue in First colour”",
      "clicking “Blue in Second colour”",
      "clicking “Mix”",
      "a message box says “Blue”",
    ]);
});

const sketch = (more) =>
  program(
    "Counter.pde",
    `int count = 0;
    void setup() { size(400, 300); }
    void draw() {
      background(255); fill(200); rect(20, 200, 100, 40); rect(220, 200, 100, 40); ${more}
      fill(0); text("Add", 50, 225); text("Reset", 250, 225); text("Count: " + count, 20, 30);
    }
    void mousePressed() { if (mouseY > 200) count = mouseX < 200 ? count + 1 : 0; }`,
  );

Deno.test("a sketch's buttons go by their words, thinking takes no time, and a value may return to its start", async () => {
  expect(
    await recorded(sketch(""), 1, { x: 25, y: 205 }, 2, { x: 225, y: 205 }, 1),
  )
    .toEqual(["clicking “Add”", "clicking “Reset”", "“Count” shows “0”"]);
});

Deno.test("a wait in which something changes is kept", async () => {
  const [wait, seen] = await recorded(sketch("count = frameCount / 60;"), 2.5);
  expect([wait, seen]).toEqual([
    expect.stringMatching(/^waiting for 2\.\d s$/),
    "“Count” shows “2”",
  ]);
});

/** A tip calculator, whose box for the rate and whose first result are both called "Tip". */
const tips = (
  {
    complain = `MessageBox.Show("Numbers only!");`,
    start = "$0.00",
    clear =
      `bill.Clear(); rate.Text = "15"; tip.Text = total.Text = "${start}";`,
  } = {},
) =>
  form(
    `TextBox bill = new TextBox(), rate = new TextBox { Text = "15" };
    Label tip = new Label(), total = new Label(), trouble = new Label();`,
    `
    Put(bill, "Bill:", 10); Put(rate, "Tip (%):", 50); Put(tip, "Tip:", 130); Put(total, "Total:", 170); Put(trouble, "", 200);
    tip.Text = total.Text = "${start}";
    Act("Calculate", (s, e) => {
      if (!double.TryParse(bill.Text, out double amount)) { ${complain} return; }
      double extra = amount * double.Parse(rate.Text) / 100;
      tip.Text = extra.ToString("C"); total.Text = (amount + extra).ToString("C");
    });
    var reset = new Button { Text = "Clear" }; reset.Click += (s, e) => { ${clear} }; Put(reset, "", 300);`,
  );
const [BILL, RATE] = [["text-box", 0], ["text-box", 1]];
const [CALCULATE, CLEAR] = [{ x: 200, y: 410 }, { x: 200, y: 310 }];
const notesIn = (offers) => offers.map(({ note }) => note).join(" ");

Deno.test("nothing of a complaint is ticked but that there is one", async () => {
  for (
    const complain of [
      `MessageBox.Show("Enter a bill between 1 and 1000.");`,
      `MessageBox.Show("That is not a number.\\nThe limit is 1000.");`,
      `MessageBox.Show("1 to 1000", "Error"); total.Text = "$0";`,
    ]
  ) {
    expect(
      (await recorded(tips({ complain }), BILL, "abc", CALCULATE)).slice(2),
    )
      .toEqual(["a message box says something"]);
  }
});

Deno.test("a complaint in a label ticks nothing, says why, and takes no neighbour's name", async () => {
  const complain = `trouble.Text = "Please enter a bill."; bill.Clear();`;
  const { offers } = await played(tips({ complain }), [BILL, "abc", CALCULATE]);
  expect(offers.filter(({ isLikely }) => isLikely)).toEqual([]);
  expect(describeExpectation(offers[0].expectation)).toBe(
    "“Please enter a bill.” shows",
  );
  expect(notesIn(offers)).toContain("nothing is ticked");
});

Deno.test("what goes back to how it began is expected to be empty, however another program begins", async () => {
  const steps = [BILL, "40", RATE, "0", CALCULATE, CLEAR];
  expect((await recorded(tips(), ...steps)).slice(4).sort()).toEqual([
    "“Bill” is empty",
    "“Tip” is empty",
    "“Total” is empty",
  ]);
  const example = await played(tips(), steps);
  const clear = `bill.Clear(); rate.Text = "15"; tip.Text = "";`;
  const verdicts = [];
  for (
    const other of [
      { start: "" },
      { start: "", clear: `${clear} total.Text = "None yet";` },
      { clear },
    ]
  ) verdicts.push((await judged(tips(other), example)).verdict);
  expect(verdicts).toEqual(["kept", "unsure", "broken"]);
});

Deno.test("a name that a box and a result share is offered for the result alone", async () => {
  const clear = `rate.Text = "10"; tip.Text = "$1.00";`;
  const { offers } = await played(tips({ clear }), [RATE, "0", CLEAR]);
  expect(offers.map(({ expectation }) => describeExpectation(expectation)))
    .toEqual(["“Tip” shows “1.00”"]);
});

Deno.test("rows come with a word on what isn't checked, and a wrong one cites the line that added it", async () => {
  const example = await played(TABLE, [["text-box", 0], "40", ["button", 0]]);
  expect(notesIn(example.offers)).toContain("extra rows");
  const [source] = TABLE.sources;
  const text = source.text.replace("hour * each", "hour + each");
  const { places: [{ line }] } = await judged(
    { ...TABLE, sources: [{ ...source, text }] },
    example,
  );
  expect(text.split("\n")[line - 1]).toContain("Items.Add");
});

const answering = (answer) =>
  form(
    "TextBox a = new TextBox(), b = new TextBox(); Label said = new Label();",
    `
    Put(a, "First:", 10); Put(b, "Second:", 50); Put(said, "", 200);
    Act("Go", (s, e) => { int x = int.Parse(a.Text), y = int.Parse(b.Text); ${answer} });`,
  );
const typing = (
  first,
  second,
) => [["text-box", 0], first, ["text-box", 1], second, ["button", 0]];

Deno.test("a polite complaint is offered but not ticked, even just beyond a limit", async () => {
  const limited = answering(`
    if (x < -9) MessageBox.Show("We don't do refunds.");
    else if (x < 1) MessageBox.Show("The smallest is 1.");
    else if (x > 1000) { said.Text = "We go from 1 to 1000"; a.Clear(); }
    else said.Text = "Product: " + x * y;`);
  const any = ["a message box says something"];
  for (
    const [first, ticked] of [["5000", []], ["1001", []], ["-5", any], [
      "0",
      any,
    ], ["-50", any]]
  ) {
    const { offers } = await played(limited, typing(first, "2"));
    expect(tickedIn(offers).map(describeExpectation)).toEqual(ticked);
    expect(notesIn(offers)).toContain("stays the same");
  }
  expect((await recorded(limited, ...typing("1000", "2"))).slice(3))
    .toEqual(["“Product” shows “2000”"]);
});

Deno.test("a result that is left over beside a later complaint isn't ticked", async () => {
  const limited = answering(`
    if (x > 1000) MessageBox.Show("We go up to 1000.");
    else said.Text = "Product: " + x * y;`);
  const { offers } = await played(limited, [
    ...typing("40", "2"),
    ...typing("00", ""),
  ]);
  expect(tickedIn(offers).map(describeExpectation)).toEqual([
    "a message box says something",
  ]);
});

Deno.test("what follows from any typed number is ticked, and a fixed number beside it isn't", async () => {
  for (
    const [answer, ticked] of [
      [`said.Text = "Gap: " + (x - y) + "\\nFee: 3";`, "“Gap” shows “0”"],
      [`MessageBox.Show("Sum: " + (x + y));`, "“Sum” shows “80”"],
      [
        `MessageBox.Show(x % 2 == 0 ? "Even" : "Odd");`,
        "a message box says “Even”",
      ],
    ]
  ) {
    expect((await recorded(answering(answer), ...typing("40", "40"))).slice(3))
      .toEqual([ticked]);
  }
});
