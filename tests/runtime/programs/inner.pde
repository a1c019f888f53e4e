import java.util.*;
import java.awt.Rectangle;

class Pond {
  String name;
  int count;
  ArrayList<Fish> school = new ArrayList<Fish>();
  Fish first = new Fish(1);

  Pond(String name) { this.name = name; }
  int next() { return ++count; }

  class Fish {
    String name = "fish";
    int number = next(), size;

    Fish(int size) { this.size = size; school.add(this); }
    public String toString() { return name + number + " of " + count + " in " + Pond.this.name; }

    class Fin {
      int area() { return size * count; }
    }
  }

  class Pike extends Fish {
    Pike() { super(count + 10); }
    Fish spawn() { return new Fish(new Fin().area()); }
  }

  void sort(final int sign) {
    Collections.sort(school, new Comparator<Fish>() {
      public int compare(Fish a, Fish b) { return sign * Integer.compare(a.size, b.size); }
    });
  }
}

void setup() {
  Pond north = new Pond("north"), south = new Pond("south");
  Pond.Pike pike = north.new Pike();
  println(pike + ", " + south.first + ", " + pike.spawn().size); // expect: fish2 of 2 in north, fish1 of 1 in south, 22
  north.sort(-1);
  println(north.school); // expect: [fish3 of 3 in north, fish2 of 3 in north, fish1 of 3 in north]

  Rectangle box = new Rectangle(10, 10, 20, 20), other = new Rectangle(5, 5);
  other.translate(25, 10);
  println(box.contains(10, 10) + " " + box.contains(30, 10) + " " + box.contains(29.5, 11) + " " + box.contains(other) + " " + box.intersects(other)); // expect: true false true true true
  other.x += 1;
  println(box.intersects(other) + " " + box.intersection(other) + " " + box.equals(new Rectangle(box)) + " " + other.getCenterX()); // expect: true java.awt.Rectangle[x=26,y=10,width=4,height=5] true 28.5
  other.setBounds(15, 15, 0, 5);
  println(box.intersects(other) + " " + box.contains(other) + " " + box.intersects(0, 0, 10.5, 10.5) + " " + other.isEmpty()); // expect: false false true true
}
