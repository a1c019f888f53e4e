// @ts-nocheck: Tests have no type annotations.
// Code that the runtime turns away. Each is on line 2, with some words that its message must have.
// tests/conformance asks the real compilers about every one.

export const inSetup = (code, rest = "") =>
  `int score; int[] xs = {1}; void setup() {\n${code}\n} ${rest}`;
const inSketch = (code) => `void setup() { new Object(); }\n${code}\n`;

export const inForm = (code, rest = "") =>
  `using System; using System.Drawing; using System.Windows.Forms; class Game : Form { int score; Label label = new Label(); Game() {\n${code}\n} ${rest} static void Main() { Application.Run(new Game()); } }`;
export const inProgram = (code) =>
  `class Program { static void Main() { new Fish(); } }\n${code}\n`;

const inFish = (code) => inProgram(`class Fish { ${code} }`);

export const JAVA_MISTAKES = [
  [inSetup("int x = 1"), "semicolon"],
  [inSetup("int count; count++;"), "before it has a value"],
  [inSetup("println((1 + 2);"), '")"'],
  [inSetup("scoer = 1;"), 'Did you mean "score"'],
  [inSetup("elipse(1, 2, 3, 4);"), 'Did you mean "ellipse"'],
  [inSetup("int x = mousex;"), 'Did you mean "mouseX"'],
  [inSetup("int x = 2.5;"), "a float, but an int"],
  [inSetup("int x = random(5);"), "decimal point"],
  [inSetup("float x = Math.sqrt(2);"), "a double, but a float"],
  [inSetup("String s = 5;"), "an int, but a String"],
  [inSetup("string s;"), 'Did you mean "String"'],
  [inSetup("if (score = 1) { }"), "use =="],
  [inSetup("rect(1, 2, 3);"), "is given (int, int, int)"],
  [inSetup("add(1.5);", "void add(int n) { }"), "add needs (int)"],
  [inSetup("int n = add();", "void add() { }"), "void"],
  [inSetup("int n = xs.length();"), "not a method"],
  [inSetup("int n = xs.size;"), 'nothing called "size"'],
  [inSetup('int n = "a".length;'), "is a method"],
  [inSetup("xs[0.5] = 1;"), "a float, but an int"],
  [inSetup("score[0] = 1;"), "only works on an array"],
  [inSetup("int a = 1; int a = 2;"), "already a variable"],
  [inSetup("for (int i = 0; i < 1; i++) { } i++;"), 'Nothing called "i"'],
  [inSetup("final int a = 1; a = 2;"), "is fixed"],
  [inSetup("break;"), "inside a loop"],
  [inSetup("score + 1;"), "does nothing"],
  [inSetup("boolean b = true + 1;"), "can't be used on"],
  [inSetup("char c = 'ab';"), "one character"],
  [inSetup("int n = 3000000000;"), "too big"],
  [inSetup("ArrayList<int> list;"), "Integer"],
  [inSetup("new Fish().swim();", "class Fish { }"), 'nothing called "swim"'],
  [inSetup("new Fish(1);", "class Fish { }"), "new Fish needs ()"],
  [inSketch("int half(int n) { if (n > 0) return n / 2; }"), "without a"],
  [inSketch("void setup() { }"), "declared twice"],
  [inSketch("println(1);"), "outside every function"],
  [inSketch("class Fish { swim() { } }"), "needs a return type"],
  [
    inSketch(
      "interface Mover { void move(); } class Fish implements Mover { }",
    ),
    'its own "move"',
  ],
  [inSketch("class A extends B { } class B extends A { }"), "itself"],
  [inSketch("void draw() {\nvoid swim() {\n}"), "never to be closed"],
  [inSetup("  if (score > 0) {\n    score++;"), "never to be closed"],
  [inSketch("void draw() { } }"), "closes nothing"],
  [inSetup('text("Score: + score, 1, 2);'), "quote mark"],
  [inSetup("/* to do"), "no */"],
  [inSetup("int a; if (score > 0) a = 1; score = a;"), "may not have a value"],
  [
    inSetup("int a; while (score > 0) a = 1; score = a;"),
    "may not have a value",
  ],
  [
    inSetup("int a; switch (score) { case 0: a = 1; } score = a;"),
    "may not have a value",
  ],
  [inSetup("switch (score) { case 0: int a = 1; break; case 1: a++; }"), '"a"'],
  [
    inSetup("int a; if (score > 0 || (a = 1) > 0) score = a;"),
    "may not have a value",
  ],
  [inSetup("return; score++;"), "can never run"],
  [inSetup("while (true) { } score++;"), "can never run"],
  [inSetup("switch (score) { case 0: return; break; }"), "can never run"],
  [inSetup("if (score > 0) return; else return; score++;"), "can never run"],
  [inSketch("int one() { if (true) return 1; }"), "without a"],
  [
    inSketch("int one() { if (key > 0) { loadPixels(); return 1; } }"),
    "without a",
  ],
  [
    inSketch("void never() { loadPixels(); scoer = 1; }"),
    'Nothing called "scoer"',
  ],
  [
    inSketch("void never() { if (pixels.length > 0) scoer = 1; }"),
    'Nothing called "scoer"',
  ],
  [inSetup("if (score > 0 && score = 1 && score < 2) { }"), "use =="],
  [inSetup('int n = "a".lenght();'), 'Did you mean "length"'],
  [inSetup("Collections.shuffle(null);"), "import java.util.Collections;"],
  [inSetup("new Pond.Fish();", "class Pond { class Fish { } }"), "only a Pond"],
  [inSketch("void draw(); { }"), "has no body"],
  [inSketch("int half = size / 2; int size = 8;"), "further down"],
  [inSetup("switch (key) { case 'a': case 'a': }"), "same value"],
  [inSetup("switch (keyCode) { case score: }"), "not a variable"],
  [inSetup('loadImage("C:\\data\\fish.png");'), "for each"],
  [inSetup("float long = 2;"), "can't have that name"],
  [inSetup("println(“a”);"), "curly quote"],
  [inSetup("score = 2 – 1;"), "long dash"],
  [inSketch("int n; static void add() { n++; }"), 'Make "n" static too'],
  [inSketch("void a() { } static void b() { a(); }"), "static code can't"],
  [inSketch("int n = 1; static int m = n;"), "static code can't"],
  [inSketch("int n; static class A { class B { int m = n; } }"), "static code"],
  [inSketch("int n; enum A { B; int m() { return n; } }"), "static code"],
  [inSketch("static float roll() { return random(6); }"), "Move this line"],
  [inSketch("static class Fish { int x = width; }"), "Move this line"],
];

export const CSHARP_MISTAKES = [
  [inForm("int x = 1"), "semicolon"],
  [inForm("int[][] grid = new int[2][3];"), "put a comma between them"],
  [inForm("if (score > 0) { Hide()\n\n}\nelse\n{\nShow();\n}"), "semicolon"],
  [inForm("int count; count++;"), '"count" is used here before it has a value'],
  [inForm("string name; if (score > 0) Text = name;"), "before it has a value"],
  [inForm("Form other; other.Text = Text;"), "before it has a value"],
  [inForm('Messagebox.Show("");'), 'Did you mean "MessageBox"'],
  [inForm("scoer = 1;"), 'Did you mean "score"'],
  [inForm("Score = 1;"), 'Did you mean "score"'],
  [inForm("Invalidte();"), 'Did you mean "Invalidate"'],
  [inForm('label.text = "";'), 'Did you mean "Text"'],
  [inForm("int x = 2.5;"), "a double, but an int"],
  [inForm("float x = 2.5;"), "a double, but a float"],
  [inForm("score += 0.5;"), "a double, but an int"],
  [inForm("label.Text = score;"), "an int, but a string"],
  [inForm("new Point(0.5, 1);"), "is given (double, int)"],
  [inForm("label.Location.X = 5;"), "a copy of the Point"],
  [inForm("if (score) { }"), "true or false"],
  [inForm("int n = (int)label.Text;"), "A cast can't"],
  [inForm("switch (score) { case 1: score++; case 2: break; }"), "break"],
  [inForm("Click += Missing_Click;"), 'Nothing called "Missing_Click"'],
  [
    inForm("Paint += Draw;", "void Draw() { }"),
    "must take (object, PaintEventArgs)",
  ],
  [inForm("Add(score);", "void Add(ref int n) { }"), "ref int"],
  [
    inForm("Kind kind = Kind.Rok;", "enum Kind { Rock }"),
    'Did you mean "Rock"',
  ],
  [
    inProgram("class Fish { int x; static void Move() { x++; } }"),
    "belongs to an object",
  ],
  [inProgram("class Fish { public override void Swim() { } }"), "no virtual"],
  [inProgram("class Fish { int X { get { } } }"), "without a"],
  [inProgram("struct Fish { Fish inner; }"), "contain itself"],
  [inProgram("class Fish { } class Fish { }"), "two types"],
  [
    `using System.Timers; using System.Windows.Forms; class Program { static void Main() {\nnew Timer();\n} }`,
    "could mean",
  ],
  [
    inForm("string name; if (score > 0) name = Text; Text = name;"),
    "may not have a value",
  ],
  [
    inForm(
      "Color c; if (score > 0) c = Color.Red; else if (score <= 0) c = Color.Blue; BackColor = c;",
    ),
    "may not have a value",
  ],
  [
    inForm("int a; try { a = int.Parse(Text); } catch { } score = a;"),
    "may not have a value",
  ],
  [
    inForm(
      "int a; if (score > 0 && int.TryParse(Text, out a)) { } else score = a;",
    ),
    "may not have a value",
  ],
  [inForm("int a; Click += (s, e) => score = a;"), "before it has a value"],
  [
    inForm("new Fish().x++;", "class Fish { int x; }"),
    '"x" is private in Fish',
  ],
  [
    inForm("new Fish().Swim();", "class Fish { protected void Swim() { } }"),
    "is protected",
  ],
  [
    inForm("new Fish();", "class Fish { Fish() { } }"),
    "constructor is private",
  ],
  [
    inForm(
      "new Fish().X = 1;",
      "class Fish { public int X { get; private set; } }",
    ),
    '"set" of "X"',
  ],
  [
    inProgram(
      "class Animal { int x; } class Fish : Animal { void Move() { x++; } }",
    ),
    "is private in Animal",
  ],
  [
    inProgram("class Fish { } public class Pond { public Fish[] all; }"),
    "less open",
  ],
  [inForm("label.Click = (s, e) => Close();"), "+="],
  [
    `${inForm("new Fish().Died();")} class Fish { public event Action Died; }`,
    "is an event",
  ],
  [inForm("label.Txet = Text;"), 'Did you mean "Text"'],
  [inForm("label.Visable = true;"), 'Did you mean "Visible"'],
  [inForm("Text = Text.Substirng(1);"), 'Did you mean "Substring"'],
  [inForm("decimal price = 1.5;"), "1.5m"],
  [inForm("decimal price = 2; price *= 1.5;"), "1.5m"],
  [inForm("score = 1.5m;"), "(int)"],
  [inForm("double root = Math.Sqrt(2m);"), "is given (decimal)"],
  [inForm("decimal part = 1m / 0;"), "divide by zero"],
  [inProgram("class Fish { int x = 1; int y = x; }"), "in the constructor"],
  [
    inProgram(
      "class Fish { static int count; public Fish() { this.count++; } }",
    ),
    "Fish.count",
  ],
  [inProgram("class Fish { void Swim(); }"), "has no body"],
  [inForm("for (int i = 0; i < 2; i++) { } int i = 2;"), "another name"],
  [inForm("switch (score) { case 1: break; case 1: break; }"), "same value"],
  [inForm("MessageBox.Show(score);"), "is given (int)"],
  [inForm("score = int.Parse(label);"), "is given (Label)"],
  [inForm("int base = 2;"), "can't have that name"],
  [inForm("new StringBuilder();"), "using System.Text;"],
  [inForm("Stopwatch.StartNew();"), "using System.Diagnostics;"],
  [`${inForm("new Fish();")} namespace Pond { class Fish { } }`, "using Pond;"],
  [inForm("score++\u200b;"), "invisible character"],
  [inForm("int a; Add(ref a);", "void Add(ref int n) { }"), 'with "ref"'],
  [
    inForm(
      "int a; if (score > 0) a = 1; Add(ref a);",
      "void Add(ref int n) { }",
    ),
    'with "ref"',
  ],
  [inFish("void Get(out int n) { }"), "before this method ends"],
  [
    inFish("void Get(bool b, out string s) { if (b) s = null; }"),
    "method ends",
  ],
  [
    inFish(
      "bool Get(bool b, out int n) { if (b) return false; n = 1; return true; }",
    ),
    'before this "return"',
  ],
  [inFish("void Get(out int n) { try { n = 1; } catch { } }"), "method ends"],
  [
    inFish(
      "void Get(bool b, out int n) { if (b) return; try { } finally { n = 1; } }",
    ),
    'before this "return"',
  ],
  [inFish("void Get(out decimal sum) { sum += 1; }"), "has no value until"],
  [inFish("void Get(out int[] xs) { xs[0] = 1; }"), "has no value until"],
  [
    inFish("void Get(out int n) { Add(ref n); } void Add(ref int n) { }"),
    'with "ref"',
  ],
];

export const JAVA_GAPS = [
  [inSetup("loadPixels();"), "loadPixels"],
  [inSetup("size(100, 100, P3D);"), "3D"],
  [inSetup('PShape fish = loadShape("fish.obj");'), "this kind of file"],
  [inSetup('loadShape("fish.svg").getChildCount();'), "parts of a shape"],
  [inSetup('"a".codePoints();'), "String.codePoints"],
  [inSetup("new java.io.StringWriter();"), "java.io"],
  [
    inSetup("new Runnable() { int n; public void run() { } }.run();"),
    "anonymous class",
  ],
  [inSetup('try { loadBytes("a"); } catch (Exception e) { }'), "loadBytes"],
  [inSetup('"a".matches("(?i)a");'), "regular expression"],
];

export const CSHARP_GAPS = [
  [inForm("label.DrawToBitmap(null, Bounds);"), "Label.DrawToBitmap"],
  [inForm("AutoScrollOffset = Point.Empty;"), "AutoScrollOffset"],
  [inForm("score = (int)Activator.CreateInstance<long>();"), "Activator"],
  [inForm("score = new Lazy<int>(() => 1).Value;"), "Lazy"],
  [inForm("score = Math.Max(val1: 1, val2: 2);"), "named arguments"],
  [inForm("Controls.Add(new WebBrowser());"), "WebBrowser"],
  [inForm("new System.Data.SqlClient.SqlConnection().Open();"), "System.Data"],
  [inForm("Text = label + null;"), "+ on"],
  [
    inForm(
      "new int[1].Max(n => { if (n > 0) return 1; return 1.5; });",
    ).replace("using System;", "using System; using System.Linq;"),
    "several types",
  ],
  [inForm("Func<Control> make = new Func<Label>(() => label);"), "used as"],
  [inForm("dynamic any = 1;"), "dynamic"],
  [inForm("Console.ReadLine();"), "Console.ReadLine"],
  [
    inProgram(
      "class Fish { public Fish() { Fins(); } System.Collections.IEnumerable Fins() { for (int i = 0; i < 2; i++) yield return i; } }",
    ),
    "yield",
  ],
  [inForm("Array all = new int[1];"), "used as an Array"],
  [
    `using System.Collections; ${inForm("IList items = null; items.Add(1);")}`,
    "IList",
  ],
  [inForm("switch (1) { case 1: goto default; default: break; }"), "goto"],
  [inForm('MessageBox.Show("", "", 0, 0, 0, 0, false);'), "Show with"],
];

/** Code that looks like one of the mistakes, but is valid. */
export const JAVA_NEAR_MISSES = [
  inSetup("int a; if (score > 0 && (a = 1) > 0) score = a;"),
  inSetup("int a; if (!(score > 0 && (a = 1) > 0)) return; score = a;"),
  inSetup("int a; while (true) { a = 1; break; } score = a;"),
  inSetup(
    "int a; switch (score) { case 0: score++; default: a = 1; } score = a;",
  ),
  inSetup("int a; for (;;) try { break; } finally { a = 1; } score = a;"),
  inSetup(
    "",
    "int a = B + b(); static int B = 1; int b = 2; int b() { return b; }",
  ),
  inSetup("for (int i = 0; i < 2; i++) { } int i = 2;"),
  inSetup("println(toString().length() + hashCode());"),
  inSetup("if (true) return; score++;"),
  inSetup("sco\u200bre\u200b++;"),
  inSetup(
    "final boolean on = false; while (on && score > 0) score++; score++;",
  ),
  inSetup(
    "switch (score) { case 0 -> { return; } default -> score++; } score++;",
  ),
  inSetup("do { if (score > 0) continue; break; } while (true); score++;"),
  inSetup("new Fish().x++;", "class Fish { private int x; }"),
  inSketch("static int n; static void a() { n++; } static void b() { a(); }"),
  inSketch("int n; static int twice(int n) { return max(n, int(2 * PI)); }"),
  inSketch("int n; static int n() { return 1; } static int m = n();"),
  inSketch("void a() { } static void a(int n) { } static void b() { a(1); }"),
  inSketch(
    "int n; static class A { int n, width; } static class B extends A { int m = n + width; }",
  ),
  inSketch("int n; class A { class B { float m = n + random(width); } }"),
  inSketch("static void show(PApplet p) { p.rect(0, 0, p.width, 1); }"),
  inSketch(
    "int B; enum A { B; int m() { switch (this) { case B: return 1; } return 0; } }",
  ),
  inSketch("static int random() { return 4; } static int n = random();"),
];

export const CSHARP_NEAR_MISSES = [
  inForm(
    "int[][] rows = new int[2][]; score = new int[] { 1, 2 }[1] + (new int[2])[1];",
  ),
  inForm("int a; if (score > 0) a = 1; else a = 2; score = a;"),
  inForm('int a; int.TryParse("1", out a); score = a;'),
  inForm(
    "int a, b; if (int.TryParse(Text, out a) && int.TryParse(Text, out b)) score = a + b;",
  ),
  inForm("int a; for (; score < 2; score += a) a = 1;"),
  inForm("int a; do { a = 1; } while (a < 1);"),
  inForm(
    "int a; if (false) score = a; Enabled = true || a > 0; return; score = a;",
  ),
  inForm("Point a; a = Location; Location = a;"),
  inForm("Pair a; a.x = 1; score = a.x;", "struct Pair { public int x; }"),
  inForm("int a, b; a = b = 1; score = a + b;"),
  inForm(
    "int a; switch (score) { case 0: a = 1; break; default: a = 2; break; } score = a;",
  ),
  inForm("int a; try { a = 1; } catch { return; } score = a;"),
  inForm(
    "new Fish().Swim(this);",
    "class Fish { public void Swim(Game game) { game.score++; } }",
  ),
  inForm(
    "new Pike().Swim();",
    "class Fish { protected int x; } class Pike : Fish { internal void Swim() { x++; } }",
  ),
  inForm(
    "new Fish().Swim(1);",
    "class Fish { void Swim(int n) { } public void Swim(long n) { Swim(0); } }",
  ),
  inForm("int @base = 2, value = @base, from = value; score = from;"),
  inForm(
    "",
    "static int n = 2; const int K = 1; Size size = Size.Empty; int m = n + K; Func<int, int> twice = score => 2 * score;",
  ),
  inForm(
    "{ int i = 0; } { int i = 1; } foreach (char c in Text) { } foreach (char c in Text) { }",
  ),
  inForm(
    "fish fish = new fish(); fish.count++;",
    "class fish { public static int count; }",
  ),
  inForm("Died += Hide; Died(); Died = null;", "event Action Died;"),
  inForm(
    "int a; Get(out a); Add(ref a); Add(ref score);",
    "void Get(out int n) { n = 1; } void Add(ref int n) { n++; }",
  ),
  inForm(
    "Pair a; a.x = 1; Use(ref a);",
    "struct Pair { public int x; } void Use(ref Pair p) { }",
  ),
  inFish("bool Get(out int n) { return int.TryParse(null, out n); }"),
  inFish("void Get(out int n) => n = 1; void Fail(out int n) => throw null;"),
  inFish("void Get(out int n) { try { return; } finally { n = 1; } }"),
  inFish(
    "void Get(out int n) { try { n = 1; } catch (System.Exception) { throw; } }",
  ),
  inFish(
    "void Get(out int n) { while (true) if (int.TryParse(null, out n)) return; }",
  ),
  inFish(
    "void Get(int k, out int n) { switch (k) { case 0: n = 1; break; default: throw null; } }",
  ),
  inFish("void Get(out int n) { n = System.Console.Read(); }"),
  inFish(
    "void Get(out int n) { System.Func<int> one = () => { return 1; }; n = one(); }",
  ),
  inFish("void Get(out int a, out int b) { (a, b) = (1, 2); }"),
  inFish("string Get(out int n) { string s = nameof(n); n = 1; return s; }"),
  inFish("struct Pair { public int x; } void Get(out Pair p) { p.x = 1; }"),
  inFish(
    "public Fish() { } Fish(out int n) { n = 1; } Fish(int k, out int n) : this(out n) { }",
  ),
];
