using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static string Fits(string pattern, params string[] texts) {
    return string.Concat(texts.Select(text => Regex.IsMatch(text, pattern) ? "y" : "n"));
  }
  static string Read(NumberStyles style, params string[] texts) {
    double number;
    return string.Join("|", texts.Select(text => double.TryParse(text, style, CultureInfo.InvariantCulture, out number) ? "" + number : "no"));
  }

  static void Main() {
    Say(Fits(@"^[\w-\.]+@([\w-]+\.)+[\w-]{2,4}$", "a.b@c.de", "é@x.y.org", "a@b", "a b@c.de")); // expect: yynn
    Say(Fits(@"^\(?\d{3}\)?[- ]?\d{4}$", "(555) 1234", "5551234\n", "555-123")); // expect: yyn
    Say(Fits(@"^(?=.*\d)(?!.*\s).{4,}$", "abc1", "abcd", "a 123") + Fits(@"\bcat\b|[^\W\d]{5}", "a cat.", "cats", "tiger")); // expect: ynnyny
    Say(Fits(@"^-?[0-9]*(?:\.[0-9]+)?$", "", "-1.5", "1.", "--1") + Fits(@"[+\-*/]|^(a*)*$", "2*3", "aaa", "23")); // expect: yynnyyn
    var date = new Regex(@"(?<day>\d+)/(\d+)(x)?", RegexOptions.IgnoreCase).Match("on 3/14!");
    Say(date.Index + " " + date + " " + date.Groups["day"].Value + " " + date.Groups[1] + " " + date.Groups[2].Success); // expect: 3 3/14 3 14 False
    Say(Regex.Replace("a1 b22", @"([a-z])(\d+)", "$2$1$$") + " " + Regex.Replace("abc", "x*", "-") + " " + Regex.Match("<a><b>", "<.+?>")); // expect: 1a$ 22b$ -a-b-c- <a>
    Say(Regex.Replace("a1b22", @"\d+", found => "" + found.Length)); // expect: a1b2
    Say(string.Join("|", Regex.Split("A. B? c d", @"(?<=[.?])\s+")) + Fits("(?<!a)b", "ab", "cb")); // expect: A.|B?|c dny
    Say(string.Join("|", Regex.Split("1+2-3", @"([+-])")) + " " + Regex.Matches("one two", @"\w+")[1].Value); // expect: 1|+|2|-|3 two

    Say(Read(NumberStyles.Any, "1,234.5", " -2 ", "1e2", "x", "")); // expect: 1234.5|-2|100|no|no
    Say(Read(NumberStyles.Float, "1,234.5", "-2.5") + " " + Read(NumberStyles.AllowDecimalPoint, "-1", " 1", "1.5")); // expect: no|-2.5 no|no|1.5
    var american = new CultureInfo("en-US");
    Say(decimal.Parse("$1,200.50", NumberStyles.Currency, american) + " " + string.Format(american, "{0:N1}", 1234.56)); // expect: 1200.50 1,234.6
    System.Threading.Thread.CurrentThread.CurrentCulture = american;
    var german = new CultureInfo("de-DE");
    Say(1234.5.ToString("N2", german) + " " + 3m.ToString("C", german) + " " + double.Parse("1.000,5", german) + string.Format(german, " {0} {1}", 0.5, "a.b")); // expect: 1.234,50 3,00 € 1000.5 0,5 a.b
    Say(american.TextInfo.ToTitleCase("the BIG bad wOLF") + american.NumberFormat.NumberDecimalSeparator); // expect: The BIG Bad Wolf.
  }
}
