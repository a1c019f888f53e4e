using System;
using System.Collections.Generic;
using System.Drawing;

namespace Pond.Life {
  enum Choice { Rock, Paper = 5, Scissors }

  interface IMover {
    int X { get; }
    void Move();
  }

  abstract partial class Animal : IMover {
    public static int Count;
    public event EventHandler<int> Moved;
    public int X { get; protected set; } = 1;
    public Color Color { get; set; } = Color.Red;

    static Animal() { Console.WriteLine("first use"); }

    protected Animal() {
      Count++;
      Console.WriteLine("made " + Sound);
    }

    public abstract string Sound { get; }
  }

  abstract partial class Animal {
    public virtual void Move() {
      X += 2;
      Moved?.Invoke(this, X);
    }

    public string Name() => "animal";
    public override string ToString() => $"{Sound}@{X}";
  }

  class Fish : Animal {
    readonly string noise = "blub";
    public override string Sound => noise;
    public new string Name() => "fish";

    public override void Move() {
      base.Move();
      X *= 10;
    }
  }

  struct Spot {
    public int X, Y;
    public Spot(int x, int y) { X = x; Y = y; }
    public void Rise() { Y--; }
    public static Spot operator +(Spot a, Spot b) => new Spot(a.X + b.X, a.Y + b.Y);
  }

  class Shelf<T> {
    readonly List<T> items = new List<T>();
    public T this[int index] { get { return items[index]; } set { items.Insert(index, value); } }
  }

  static class Rules {
    public static bool Beats(this Choice a, Choice b) => a == Choice.Paper && b == Choice.Rock;
  }

  class Program {
    static void Report(object sender, int x) => Console.WriteLine("at " + x);

    static void Main() {
      Fish fish = new Fish { Color = Color.Blue };
      // expect: first use
      // expect: made blub
      Animal animal = fish;
      animal.Moved += Report;
      ((IMover)fish).Move(); // expect: at 3
      animal.Moved -= Report;
      animal.Move();
      Console.WriteLine(animal + " " + animal.Name() + fish.Name() + Animal.Count); // expect: blub@320 animalfish1
      object thing = fish;
      Console.WriteLine((thing is Fish caught && caught.X > 0) + " " + (thing as string == null)); // expect: True True
      Console.WriteLine(fish.Color + " " + (Color.Blue == Color.FromArgb(0, 0, 255))); // expect: Color [Blue] False

      Spot spot = new Spot(1, 2), copy = spot;
      copy.Rise();
      var spots = new Spot[2];
      spots[0].Rise();
      var list = new List<Spot> { spot };
      list[0].Rise();
      Console.WriteLine($"{spot.Y} {copy.Y} {spots[0].Y} {spots[1].Y} {list[0].Y} {(spot + copy).Y}"); // expect: 2 1 -1 0 2 3
      Console.WriteLine(spot.Equals(list[0]) + " " + spot); // expect: True Pond.Life.Spot

      Rectangle box = new Rectangle(0, 0, 10, 10), moved = box;
      moved.Offset(10, 0);
      moved.Width += 5;
      Console.WriteLine(moved + " " + box.IntersectsWith(moved) + box.Contains(9, 9)); // expect: {X=10,Y=0,Width=15,Height=10} FalseTrue
      PointF point = box.Location + new Size(1, 2);
      point.X /= 4;
      Console.WriteLine(point + " " + box.Size); // expect: {X=0.25, Y=2} {Width=10, Height=10}

      var shelf = new Shelf<int>();
      shelf[0] = 4;
      shelf[0]++;
      Console.WriteLine(shelf[0] + " " + shelf[1]); // expect: 5 4

      Choice choice = (Choice)5;
      Console.WriteLine(choice + " " + (choice + 1) + " " + (Choice)9 + " " + choice.Beats(0)); // expect: Paper Scissors 9 True
      foreach (Choice each in Enum.GetValues(typeof(Choice))) Console.Write((int)each);
      Console.WriteLine(Enum.Parse(typeof(Choice), "Rock")); // expect: 056Rock
      Array values = Enum.GetValues(typeof(Choice));
      Console.WriteLine(((Choice[])values)[2] + " " + values.GetValue(1) + values.Length); // expect: Scissors Paper3
    }
  }
}
