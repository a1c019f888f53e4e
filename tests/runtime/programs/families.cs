using System;
using System.Collections;
using System.Collections.Generic;
using System.Drawing;
using System.Drawing.Drawing2D;
using System.IO;
using System.Linq;

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static string Outcome(Action action) {
    try { action(); return "fine"; } catch (Exception e) { return e.GetType().Name; }
  }

  static void Main() {
    var table = new Hashtable { { "a", 1 }, { 2, "b" } };
    table["a"] = (int)table["a"] + 1;
    table.Remove(2);
    foreach (DictionaryEntry entry in table) Say(entry.Key + "=" + entry.Value + " " + (table["z"] == null)); // expect: a=2 True
    var plain = new SortedList { { "y", 1 }, { "x", 2 } };
    var line = new Queue(); line.Enqueue(1); line.Enqueue("two");
    var pile = new Stack<int>(new[] { 1, 2, 3 });
    Say(plain.GetKey(0) + " " + line.Dequeue() + line.Peek() + " " + pile.Pop() + pile.Contains(1) + " " + Outcome(() => new Stack().Pop())); // expect: x 1two 3True InvalidOperationException
    IDictionary<string, int> scores = new SortedDictionary<string, int> { { "bo", 2 }, { "Al", 9 }, { "cy", 4 } };
    foreach (var pair in scores) Say(pair.ToString()); // expect: [Al, 9]
    // expect: [bo, 2]
    // expect: [cy, 4]
    var byScore = new SortedList<int, string> { { 5, "five" }, { 1, "one" } };
    Say(byScore.Values[0] + byScore.IndexOfKey(5) + new Dictionary<string, int>(scores)["cy"]); // expect: one14
    var set = new SortedSet<int> { 5, 1, 9, 7 };
    set.UnionWith(new[] { 3 }); set.ExceptWith(new[] { 9 }); set.IntersectWith(new[] { 1, 3, 7, 8 });
    Say(string.Join(",", set) + " " + set.Max + " " + set.IsSubsetOf(Enumerable.Range(0, 8)) + " " + set.RemoveWhere(n => n > 2)); // expect: 1,3,7 7 True 2
    var snake = new LinkedList<int>(new[] { 2, 4 });
    snake.AddFirst(1); snake.AddAfter(snake.Find(2), 3); snake.RemoveLast();
    Say(string.Join(",", snake) + " " + snake.Last.Previous.Value + " " + (snake.Last.Next == null) + " " + snake.Remove(7)); // expect: 1,2,3 2 True False
    var list = new List<int> { 1, 3, 5 };
    IReadOnlyList<int> view = list;
    Say(list.BinarySearch(4) + " " + list.FindLast(n => n < 5) + " " + list.ConvertAll(n => n + "!")[view.Count - 1]); // expect: -3 3 5!
    var mixed = new ArrayList { 3, 1 };
    mixed.AddRange(new ArrayList { 2 }); mixed.Sort();
    Say(mixed[1] + " " + new[] { new DateTime(2020, 1, 1), new DateTime(2010, 1, 1) }.Min().Year); // expect: 2 2010

    var writer = File.CreateText("a.txt");
    writer.Write("{0} wins\n", 3); writer.Write(1.5); writer.Write("\r\n\nlast");
    writer.Close();
    Say(Outcome(() => writer.Write("late")) + " " + string.Join("|", File.ReadAllLines("a.txt"))); // expect: ObjectDisposedException 3 wins|1.5||last
    using (var reader = new StreamReader("a.txt")) Say((char)reader.Read() + reader.ReadLine() + reader.ReadToEnd().Length + reader.EndOfStream + (reader.ReadLine() == null)); // expect: 3 wins10TrueTrue
    File.WriteAllText("b.txt", "abcdef");
    using (var over = new StreamWriter(new FileStream("b.txt", FileMode.OpenOrCreate, FileAccess.Write))) over.Write("XY");
    using (var more = new StreamWriter("b.txt", true)) more.Write('!');
    Say(File.ReadAllText("b.txt")); // expect: XYcdef!
    File.Delete("b.txt");
    Say(File.Exists("b.txt") + " " + Outcome(() => File.OpenText("b.txt")) + " " + Path.GetExtension("a.b.txt")); // expect: False FileNotFoundException .txt

    var path = new GraphicsPath();
    path.AddEllipse(0, 0, 40, 40);
    path.AddLine(100, 0, 140, 0); path.AddLine(140, 0, 100, 30); path.CloseFigure();
    Say(path.GetBounds() + " " + path.IsVisible(20, 20) + path.IsVisible(2, 2) + path.IsVisible(new Point(110, 10)) + path.IsVisible(135, 25)); // expect: {X=0,Y=0,Width=140,Height=40} TrueFalseTrueFalse
    var g = Graphics.FromImage(new Bitmap(1, 1));
    foreach (int corner in new[] { 3, 15 }) {
      var hit = new Region(path);
      hit.Intersect(new Rectangle(0, 0, corner, corner));
      Say(hit.IsEmpty(g)); // expect: True
    // expect: False
    }
    var ring = new Region(new Rectangle(0, 0, 30, 30));
    ring.Exclude(new Rectangle(10, 10, 10, 10)); ring.Translate(100, 0);
    Say(ring.IsVisible(105, 5) + " " + ring.IsVisible(115, 15) + " " + ring.IsVisible(new Rectangle(90, 0, 15, 5))); // expect: True False True
  }
}
