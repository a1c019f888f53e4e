// A small game, with objects, a list, chance, keys and clicks.
class Bubble {
  float x = random(width), y = height, speed = random(0.5, 3);

  void rise() {
    y -= speed;
    x += sin(y / 10);
  }
}

final int STEP = 20;
ArrayList<Bubble> bubbles = new ArrayList<Bubble>();
int boatX, boatY = 100, score;

void setup() {
  size(320, 200);
  randomSeed(11);
}

void draw() {
  background(#59B5BC);
  if (random(1) < 0.2) bubbles.add(new Bubble());
  noStroke();
  for (int i = bubbles.size() - 1; i >= 0; i--) {
    Bubble bubble = bubbles.get(i);
    bubble.rise();
    fill(255, map(bubble.y, 0, height, 0, 255));
    ellipse(bubble.x, bubble.y, 8, 8);
    if (dist(bubble.x, bubble.y, boatX, boatY) < 25) score++;
    else if (bubble.y > 0) continue;
    bubbles.remove(i);
  }
  if (frameCount % 5 == 0) boatX = (boatX + STEP) % width;
  stroke(0);
  fill(keyPressed ? 0 : mousePressed ? 100 : 200);
  rect(boatX, boatY, STEP, STEP);
  for (int i = 0; i < 3; i++) line(boatX, boatY + STEP / 2, boatX - STEP, boatY + i * STEP / 2);
  text("Score: " + score + " at " + mouseX, 5, 15);
}

void keyPressed() {
  if (key == CODED) boatY += keyCode == UP ? -STEP : STEP;
  else if (key == 'r') score = 0;
}

void mouseReleased() {
  boatY = mouseY / STEP * STEP;
  ellipse(mouseX, mouseY, 4, 4);
}
