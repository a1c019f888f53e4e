import java.util.*;

void setup() {
  int[][] grid = new int[2][3];
  grid[1][2] = 7;
  println(grid.length + " " + grid[1].length + " " + grid[1][2]); // expect: 2 3 7
  float sizes[] = { 1, 2.5 };
  sizes = append(sizes, 0.5);
  println(Arrays.toString(sort(sizes)) + Arrays.toString(subset(sizes, 1))); // expect: [0.5, 1.0, 2.5][2.5, 0.5]
  String[] words = split("a,b,,c", ',');
  println(join(reverse(words), "-") + " " + "a b  c ".split(" +").length); // expect: c--b-a 3

  ArrayList<Integer> numbers = new ArrayList<Integer>();
  for (int i = 5; i > 0; i--) numbers.add(i);
  numbers.remove(1);
  numbers.remove(Integer.valueOf(1));
  println(numbers + " " + numbers.contains(3) + " " + numbers.indexOf(9)); // expect: [5, 3, 2] true -1
  Collections.sort(numbers);
  numbers.removeIf(n -> n == 3);
  int offset = 100;
  numbers.forEach(n -> print(n + offset));
  println(); // expect: 102105
  numbers.sort((a, b) -> b - a);
  println(numbers.get(0) / numbers.get(1)); // expect: 2

  numbers.add(9);
  try {
    for (Integer n : numbers) numbers.remove(n);
  } catch (ConcurrentModificationException e) {
    println("changed " + numbers); // expect: changed [2, 9]
  }
  for (Iterator<Integer> each = numbers.iterator(); each.hasNext(); ) {
    if (each.next() > 5) each.remove();
  }
  println(numbers); // expect: [2]

  ArrayList anything = new ArrayList();
  anything.add(1.5);
  anything.add("text");
  println((Float) anything.get(0) + 1 + (String) anything.get(1)); // expect: 2.5text

  HashMap<String, Integer> scores = new HashMap<>();
  for (String name : "pike eel cod eel".split(" ")) scores.put(name, scores.getOrDefault(name, 0) + 1);
  println(scores); // expect: {pike=1, cod=1, eel=2}
  for (Map.Entry<String, Integer> entry : scores.entrySet()) print("" + entry.getValue());
  println(" " + scores.get("carp")); // expect: 112 null

  String text = "Hello, world";
  println(text.substring(7).toUpperCase() + text.charAt(4) + text.indexOf('o', 5)); // expect: WORLDo8
  println(text.replace("l", "") + "b".compareTo("a") + text.equals("Hello")); // expect: Heo, word1false
  println(String.format("%5.2f|%-4d|%03d|%s|%,d", 2.345, 7, -5, true, 1234567)); // expect:  2.35|7   |-05|true|1,234,567
  println(new StringBuilder("ab").append(1.0).append('c').reverse().toString()); // expect: c0.1ba
  println("tab\t\"quoted\" \u0041 #FF0000 int(1)"); // expect: tab	"quoted" A #FF0000 int(1)
}
