import java.util.*;

interface Mover {
  int STEP = 2;
  void move();
  default String trail() { return "..."; }
}

abstract class Animal implements Mover, Comparable<Animal> {
  int x = 1;
  String name;

  Animal(String name) {
    this.name = name;
    println("made " + sound());
  }

  abstract String sound();
  public void move() { x += STEP; }
  public String toString() { return name + "@" + x; }
  public int compareTo(Animal other) { return other.x - x; }
}

class Fish extends Animal {
  String noise = "blub";

  Fish() { this("fish"); }
  Fish(String name) { super(name); }
  String sound() { return noise; }

  public void move() {
    super.move();
    x *= 10;
  }
}

class Crab extends Animal {
  Crab() { super("crab"); }
  String sound() { return "click"; }
}

class Box<T> {
  T item;
  Box(T item) { this.item = item; }
}

static class Counter {
  static int made = start();
  static int start() { System.out.println("first use"); return 10; }
}

class TooDeep extends RuntimeException {
  TooDeep(int depth) { super("depth " + depth); }
}

enum Water {
  SHALLOW(1), DEEP(50);
  final int depth;
  Water(int depth) { this.depth = depth; }
}

void setup() {
  Animal[] animals = { new Crab(), new Fish() };
  // expect: made click
  // expect: made null
  for (Mover mover : animals) mover.move();
  Arrays.sort(animals);
  println(Arrays.toString(animals) + animals[0].trail()); // expect: [fish@30, crab@3]...
  println(animals[0] instanceof Fish fish ? fish.noise : "no"); // expect: blub
  try {
    Crab crab = (Crab) animals[0];
  } catch (ClassCastException e) {
    println("not a crab"); // expect: not a crab
  }

  Box<Integer> box = new Box<>(4);
  box.item++;
  println(box.item * 2); // expect: 10

  Counter.made++; // expect: first use
  println(Counter.made); // expect: 11

  for (Water water : Water.values()) {
    try {
      switch (water) {
        case DEEP: throw new TooDeep(water.depth);
        default: println(water + " " + water.ordinal()); // expect: SHALLOW 0
      }
    } catch (RuntimeException e) {
      println(e.getMessage()); // expect: depth 50
    }
  }

  PVector place = new PVector(3, 4), same = place;
  same.add(new PVector(3, 4));
  println(place.mag() + " " + PVector.mult(place, 0.1)); // expect: 10.0 [ 0.6, 0.8, 0.0 ]
}
