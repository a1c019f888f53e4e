using System;

class Program {
  const int Half = Size / 2, Size = 9;

  static void Show(object a, object b) => Console.WriteLine(a + " " + b);

  static void Main() {
    Show(7 / 2, -7 % 3); // expect: 3 -1
    Show(7 / 2.0, Half); // expect: 3.5 4
    int most = int.MaxValue;
    Show(most + 1, most + 1L); // expect: -2147483648 2147483648
    Show(0.1 + 0.2, 1f / 3); // expect: 0.3 0.3333333
    Show(1.0 / 3, 1e15); // expect: 0.333333333333333 1E+15
    Show(0.00001, 0.1f + 0.2); // expect: 1E-05 0.300000001490116
    double big = 3.99;
    Show((int)big, (int)-big); // expect: 3 -3
    byte small = 250;
    small += 10;
    short wide = 5;
    wide *= 2;
    Show(small, wide); // expect: 4 10
    uint count = 0;
    count--;
    Show(count, count / 2 + -1); // expect: 4294967295 2147483646

    int a = 6, b = 4;
    Show(a * b, (a) - b * (b) + 1); // expect: 24 -9
    char letter = 'a';
    Show(letter + 1, (char)(letter + 1)); // expect: 98 b
    Show(1 + 2 + "x" + 1 + 2, null + "y"); // expect: 3x12 y

    double tie = double.Parse("2.5");
    Show(Math.Round(tie), Math.Round(tie + 1)); // expect: 2 4
    Show(Math.Round(2.5, MidpointRounding.AwayFromZero), Math.Round(1.2345, 2)); // expect: 3 1.23
    Show(Math.Max(1, 2.5), Math.Abs(-3) / 2); // expect: 2.5 1
    Show(Convert.ToInt32(2.5), Convert.ToInt32("42") + int.Parse(" -2 ")); // expect: 2 40
    Show(int.TryParse("4x", out int parsed), parsed); // expect: False 0
    Show(double.Parse("1,234.5"), Convert.ToString(5, 2)); // expect: 1234.5 101

    Show(2.675.ToString("F2"), 1234567.891.ToString("N1")); // expect: 2.68 1,234,567.9
    Show(7.ToString("D3"), 255.ToString("X4")); // expect: 007 00FF
    Show(0.5.ToString("0.00"), 0.5.ToString("#.##")); // expect: 0.50 .5
    Show(0.256.ToString("0.0%"), 12345.678.ToString("E2")); // expect: 25.6% 1.23E+004
    Console.WriteLine($"{a,3}|{b,-3}|{big:F1}|{{{a > b}}}"); // expect:   6|4  |4.0|{True}
    Console.WriteLine("{0} of {1:00}", a, b); // expect: 6 of 04

    int? maybe = null;
    Show(maybe.HasValue, maybe ?? 5); // expect: False 5
    maybe = 3;
    Show(maybe.Value, maybe == 3); // expect: 3 True

    TimeSpan span = new DateTime(2024, 3, 1) - new DateTime(2024, 2, 28, 23, 58, 30);
    Show(span, span.TotalMinutes); // expect: 1.00:01:30 1441.5
    Show(span.ToString(@"mm\:ss"), new DateTime(2024, 2, 29).AddDays(1).ToString("ddd d MMM yyyy")); // expect: 01:30 Fri 1 Mar 2024
  }
}
