// Starts at random, turns when its centre reaches an edge, and changes colour each time.
PVector place, velocity;
color colour = color(250, 200, 0);

void setup() {
  size(500, 300);
  place = new PVector(random(width), random(height));
  velocity = new PVector(random(2, 7), -random(2, 7));
}

void draw() {
  background(20);
  fill(colour);
  circle(place.x, place.y, 44);
  place.add(velocity);
  if (place.x < 0 || place.x > width) {
    velocity.x *= -1;
    colour = color(random(100, 255), random(255), random(255));
  }
  if (place.y < 0 || place.y > height) {
    velocity.y *= -1;
    colour = color(random(100, 255), random(255), random(255));
  }
}
