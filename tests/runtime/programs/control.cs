using System;
using System.Collections.Generic;

class Program {
  static int calls;

  static int Next() { return ++calls; }

  static void Swap(ref int a, ref int b) {
    int kept = a;
    a = b;
    b = kept;
  }

  static string Kind(int value) => "int";
  static string Kind(long value) => "long";
  static string Kind(double value) => "double";
  static string Kind(object value) => "object";
  static string Kind(params int[] values) => "many";
  static string Greet(string name = "you", int times = 1) => name + times;

  class Noisy : IDisposable {
    public void Dispose() { Console.WriteLine("disposed"); }
  }

  static void Main(string[] args) {
    Console.WriteLine(calls + Next() * 10 + calls); // expect: 11
    int[] counts = { 0, 0, 0, 9 };
    counts[Next()] += Next();
    Swap(ref counts[2], ref counts[3]);
    Swap(ref counts[0], ref calls);
    Console.WriteLine(string.Join(",", counts) + " " + calls); // expect: 3,0,9,3 0
    Console.WriteLine(Kind('c') + Kind(1u) + Kind(1f) + Kind("s") + Kind(1, 2)); // expect: intlongdoubleobjectmany
    Console.WriteLine(Greet() + Greet(times: 3) + Greet("me")); // expect: you1you3me1

    foreach (char c in "abcd") {
      switch (c) {
        case 'a':
        case 'b':
          Console.Write("early");
          break;
        case 'c':
          continue;
        default:
          Console.Write("late");
          break;
      }
      Console.Write(c);
    }
    Console.WriteLine(); // expect: earlyaearlyblated

    var actions = new List<Action>();
    for (int i = 0; i < 2; i++) actions.Add(() => Console.Write(i));
    foreach (int j in new[] { 5, 6 }) actions.Add(delegate { Console.Write(j); });
    actions.ForEach(action => action());
    Console.WriteLine(); // expect: 2256
    Func<int, Func<int, int>> adder = x => y => x + y;
    Console.WriteLine(adder(1)(2)); // expect: 3

    for (int i = 0; i < 4; i++) {
      try {
        if (i == 0) counts[4] = 1;
        if (i == 1) Console.WriteLine(1 / (i - 1));
        if (i == 2) int.Parse("two");
        object text = "text";
        calls = (int)text;
      } catch (FormatException e) when (i == 2) {
        Console.WriteLine(e.Message);
      } catch (Exception e) {
        Console.WriteLine(e.GetType().Name);
      } finally {
        Console.Write(i + ":");
      }
    }
    // expect: IndexOutOfRangeException
    // expect: 0:DivideByZeroException
    // expect: 1:Input string was not in a correct format.
    // expect: 2:InvalidCastException
    Console.WriteLine(); // expect: 3:

    try {
      using (new Noisy()) {
        try { throw new InvalidOperationException("inner"); } catch { throw; }
      }
    } catch (Exception e) {
      // expect: disposed
      Console.WriteLine(e.Message); // expect: inner
    }

    string nothing = null;
    Console.WriteLine((nothing?.Trim().Length ?? -1) + nameof(nothing)); // expect: -1nothing
    object thing = "pike";
    Console.WriteLine((thing is String && calls >= 0) + " " + (thing is Program || thing == null || calls < 0)); // expect: True False
    Console.WriteLine((thing is System.String ? 1 : 2) + " " + (thing is System.Int32 || thing is Program == false)); // expect: 1 True
    string fish = "eel";
    Console.WriteLine("<" + nothing?.Trim() + fish?.ToUpper().Trim() + (fish == nothing?.Trim())); // expect: <EELFalse
#if NEVER
    Console.WriteLine(left out);
#endif
  }
}
