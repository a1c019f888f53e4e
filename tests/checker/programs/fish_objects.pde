// Objects and a list, one move on every frame, a title screen, a pause and a clock.
final float W = 50, H = 30;
ArrayList<Block> blocks = new ArrayList<Block>();
Fish fish = new Fish();
int points, best, startedAt;
String mode = "title";

class Block {
  PVector at = new PVector(W * floor(random(2, 14)), H * floor(random(12)));
  boolean edible = random(1) < 0.3;

  void show() {
    fill(edible ? color(60, 200, 90) : color(200, 30, 40));
    rect(at.x, at.y, W, H);
  }
}

class Fish {
  float x, y;

  void home() {
    x = -W;
    y = H * floor(random(12));
  }

  boolean meets(Block b) {
    return x < b.at.x + W && b.at.x < x + W && y < b.at.y + H && b.at.y < y + H;
  }

  void show() {
    pushMatrix();
    translate(x + W / 2, y + H / 2);
    stroke(20);
    float tip = -H / 2;
    while (tip <= H / 2) {
      line(-W / 2, 0, -1.5 * W, tip);
      tip += H / 4;
    }
    rectMode(CENTER);
    fill(30, 90, 220);
    rect(0, 0, W, H);
    rectMode(CORNER);
    fill(120, 255, 120);
    circle(0, 0, 9);
    popMatrix();
  }
}

void setup() {
  size(700, 360);
  frameRate(5);
}

void newBoard() {
  blocks.clear();
  while (blocks.size() < 12) blocks.add(new Block());
  fish.home();
}

void draw() {
  background(200, 235, 255);
  fill(0);
  if (mode.equals("title")) {
    text("Reef run", 300, 100);
    text("Press ENTER to start", 280, 200);
    return;
  }
  if (mode.equals("over")) {
    text("Time is up. You got " + points, 280, 200);
    return;
  }
  noStroke();
  for (Block b : blocks) b.show();
  fish.show();
  fill(0);
  int left = 45 - (millis() - startedAt) / 1000;
  text("Best", 10, 34);
  text(best, 60, 34);
  text("Points", 10, 16);
  text(points, 60, 16);
  text("Time: " + left, 620, 16);
  if (left <= 0) mode = "over";
  if (mode.equals("playing")) update();
}

void update() {
  collide();
  fish.x += W;
  collide();
  if (fish.x > width + W) {
    points += 3;
    newBoard();
  }
  best = max(best, points);
}

void collide() {
  for (int i = blocks.size() - 1; i >= 0; i--) {
    if (!fish.meets(blocks.get(i))) continue;
    if (blocks.get(i).edible) {
      blocks.remove(i);
      points++;
    } else {
      points -= 3;
      newBoard();
      return;
    }
  }
}

void keyPressed() {
  if (mode.equals("title") && key == ENTER) {
    mode = "playing";
    startedAt = millis();
    newBoard();
  } else if (key == 'p' && mode.equals("playing")) mode = "paused";
  else if (key == 'p' && mode.equals("paused")) mode = "playing";
  else if (keyCode == UP) fish.y = max(0, fish.y - H);
  else if (keyCode == DOWN) fish.y = min(height - H, fish.y + H);
}
