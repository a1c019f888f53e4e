using System;
using System.Globalization;
using System.Numerics;

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static string Outcome(Action action) {
    try { action(); return "fine"; } catch (Exception e) { return e.GetType().Name; }
  }
  static string Each(string style, params double[] numbers) {
    return string.Join("|", Array.ConvertAll(numbers, number => number.ToString(style)));
  }

  static void Main() {
    ulong product = 1;
    for (ulong i = 1; i <= 21; i++) product *= i;
    Say(product + " " + product / 7 + " " + product % 1000 + " " + (product >> 60) + " " + (long)product + " " + (int)product); // expect: 14197454024290336768 2028207717755762395 768 12 -4249290049419214848 -1195114496
    ulong none = 0; none--;
    Say(none + " " + (none == ulong.MaxValue) + " " + (double)none + " " + none.ToString("X") + " " + none.ToString("N0")); // expect: 18446744073709551615 True 1.84467440737096E+19 FFFFFFFFFFFFFFFF 18,446,744,073,709,551,615
    int minus = -1; uint small = 7;
    Say((ulong)minus + " " + (small + 3UL) + " " + (ulong)1e19 + " " + 18446744073709551615 + " " + Math.Max(product, 5)); // expect: 18446744073709551615 10 10000000000000000000 18446744073709551615 14197454024290336768
    Say(ulong.Parse("12") + Convert.ToUInt64(2.5) + " " + Outcome(() => ulong.Parse("-1")) + " " + (decimal)product + " " + new[] { 4, 5 }[1UL]); // expect: 14 OverflowException 14197454024290336768 5
    BigInteger big = 1;
    for (int i = 1; i <= 25; i++) big *= i;
    Say(big + " " + big % 1000003 + " " + (big > 5) + (big == BigInteger.One) + " " + (int)(big / big) + " " + Outcome(() => minus = (int)big)); // expect: 15511210043330985984000000 630614 TrueFalse 1 OverflowException
    big = BigInteger.Parse("-12"); big++;
    Say(BigInteger.Pow(big, 3) + " " + BigInteger.Abs(big) + $" {BigInteger.Pow(10, 6):N0}"); // expect: -1331 11 1,000,000
    Say(Each("$#,##0.00;($#,##0.00);none", 1234.5, -1234.5, 0, -0.001)); // expect: $1,234.50|($1,234.50)|none|none
    Say(Each("(###) ###-####", 5551234567, 1234, 125551234567)); // expect: (555) 123-4567|() -1234|(12555) 123-4567
    Say(Each("00:00", 5, 1234, -61) + " " + Each("0.0 'kg.'", 1.25, 0) + " " + Each(@"\#0", 3)); // expect: 00:05|12:34|-00:61 1.3 kg.|0.0 kg. #3
    Say(Each("0.##E+0", 1234.5, 0.00999, 0) + " " + Each("00.0e-00", 999.9, 0.05)); // expect: 1.23E+3|9.99E-3|0E+0 10.0e02|50.0e-03
    Say(Each("#,##0,", 1234567, 12) + " " + Each("0.0%", 0.1234, -2) + " " + Each("#.##", 0, 0.5, -0.001) + " " + Each(".00", 12.5, 0)); // expect: 1,235|0 12.3%|-200.0% |.5| 12.50|.00
    Say(Each("0,0", 5, 12345) + " " + Each("Rs 0.00 each", 12.5) + " " + Each("#;;zero", -3, 0)); // expect: 05|12,345 Rs 12.50 each -3|zero
    Say(int.Parse("fF", NumberStyles.HexNumber) + " " + int.Parse("FFFFFFFF", NumberStyles.HexNumber) + " " + Outcome(() => int.Parse("g", NumberStyles.HexNumber))); // expect: 255 -1 FormatException
    Say(1234.5.ToString("C", new CultureInfo("en-GB")) + " " + Math.IEEERemainder(7, 2) + " " + Math.BigMul(1 << 30, 8)); // expect: £1,234.50 -1 8589934592
    var day = new DateTime(2024, 2, 29, 13, 5, 9);
    Say(day.ToString("M") + "|" + day.ToString("s") + "|" + day.Date.ToOADate() + "|" + DateTime.FromOADate(2.5).ToString("u") + "|" + DateTime.MaxValue.Year); // expect: February 29|2024-02-29T13:05:09|45351|1900-01-01 12:00:00Z|9999
    Say(TimeSpan.Parse("1.02:03").ToString("c") + " " + TimeSpan.Parse("3").Days + " " + Outcome(() => TimeSpan.Parse("soon")) + " " + DateTime.Parse("March 4, 2025").Day); // expect: 1.02:03:00 3 FormatException 4
    var speed = new Vector2(3, 4); var place = speed; place.X = 1; place += speed * 2;
    Say(place + " " + speed.Length() + " " + Vector2.Normalize(speed) + " " + Vector2.Reflect(speed, Vector2.UnitY) + " " + (speed == new Vector2(3, 4))); // expect: <7, 12> 5 <0.6, 0.8> <3, -4> True
  }
}
