// A sketch with a drawn Start button, two apples at once, clouds, and an end by lives.
class Apple {
  float x = random(8, width - 8), y = -8, speed;

  Apple(float speed) {
    this.speed = speed;
  }
}

ArrayList<Apple> air = new ArrayList<Apple>();
boolean playing;
int picked, lives = 3, nextAt;
float speed = 3;

void setup() {
  size(640, 480);
  frameRate(40);
}

void draw() {
  background(135, 206, 235);
  noStroke();
  fill(255);
  ellipse(frameCount % width, 60, 90, 30);
  fill(120, 72, 30);
  rect(0, 200, width, 200);
  fill(60, 160, 60);
  rect(0, 200, width, 6);
  fill(255, 240, 120);
  rect(0, 400, width, 80);
  fill(220);
  rect(20, 420, 80, 36);
  fill(0);
  text("Start", 45, 442);
  text("Picked", 200, 442);
  text(picked, 260, 442);
  text("Lives: " + lives, 400, 442);
  if (lives <= 0) text("You lost", 290, 100);
  else if (playing) play();
}

void play() {
  if (millis() > nextAt && air.size() < 2) {
    air.add(new Apple(speed));
    speed *= 1.04;
    nextAt = millis() + int(random(900, 3500));
  }
  for (int i = air.size() - 1; i >= 0; i--) {
    Apple a = air.get(i);
    fill(210, 20, 20);
    ellipse(a.x, a.y, 16, 16);
    fill(0, 140, 0);
    ellipse(a.x + 3, a.y - 9, 6, 4);
    a.y += a.speed;
    if (a.y > 400) {
      air.remove(i);
      lives--;
    }
  }
}

void mousePressed() {
  if (mouseX > 20 && mouseX < 100 && mouseY > 420 && mouseY < 456) playing = true;
  for (Apple a : air) {
    if (a.y > 200 && dist(mouseX, mouseY, a.x, a.y) <= 8) {
      air.remove(a);
      picked++;
      break;
    }
  }
}
