using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static void List<T>(IEnumerable<T> items) { Say(string.Join(" ", items)); }

  static void Main() {
    var dice = new Random(42);
    Say(dice.Next() + " " + dice.Next(100) + " " + dice.Next(-5, 5) + " " + dice.NextDouble()); // expect: 1434747710 14 -4 0.522764276025241
    dice = new Random(-2000000000);
    for (int i = 0; i < 200; i++) dice.Next();
    Say(dice.Next()); // expect: 854393804

    var numbers = new List<int> { 1, 2, 3, 4 };
    int limit = 2, calls = 0;
    var large = numbers.Where(n => { calls++; return n > limit; });
    limit = 1;
    numbers.Add(5);
    Say(calls + " " + large.First() + " " + calls + " " + large.Count() + " " + calls); // expect: 0 2 2 4 7
    try { foreach (int n in large) numbers.Remove(n); } catch (InvalidOperationException) { Say("changed"); } // expect: changed
    foreach (int n in numbers.OrderBy(n => -n)) if (n == 4) numbers.Remove(n);
    foreach (int n in large.ToList()) numbers.Add(n);
    List(numbers); // expect: 1 3 5 3 5
    List(Enumerable.Range(1, int.MaxValue).Select(n => n * n).Skip(1).Take(3)); // expect: 4 9 16
    var words = new[] { "pear", "fig", "plum", "apple", "fig" };
    List(words.OrderBy(w => w.Length).ThenByDescending(w => w)); // expect: fig fig plum pear apple
    List(words.Distinct().Select((w, i) => i + w)); // expect: 0pear 1fig 2plum 3apple
    List(words.Except(new[] { "fig" }).Union(new[] { "kiwi" }).Intersect(words).Reverse()); // expect: apple plum pear
    List(words.GroupBy(w => w.Length).Select(g => g.Key + ":" + g.Count())); // expect: 4:2 3:2 5:1
    Say(string.Join(" ", words.TakeWhile(w => w != "plum").SelectMany(w => w.ToCharArray()).SkipWhile(c => c != 'r'))); // expect: r f i g
    Say(words.Single(w => w[0] == 'a') + words.Distinct().ToDictionary(w => w, w => w.Length)["plum"]); // expect: apple4
    Say(words.OrderBy(w => Guid.NewGuid()).ToList().Count); // expect: 5

    var ages = new Dictionary<string, int> { { "a", 1 }, { "b", 2 }, { "c", 3 } };
    var names = ages.Keys;
    ages.Remove("a");
    ages["d"] = 4;
    List(names); // expect: d b c
    try { foreach (string name in names) ages[name + "!"] = 0; } catch (InvalidOperationException) { Say("changed"); } // expect: changed
  }
}
