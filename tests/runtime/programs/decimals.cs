using System;
using System.Collections.Generic;
using System.Linq;

class Item {
  public decimal Price { get; set; }
  public int Count;
}

class Program {
  enum Size { Small, Large }
  const decimal Twice = Rate * 2;
  const decimal Rate = 0.075m, Fee = 5;
  static decimal total;

  static decimal WithTax(decimal amount, decimal rate = Rate) => amount * (1 + rate);

  static void Main() {
    Console.WriteLine(total + " " + Twice + " " + Fee + " " + WithTax(20)); // expect: 0 0.150 5 21.500
    Console.WriteLine((0.1m + 0.2m == 0.3m) + " " + (1.0m == 1.00m) + " " + 1.10m * 3 + " " + 10m / 4 + " " + 1m / 3); // expect: True True 3.30 2.5 0.3333333333333333333333333333
    total += 2.50m;
    total++;
    total *= 2;
    Console.WriteLine($"{total} {total:C} {-total:N1} {total,8:F3} {1234567.891m:#,##0.00} {total:G0}".Replace("¤", "$")); // expect: 7.00 $7.00 -7.0    7.000 1,234,567.89 7
    Console.WriteLine(Math.Round(2.345m, 2) + " " + Math.Round(2.345m, 2, MidpointRounding.AwayFromZero) + " " + Math.Round(2.5m) + " " + Math.Floor(-total / 2)); // expect: 2.34 2.35 2 -4
    float tenth = 0.1f;
    Console.WriteLine((int)-7.9m + " " + Convert.ToInt32(7.5m) + " " + (double)total / 3 + " " + (decimal)tenth + " " + Convert.ToDecimal(1.0 / 3) + " " + (decimal)Size.Large); // expect: -7 8 2.33333333333333 0.1 0.333333333333333 1
    Console.WriteLine(decimal.Parse(" 1,200.50 ") + " " + Convert.ToDecimal("-.5") + " " + decimal.TryParse("$3", out total) + total + decimal.TryParse("1e3", out total)); // expect: 1200.50 -0.5 False0False
    Console.WriteLine(new decimal(new int[] { 25, 0, 0, 65536 }) + " " + new decimal(new int[] { 5, 0, 0, -2147483648 }) + " " + decimal.MaxValue + " " + 1.5e2m + " " + 15e-3m); // expect: 2.5 -5 79228162514264337593543950335 150 0.015

    var items = new List<Item> { new Item { Price = 9.99m, Count = 1 }, new Item { Price = 0.5m, Count = 2 }, new Item() };
    Console.WriteLine(items.Sum(item => item.Price * item.Count) + " " + items.Average(item => item.Price) + " " + items.Max(item => item.Price)); // expect: 10.99 3.4966666666666666666666666667 9.99
    int count = items.Sum(item => item.Count);
    double mean = items.Average(item => item.Count);
    decimal[] prices = { 3, 1.00000000000000000002m, 1.00000000000000000001m, count };
    Array.Sort(prices);
    Console.WriteLine(string.Join(" ", prices) + " " + prices.Sum() + " " + prices.Contains(3.0m) + " " + mean); // expect: 1.00000000000000000001 1.00000000000000000002 3 3 8.00000000000000000003 True 1
    var names = new Dictionary<decimal, string> { { 1.5m, "small" } };
    object boxed = 1.50m;
    decimal? none = null;
    Console.WriteLine(names[(decimal)boxed] + " " + (boxed is decimal) + " " + (none ?? 4) + " " + (count > 1 ? 1 : 2.5m) + " " + Math.Max(count, 2.5m)); // expect: small True 4 1 3

    try { total = Fee / total; } catch (DivideByZeroException e) { Console.WriteLine(e.Message); } // expect: Attempted to divide by zero.
    try { total = decimal.MaxValue; total++; } catch (OverflowException e) { Console.WriteLine(e.Message); } // expect: Value was either too large or too small for a Decimal.
    try { count = (int)total; } catch (OverflowException e) { Console.WriteLine(e.Message); } // expect: Value was either too large or too small for an Int32.
    try { decimal.Parse("ten"); } catch (FormatException) { Console.WriteLine("no number"); } // expect: no number
    try { total.ToString("D"); } catch (FormatException) { Console.WriteLine("no format"); } // expect: no format
  }
}
