import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

void setup() {
  println(7 / 2); // expect: 3
  println(-7 / 2 + " " + -7 % 3); // expect: -3 -1
  println(7 / 2.0); // expect: 3.5
  int most = 2147483647;
  println(most + 1); // expect: -2147483648
  println(most * most); // expect: 1
  println("" + (most + 1L)); // expect: 2147483648
  println(0.1 + 0.2); // expect: 0.3
  println("" + (0.1d + 0.2d)); // expect: 0.30000000000000004
  println(1 / 3.0); // expect: 0.33333334
  println(16777216.0 + 1); // expect: 1.6777216E7
  println(0.0001); // expect: 1.0E-4
  println(1 / 0.0); // expect: Infinity
  println((int) 3.99 + " " + (int) -3.99); // expect: 3 -3
  println((int) 1e20); // expect: 2147483647
  println((byte) 200); // expect: -56
  println(-8 >> 1); // expect: -4
  println(-8 >>> 28); // expect: 15
  println(010 + 0x1F + 0b11); // expect: 42

  char letter = 'a';
  println(letter + 1); // expect: 98
  letter++;
  letter += 2;
  println(letter); // expect: d
  println("" + letter + 1); // expect: d1
  println(1 + 2 + "x" + 1 + 2); // expect: 3x12

  int x = 5;
  x *= 1.5;
  println(x); // expect: 7
  x = x++ + ++x;
  println(x); // expect: 16
  int half = (x) - 1 * (x) / 2;
  println(half); // expect: 8
  println(x > 3 ? 1 : 2.5); // expect: 1.0

  println(int(2.9) + " " + float(3) + " " + int("12") + " " + int('A')); // expect: 2 3.0 12 65
  println(round(2.5) + " " + round(-2.5) + " " + floor(-0.5) + " " + ceil(0.2)); // expect: 3 -2 -1 1
  println(map(5, 0, 15, 0, 100)); // expect: 33.333336
  println(dist(0, 0, 1, 1) + " " + sq(1.1) + " " + pow(2, 10)); // expect: 1.4142135 1.21 1024.0
  println(constrain(12, 0, 10) + " " + max(1, 2.5) + " " + abs(-4)); // expect: 10 2.5 4
  println(radians(90) + " " + degrees(PI) + " " + sin(1)); // expect: 1.5707964 180.0 0.84147096
  println(Math.round(2.5d) + " " + Math.floorMod(-1, 5)); // expect: 3 4
  println(nf(7, 3) + " " + nf(3.14159, 1, 2) + " " + nf(0.125, 1, 2)); // expect: 007 3.14 0.12
  println(join(nf(new int[] { 1, 20 }, 2), ":")); // expect: 01:20
  println(nfc(1234567) + " " + hex(#FF8000) + " " + binary(5, 4)); // expect: 1,234,567 FFFF8000 0101
  println(color(255, 0, 0) + " " + green(color(1, 2, 3))); // expect: -65536 2.0

  Integer small = 127, alsoSmall = 127, big = 1000, alsoBig = 1000;
  println((small == alsoSmall) + " " + (big == alsoBig) + " " + big.equals(alsoBig)); // expect: true false true

  randomSeed(42);
  println(random(100) + " " + random(5, 10)); // expect: 72.75637 5.273326
  Random dice = new Random(7);
  println(dice.nextInt(6) + " " + dice.nextInt(16) + " " + dice.nextDouble()); // expect: 4 10 0.7491696031336331
  println(ThreadLocalRandom.current().nextInt(5, 6) + " " + (int) ThreadLocalRandom.current().nextDouble(3, 4)); // expect: 5 3
}
