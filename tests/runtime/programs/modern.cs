// This needs .NET 6, so Mono can't confirm it.
List<string> names = ["pike", "eel"];
Dictionary<string, Point> places = new() { ["pike"] = new(1, 2) };
int total = 0;

Add(3);
Console.WriteLine(total + " " + places["pike"].Y); // expect: 6 2
Console.WriteLine(Describe(7) + Describe(-1) + Describe("x") + Describe(null)); // expect: smallother1none
Console.WriteLine("{0} {1}", total < total, total > total); // expect: False False
(names[0], names[1]) = (names[1], names[0]);
(total, names[1]) = (0, names[1] + total);
Console.WriteLine(total + names[1]); // expect: 0pike6
Console.WriteLine((total is > 5 or 0 && total is not 1 || total < 0) + "" + (total is 1 + 2 == false)); // expect: TrueTrue
string? missing = null;
missing ??= names[0];
Console.WriteLine(missing!); // expect: eel
var (first, _) = (names[0][1..^1], 2);
(int count, string last) = (names.Count, names[^1]);
foreach (var (name, place) in places) Console.WriteLine(first + count + last[..2] + name + place.X); // expect: e2pipike1
Console.WriteLine(names.MaxBy(name => name.Length)); // expect: pike6

var clock = System.Diagnostics.Stopwatch.StartNew();
Task<int> slow = Later(100), quick = Later(10);
Console.WriteLine("started"); // expect: started
Console.WriteLine(await slow + await quick + " after " + clock.ElapsedMilliseconds);
// expect: woke 10
// expect: woke 100
// expect: 110 after 100
Action<int> adding = Add;
adding(1);
Func<Task<int>> soon = async () => { await Task.Delay(1); return total; };
int[] both = await Task.WhenAll(Task.Run(soon), Task.Run(() => names.Count));
await Task.Run(async () => { await Task.Delay(1); total = both.Sum(); });
Console.WriteLine(total + " " + names.Average(name => 0.5f)); // expect: 3 0.5

void Add(int count) {
  total += count;
  if (count > 1) Add(count - 1);
}

static string Describe(object? value) => value switch {
  int n when n is > 0 and < 10 => "small",
  string text => text.Length.ToString(),
  null => "none",
  _ => "other",
};

static async Task<int> Later(int milliseconds) {
  await Task.Delay(milliseconds);
  Console.WriteLine("woke " + milliseconds);
  return milliseconds;
}
