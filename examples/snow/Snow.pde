int FLAKES = 80;
float[] x = new float[FLAKES];
float[] y = new float[FLAKES];

void setup() {
  size(480, 320);
  noStroke();
  for (int i = 0; i < FLAKES; i++) {
    x[i] = random(width);
    y[i] = random(height);
  }
}

void draw() {
  background(25, 40, 80);
  drawSnowman(mouseX > 0 ? mouseX : width / 2);
  fill(255);
  for (int i = 0; i < FLAKES; i++) {
    y[i] = (y[i] + 1) % height;
    circle(x[i], y[i], 5);
  }
}

void drawSnowman(float middle) {
  fill(235);
  circle(middle, 275, 90);
  circle(middle, 205, 60);
  fill(0);
  circle(middle - 10, 200, 6);
  circle(middle + 10, 200, 6);
}
