// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { controlOf, press, startForm, titlesOf } from "./forms_support.ts";
import { linesOf, tick } from "./support.ts";

const COUNTER = `var timer = new Timer { Interval = 100, Enabled = true };
  timer.Tick += (sender, e) => { count++; Invalidate(); };
  Paint += (sender, e) => e.Graphics.DrawString(count.ToString(), Font, Brushes.Black, 0, 0);`;

const countShown = (running) => running.screen().windows[0].shapes[0].text;

Deno.test("timers tick in the steps of Windows's clock, and are counted", async () => {
  const running = await startForm(
    `${COUNTER}
    var server = new System.Timers.Timer(250);
    server.Elapsed += (sender, e) => { Say("elapsed"); throw new Exception("hidden, as in .NET"); };
    server.Start();
    AddButton("Stop", () => { timer.Stop(); server.Enabled = false; });`,
    "int count;",
  );
  tick(running, 60);
  expect(countShown(running)).toBe("9");
  expect(linesOf(running.output)).toHaveLength(4);
  expect(running.timers).toEqual({ running: 2, ticks: 13 });
  press(running, "Stop");
  tick(running, 60);
  expect(running.timers).toEqual({ running: 0, ticks: 13 });
});

Deno.test("a message box holds up its handler and its form, but not timers or painting", async () => {
  const running = await startForm(
    `${COUNTER}
    AddButton("Ask", () => Say(MessageBox.Show("Fish & chips?", "Lunch", MessageBoxButtons.YesNo) + " at " + count));`,
    "int count;",
  );
  press(running, "Ask");
  press(running, "Ask");
  tick(running, 60);
  const [form, box] = running.screen().windows;
  running.input({ type: "close", window: box.id });
  expect(form.enabled).toBe(false);
  expect(box).toMatchObject({
    kind: "message-box",
    title: "Lunch",
    modal: true,
    source: { line: 5 },
  });
  expect(box.controls.map(({ text }) => text).sort()).toEqual([
    "Fish & chips?",
    "No",
    "Yes",
  ]);
  expect([countShown(running), running.output, titlesOf(running)]).toEqual([
    "9",
    "",
    ["", "Lunch"],
  ]);
  press(running, "No");
  expect(running.output).toBe("No at 9\n");
  expect(running.screen().windows).toMatchObject([{ enabled: true }]);
});

Deno.test("Show opens a modeless form, and ShowDialog a modal one", async () => {
  const running = await startForm(`Text = "Main";
    AddButton("Create", () => new Form { Text = "Placed", StartPosition = FormStartPosition.Manual, Location = new Point(500, 5) }.Show());
    AddButton("Ignored", () => new Form { Text = "Cascaded", Location = new Point(500, 5) }.Show());
    AddButton("About", () => Say(new Form { Text = "About" }.ShowDialog()));`);
  for (const text of ["Create", "Ignored", "About", "Create"]) {
    press(running, text);
  }
  const { windows } = running.screen();
  expect(windows).toMatchObject([
    { title: "Placed", x: 500, modal: false, enabled: false },
    { title: "Cascaded", x: 52 },
    { title: "Main" },
    { title: "About", modal: true, enabled: true },
  ]);
  running.input({ type: "close", window: windows[3].id });
  expect(running.output).toBe("Cancel\n");
  running.input({ type: "close", window: windows[2].id });
  expect(running.state).toBe("ended");
});

Deno.test("Thread.Sleep holds up everything, and Refresh shows each frame meanwhile", async () => {
  const frames = [];
  const running = await startForm(
    `${COUNTER}
    AddButton("Go", () => {
      for (int i = 0; i < 3; i++) { count += 100; Refresh(); Thread.Sleep(300); }
    });`,
    "int count;",
    {
      onFrame: ({ time, windows }) =>
        frames.push(`${time}: ${windows[0].shapes[0].text}`),
    },
  );
  press(running, "Go");
  tick(running, 54);
  expect(frames).toEqual([
    "0: 0",
    "0: 100",
    "300: 200",
    "600: 300",
    "900: 301",
  ]);
});

Deno.test("drawing between sleeps shows at once, with no timer or paint handler", async () => {
  const seen = [];
  const running = await startForm(
    `Shown += (sender, e) => {
      Graphics g = CreateGraphics();
      for (int x = 0; ; x++) { g.Clear(BackColor); g.FillEllipse(Brushes.Red, x, 0, 9, 9); Thread.Sleep(100); }
    };`,
    "",
    { onFrame: ({ windows }) => seen.push(windows[0].shapes.at(-1)) },
  );
  tick(running, 12);
  expect(seen).toMatchObject(
    [0, 1, 2].map((x) => ({ x, origin: { inPaint: false } })),
  );
});

Deno.test("await lets the form go on, and a thread can work beside it", async () => {
  const running = await startForm(
    `var label = new Label { Text = "idle", Parent = this };
    AddButton("Wait", async () => { label.Text = "waiting"; await Task.Delay(500); label.Text = "done"; });
    new Thread(() => { while (true) { Thread.Sleep(400); Invoke(() => Say(label.Text)); } }).Start();`,
  );
  press(running, "Wait");
  tick(running, 60);
  expect(linesOf(running.output)).toEqual(["waiting", "done"]);
  expect(controlOf(running, "done").source.line).toBe(3);
});

Deno.test("a form that repaints for ever, or loops on DoEvents, still lets time pass", async () => {
  const running = await startForm(
    `Paint += (sender, e) => { paints++; Invalidate(); };
    Shown += (sender, e) => { while (Visible) Application.DoEvents(); };
    AddButton("Exit", Application.Exit);`,
    "int paints;",
  );
  tick(running, 60);
  expect(running.variables().paints).toBeGreaterThan(50);
  expect(running.variables().paints).toBeLessThan(62);
  press(running, "Exit");
  tick(running);
  expect(running.state).toBe("ended");
});

Deno.test("closing a form stops the timers that its designer made", async () => {
  const running = await startForm(
    `AddButton("Open", () => new Clock { Text = "Clock" }.Show());`,
    `class Clock : Form {
      System.ComponentModel.IContainer components = new System.ComponentModel.Container();
      public Clock() { new Timer(components).Start(); }
      protected override void Dispose(bool disposing) { components.Dispose(); base.Dispose(disposing); }
    }`,
  );
  press(running, "Open");
  expect(running.timers.running).toBe(1);
  running.input({ type: "close", window: running.screen().windows[1].id });
  expect([running.timers.running, running.state]).toEqual([0, "running"]);
});

Deno.test("closing a form closes the forms that it owns", async () => {
  const running = await startForm(
    `Text = "Main";
    Form owner = new Form(), owned = new Form(), free = new Form { Text = "Free" };
    owned.FormClosed += (sender, e) => Say(e.CloseReason);
    AddButton("Open", () => { owner.Show(); owned.Show(owner); free.Show(); owner.Close(); });`,
  );
  press(running, "Open");
  expect(titlesOf(running)).toEqual(["Main", "Free"]);
  expect(running.output).toBe("FormOwnerClosing\n");
});

Deno.test("a form that is closed raises Disposed, once", async () => {
  const running = await startForm(
    `var other = new Form();
    other.FormClosed += (sender, e) => Say("closed");
    other.Disposed += (sender, e) => Say("disposed");
    AddButton("Open", () => { other.Show(); other.Close(); other.Dispose(); });`,
  );
  press(running, "Open");
  expect(running.output).toBe("closed\ndisposed\n");
});

Deno.test("a handler can't start a second message loop", async () => {
  const running = await startForm(
    'AddButton("Open", () => Application.Run(new Form()));',
  );
  press(running, "Open");
  expect(running.problem).toMatchObject({
    status: "crashed",
    line: 2,
    message: expect.stringContaining("second message loop"),
  });
});

Deno.test("a message box takes its arguments by name", async () => {
  const running = await startForm(
    'AddButton("Ask", () => MessageBox.Show(caption: "Title", text: "Words"));',
  );
  press(running, "Ask");
  expect(titlesOf(running).at(-1)).toBe("Title");
  expect(controlOf(running, "Words").kind).toBe("label");
});
