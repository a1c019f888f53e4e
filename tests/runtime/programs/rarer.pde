import java.util.*;

void setup() {
  ArrayList<Integer> rolls = new ArrayList<Integer>(Collections.nCopies(2, 6));
  Collections.addAll(rolls, 1, 4);
  Collections.sort(rolls, Collections.reverseOrder());
  println(rolls + " " + Collections.frequency(rolls, 6) + rolls.lastIndexOf(6) + rolls.toArray(new Integer[0])[3]); // expect: [6, 6, 4, 1] 211
  rolls.retainAll(Arrays.asList(1, 4));
  println(rolls + " " + rolls.containsAll(rolls) + Arrays.toString(Arrays.copyOfRange(new int[] { 1, 2, 3 }, 1, 4))); // expect: [4, 1] true[2, 3, 0]
  println(Arrays.deepToString(new int[][] { { 1 }, { 2, 3 } })); // expect: [[1], [2, 3]]

  Map<String, Integer> byName = new TreeMap<String, Integer>(), asAdded = new LinkedHashMap<String, Integer>();
  asAdded.put("pike", 1);
  asAdded.put("eel", 2);
  byName.putAll(asAdded);
  byName.replace("eel", 5);
  println(asAdded + " " + byName + " " + new TreeSet<Integer>(rolls)); // expect: {pike=1, eel=2} {eel=5, pike=1} [1, 4]
  Deque<String> snake = new ArrayDeque<String>();
  snake.addFirst("tail");
  snake.addFirst("head");
  println(snake.peekFirst() + snake.pollLast() + snake.size()); // expect: headtail1

  println("ab12".matches("([a-z]{2})(\\d|x)+") + " " + "a-b-c".replaceFirst("-", "+") + " " + join("a, b;c".split("(,|;)\\s*"), "|") + " " + join("abc".split(""), ".")); // expect: true a+b-c a|b|c a.b.c
  println(curvePoint(0, 10, 20, 50, 0.5) + " " + curveTangent(0, 10, 20, 50, 0.5) + " " + bezierTangent(0, 10, 20, 50, 0.25)); // expect: 13.75 7.5 33.75
  println(rolls.getClass().getSimpleName() + (snake.getClass() == new ArrayDeque<String>().getClass())); // expect: ArrayListtrue
  ListIterator<Integer> walk = rolls.listIterator();
  walk.set(walk.next() + walk.nextIndex());
  println(rolls + " " + rolls.subList(1, 2)); // expect: [5, 1] [1]
  println(new PVector(1, 2, 3).cross(new PVector(4, 5, 6)).array()[1]); // expect: 6.0
}
