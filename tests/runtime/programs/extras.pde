import java.text.*;
import java.util.*;

enum Mood { CALM, WILD }

String each(String pattern, double... numbers) {
  String all = "";
  for (double number : numbers) all += new DecimalFormat(pattern).format(number) + "|";
  return all;
}

void setup() {
  int[] speeds = { 2 }; int i = 0;
  (speeds[i]) *= -1; if (i == 0) (i) = 5;
  println(021f + " " + 021 + " " + 010.5 + " " + speeds[0] + " " + i + " (i) = 021f"); // expect: 21.0 17 10.5 -2 5 (i) = 021f
  println(each("0.00", 0, 0.125, 0.375, -0.001, 1234.5) + each("#.##", 0, 0.5, 2) + each("#.00", 0.5) + each(".##", 0.5, 0)); // expect: 0.00|0.12|0.38|-0.00|1234.50|0|0.5|2|.50|.5|.0|
  println(each("$#,##0.00", 1234567.5, -3) + each("000", 7) + each("0.#%", 0.255) + each("#", 0.25, 2.5)); // expect: $1,234,567.50|-$3.00|007|25.5%|0|2|
  println(Integer.parseInt("-101", 2) + " " + Integer.parseInt("fF", 16)); // expect: -5 255
  java.awt.Point cell = new java.awt.Point(1, 2); cell.translate(2, 2);
  println(cell + " " + cell.distance(0, 0) + " " + cell.equals(new java.awt.Point(3, 4))); // expect: java.awt.Point[x=3,y=4] 5.0 true
  Date noon = new Date(1709208000000L);
  println(new SimpleDateFormat("EEE d MMMM ''yy").format(noon) + " " + (Calendar.getInstance().get(Calendar.MONTH) < 12)); // expect: Thu 29 February '24 true
  HashMap<String, Integer> counts = new HashMap<String, Integer>();
  counts.merge("a", 2, (old, more) -> old + more); counts.merge("a", 3, (old, more) -> old + more); counts.computeIfAbsent("bc", word -> word.length());
  Vector<Integer> sizes = new Vector<Integer>();
  counts.forEach((word, count) -> sizes.addElement(count)); sizes.sort(Comparator.naturalOrder());
  println(sizes + " " + Mood.valueOf("WILD").ordinal() + " " + Objects.hash(1, "a") + " " + Objects.equals(null, "a")); // expect: [2, 5] 1 1089 false
}
