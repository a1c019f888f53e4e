// Every simple shape, in every mode, under transforms, in both colour modes.
int[] modes = { CORNER, CORNERS, CENTER, RADIUS };

void setup() {
  size(300, 200);
  randomSeed(5);
}

void draw() {
  colorMode(RGB, 255);
  background(frameCount * 3, 40, 200.7);
  for (int mode : modes) {
    rectMode(mode);
    ellipseMode(mode);
    fill(random(300), random(-20, 255), random(255), random(255));
    stroke(int(random(256)));
    rect(random(100), random(100), random(-50, 150), random(150));
    fill(#336699, random(255));
    ellipse(random(50), random(50), random(50, 150), random(50, 150));
  }
  rectMode(CORNER);
  ellipseMode(CENTER);

  colorMode(HSB, 360, 100, 100);
  color tone = color(random(360), random(100), random(100));
  fill(tone);
  pushMatrix();
  translate(width / 2, height / 3.0);
  rotate(radians(frameCount * 15));
  scale(1.5, frameCount % 2 == 0 ? 1.5 : -0.5);
  rect(10, 0, 30, 20);
  ellipse(20, 10, 16, 16);
  line(0, 0, 40, -10);
  triangle(0, 0, 10, 30, -20, 5);
  popMatrix();
  text(hue(tone) + " " + saturation(tone) + " " + brightness(tone), 0, 10);

  colorMode(RGB, 1.0);
  pushStyle();
  noStroke();
  fill(random(1), 0.5);
  quad(0, 0, 50, 10, 40, 60, 5, 30);
  popStyle();
  noFill();
  bezier(0, 0, 90, -30, 10, 80, 60, 60);
  curve(0, 0, 20, 50, 60, 10, 90, 90);
  beginShape();
  for (float angle = 0; angle < TWO_PI; angle += 0.9) vertex(50 + 30 * cos(angle), 50 + 20 * sin(angle));
  endShape(CLOSE);
  beginShape(TRIANGLE_STRIP);
  for (int i = 0; i < 5; i++) vertex(i * 10, i % 2 * 25);
  endShape();
  text(frameCount / 7.0, 0, 30);
  text(frameCount / 7, 0, 50);
}
