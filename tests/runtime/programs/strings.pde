import java.util.*;

enum Kind { FOOD }

class Fish {
  String name = "pike";
  public String toString() { return "a " + name; }
}

final String FIRST = "fo";

void setup() {
  String start = "fo", food = "food", made = start + "od", same = made;
  println((food == "food") + " " + (FIRST + "od" == food) + " " + (made == food) + " " + (made != food) + " " + (made == same)); // expect: true true false true true
  println((made + "" == made) + " " + (new String(food) == food) + " " + (made.intern() == food) + " " + (made.toString() == made)); // expect: false false true true
  println((food.trim() == food) + " " + (made.toLowerCase() == made) + " " + ("FOOD".toLowerCase() == food) + " " + ("foods".substring(0, 4) == food)); // expect: true true false false
  println((str(1) == "1") + " " + (str(true) == "true") + " " + (food.substring(4) == "") + " " + (Kind.FOOD.toString() == "FOOD") + " " + (Kind.FOOD.name() == "FOOD")); // expect: false true true true true
  println((split("food,rock", ',')[0] == food) + " " + ("food rock".split(" ")[1] == "rock") + " " + (new StringBuilder(food).toString() == food)); // expect: false false false
  println(made.equals(food) + " " + food.equals(made) + " " + made.compareTo(food) + " " + (made.hashCode() == food.hashCode()) + " " + made.length()); // expect: true true 0 true 4

  Object thing = made;
  println((thing instanceof String) + " " + (thing == food) + " " + ((String) thing == made) + " " + String.format("%s %6s", thing, new Fish())); // expect: true false true food a pike
  switch (made) {
    case "food": println("eaten"); break; // expect: eaten
    default: println("missed");
  }

  ArrayList<String> list = new ArrayList<String>(Arrays.asList("rock", made, "eel" + start));
  HashMap<String, Integer> counts = new HashMap<String, Integer>();
  counts.put(made, 1);
  counts.put(food, counts.get(food) + 1);
  Collections.sort(list);
  println(list + " " + list.indexOf(food) + " " + (list.get(1) == made) + " " + counts + " " + (counts.keySet().iterator().next() == made)); // expect: [eelfo, food, rock] 1 true {food=2} true
  String[] words = append(new String[] { start + "x" }, made);
  println(join(sort(words), "+") + " " + (words[1] == made) + " " + int(new String[] { start.length() + "0" })[0]); // expect: food+fox true 20
  try {
    throw new RuntimeException(made + "!");
  } catch (RuntimeException e) {
    println(e + " " + e.getMessage().length()); // expect: java.lang.RuntimeException: food! 5
  }
}
