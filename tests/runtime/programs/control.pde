int calls;

int next() {
  return ++calls;
}

boolean said(String word, boolean answer) {
  print(word);
  return answer;
}

int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

int tidy() {
  try {
    return next();
  } finally {
    calls = 100;
  }
}

String kind(int value) { return "int"; }
String kind(long value) { return "long"; }
String kind(float value) { return "float"; }
String kind(Object value) { return "object"; }
String kind(int... values) { return "many"; }

void setup() {
  println(calls + next() * 10 + calls); // expect: 11
  int[] counts = new int[4];
  counts[next()] += next();
  println(counts[2] + " " + calls); // expect: 3 3
  println(said("a", false) && said("b", true) || said("c", true)); // expect: actrue
  println(fibonacci(15)); // expect: 610
  println(tidy() + " " + calls); // expect: 4 100
  println(kind('c') + kind(1L) + kind(1.5) + kind(1.5d) + kind(1, 2)); // expect: intlongfloatobjectmany

  outer:
  for (int i = 0; i < 3; i++) {
    for (int j = 0; ; j++) {
      if (j > i) continue outer;
      if (i == 2) break outer;
      print(i + "" + j + ",");
    }
  }
  println(); // expect: 00,10,11,

  int n = 10;
  do n++; while (n < 5);
  println(n); // expect: 11

  for (char c = 'a'; c <= 'd'; c++) {
    switch (c) {
      case 'a':
        int shared = 1;
        print(shared);
      default:
        shared = 2;
        print(shared);
        break;
      case 'c':
        continue;
    }
    print(c);
  }
  println(); // expect: 12a2b2d
  switch ("two") {
    case "one" -> println(1);
    case "two", "three" -> println(2); // expect: 2
    default -> println(0);
  }

  for (int i = 0; i < 4; i++) {
    try {
      if (i == 0) println(counts[4]);
      if (i == 1) println(1 / (i - 1));
      if (i == 2) Integer.parseInt("two");
      String nothing = null;
      nothing.length();
    } catch (ArrayIndexOutOfBoundsException | ArithmeticException e) {
      println(e.getMessage());
    } catch (NumberFormatException e) {
      println(e);
      continue;
    } catch (Exception e) {
      println(e instanceof NullPointerException);
    } finally {
      print(i + ":");
    }
  }
  // expect: Index 4 out of bounds for length 4
  // expect: 0:/ by zero
  // expect: 1:java.lang.NumberFormatException: For input string: "two"
  // expect: 2:true
  println(); // expect: 3:
}
