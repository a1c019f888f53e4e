using System;
using System.Collections.Generic;
using System.Linq;

class Card : IEquatable<Card>, ICloneable {
  public int Rank;
  public bool Equals(Card other) { return Rank == other.Rank; }
  public object Clone() { return MemberwiseClone(); }
}
class HighFirst : IComparer<int> { public int Compare(int a, int b) { return b - a; } }
class Hand : List<int> { public int Total() { return this.Sum(); } }

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static (int low, int high) Ends(int[] all) { return (all.Min(), all.Max()); }

  static IEnumerable<double> Halves(int from) {
    for (int n = from; ; n++) {
      if (n > 9) yield break;
      Console.Write(n);
      yield return n / 2;
    }
  }

  static void Main() {
    var ends = Ends(new[] { 4, 9, 2 });
    var kept = ends;
    ends.low++;
    Say(ends + " " + kept.low + " " + ends.Item2); // expect: (3, 9) 2 9
    int low, high;
    (low, high) = Ends(new[] { 1, 5 });
    var spots = new List<(double x, string name)> { (1, "a"), (high, "b") };
    Say(spots[1].x / 2 + " " + low + " " + spots.Contains((1, "a"))); // expect: 2.5 1 True
    var seen = new HashSet<(int, int)> { (1, 2), (1, 2), (2, 1) };
    Say(seen.Count + " " + (new (int, bool)[1])[0]); // expect: 2 (0, False)
    var old = Tuple.Create("k", 1.5);
    Say(old + " " + old.Equals(new Tuple<string, double>("k", 1.5)) + " " + old.Item1); // expect: (k, 1.5) True k
    var row = new { Name = "Ada", old.Item2, low };
    Say(row + " " + row.Name.Length); // expect: { Name = Ada, Item2 = 1.5, low = 1 } 3

    int[] marks = { 3, 8, 5, 8, 1 };
    Say(string.Join(",", from m in marks where m > 1 orderby m % 2, m descending select m * 10)); // expect: 80,80,50,30
    Say(string.Join(",", from m in marks group m by m % 2 into g select g.Key + ":" + g.Count())); // expect: 1:3,0:2
    Say(new int[,] { { 1, 2 }, { 3, 4 } }.Cast<int>().Sum() + " " + marks.Cast<object>().First()); // expect: 10 3
    Say(string.Join("", marks.Where((m, i) => i % 2 == 0).Prepend(0).SkipLast(1)) + marks.TakeLast(2).First() + marks.ElementAtOrDefault(9)); // expect: 03580

    int? some = 3, none = null;
    double? half = some / 2.0;
    Say(half + "|" + (none + 1) + "|" + (some > 2) + (none < 2) + (none != 1.5) + none.GetValueOrDefault()); // expect: 1.5||TrueFalseTrue0
    some++;
    Say((int?) half + " " + some); // expect: 1 4

    Say(" " + Halves(3).Take(2).Sum() + " " + Halves(8).Count()); // expect: 3489 3 2

    int tries = 0;
  again:
    for (int i = 0; ; i++) {
      if (++tries < 3) goto again;
      if (i == 1) goto done;
    }
  done:
    Say(tries); // expect: 4

    var hand = new Hand { 2, 9, 4 };
    hand.Sort(new HighFirst());
    hand.Reverse(1, 2);
    ICollection<int> any = hand;
    Say(string.Join("", hand) + " " + hand.Total() + " " + any.Count); // expect: 924 15 3
    var card = new Card { Rank = 7 };
    Say(new List<Card> { card }.Contains((Card) card.Clone())); // expect: True
    var board = new int[,] { { 1, 2 }, { 3, 4 } };
    Array.Clear(board, 0, 3);
    Say(board[1, 0] + " " + board[1, 1]); // expect: 0 4
    Say("banana".IndexOf('a', 2, 2) + " " + "banana".LastIndexOf("an", 3) + " " + new string("banana".ToCharArray(1, 4), 1, 2)); // expect: 3 1 na
  }
}
