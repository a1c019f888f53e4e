using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

class Program {
  static void Show<T>(IEnumerable<T> items) => Console.WriteLine(items.Count() + " items");

  static void Main() {
    int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
    grid[1, 0] *= 10;
    foreach (int cell in grid) Console.Write(cell);
    Console.WriteLine(" " + grid.GetLength(1) + grid.Length); // expect: 1234056 36
    var rows = new int[2][];
    rows[1] = new int[] { 3, 1, 2 };
    Array.Sort(rows[1]);
    Array.Resize(ref rows[1], 4);
    Console.WriteLine(string.Join("", rows[1]) + (rows[0] == null)); // expect: 1230True

    var numbers = new List<int> { 5, 3, 8 };
    numbers.AddRange(new[] { 1, 3 });
    numbers.Remove(3);
    numbers.Sort((a, b) => b - a);
    Console.WriteLine(string.Join(",", numbers) + " " + numbers.Find(n => n < 4) + numbers.IndexOf(9)); // expect: 8,5,3,1 3-1
    Console.WriteLine(numbers.Where(n => n > 1).Select(n => n / 2.0).Sum() + " " + numbers.Average()); // expect: 8 4.25
    Console.WriteLine(numbers.OrderBy(n => n % 4).First() + " " + numbers.Max() + numbers.Any(n => n > 8)); // expect: 8 8False
    Show(numbers.Skip(1).ToArray()); // expect: 3 items
    try {
      foreach (int n in numbers) numbers.Remove(n);
    } catch (InvalidOperationException) {
      Console.WriteLine("changed " + numbers.Count); // expect: changed 3
    }
    try {
      numbers[3] = 0;
    } catch (ArgumentOutOfRangeException) {
      Console.WriteLine("out of range"); // expect: out of range
    }

    var scores = new Dictionary<string, int> { { "pike", 1 } };
    scores["eel"] = 2;
    scores["pike"]++;
    foreach (var pair in scores) Console.Write(pair.Key + pair.Value);
    Console.WriteLine(" " + scores.TryGetValue("cod", out var found) + found + scores.Keys.Count); // expect: pike2eel2 False02
    var stack = new Stack<char>();
    var queue = new Queue<char>();
    foreach (char c in "abc") { stack.Push(c); queue.Enqueue(c); }
    Console.WriteLine("" + stack.Pop() + queue.Dequeue() + string.Concat(stack)); // expect: caba
    var seen = new HashSet<int> { 1 };
    Console.WriteLine(seen.Add(1) + " " + seen.Add(2)); // expect: False True

    string text = " Hello, world ";
    Console.WriteLine(text.Trim().Substring(7, 3).ToUpper() + text[1] + text.IndexOf('o')); // expect: WORH5
    Console.WriteLine(text.Split(' ').Length + "7".PadLeft(3, '0') + "b".CompareTo("A")); // expect: 40071
    Console.WriteLine(("ab" == "a" + 'b') + " " + "AB".Equals("ab", StringComparison.OrdinalIgnoreCase)); // expect: True True
    Console.WriteLine(new StringBuilder("a").Append(1.5).Append(true).Insert(0, '>') + @" \n""q"""); // expect: >a1.5True \n"q"
  }
}
