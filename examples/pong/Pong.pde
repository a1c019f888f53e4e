// Pong for two players: W and S on the left, and the arrow keys on the right.
final int BALL = 16;
final int THICKNESS = 12;
final int LENGTH = 90;
final int INSET = 30;

float ballX, ballY, speedX, speedY;
float leftY = 155, rightY = 155;
int leftScore, rightScore;
boolean leftUp, leftDown, rightUp, rightDown;

void setup() {
  size(640, 400);
  noStroke();
  textSize(32);
  textAlign(CENTER);
  serve(1);
}

void draw() {
  leftY = moved(leftY, leftUp, leftDown);
  rightY = moved(rightY, rightUp, rightDown);
  moveBall();

  background(20, 40, 60);
  fill(255);
  text(leftScore, width / 4, 50);
  text(rightScore, width * 3 / 4, 50);
  rect(INSET, leftY, THICKNESS, LENGTH);
  rect(width - INSET - THICKNESS, rightY, THICKNESS, LENGTH);
  fill(255, 210, 70);
  ellipse(ballX, ballY, BALL, BALL);
}

float moved(float y, boolean up, boolean down) {
  if (up) y -= 6;
  if (down) y += 6;
  return constrain(y, 0, height - LENGTH);
}

void moveBall() {
  ballX += speedX;
  ballY += speedY;
  if (ballY < BALL / 2) speedY = abs(speedY);
  if (ballY > height - BALL / 2) speedY = -abs(speedY);
  if (touches(INSET, leftY)) speedX = abs(speedX);
  if (touches(width - INSET - THICKNESS, rightY)) speedX = -abs(speedX);
  if (ballX < -BALL) {
    rightScore += 1;
    serve(-1);
  }
  if (ballX > width + BALL) {
    leftScore += 1;
    serve(1);
  }
}

boolean touches(float x, float y) {
  return ballX + BALL / 2 > x && ballX - BALL / 2 < x + THICKNESS &&
    ballY + BALL / 2 > y && ballY - BALL / 2 < y + LENGTH;
}

void serve(int direction) {
  ballX = width / 2;
  ballY = height / 2;
  speedX = 5 * direction;
  speedY = random(2, 4) * (random(1) < 0.5 ? -1 : 1);
}

void keyPressed() {
  setKey(true);
}

void keyReleased() {
  setKey(false);
}

void setKey(boolean isHeld) {
  if (key == 'w') leftUp = isHeld;
  if (key == 's') leftDown = isHeld;
  if (keyCode == UP) rightUp = isHeld;
  if (keyCode == DOWN) rightDown = isHeld;
}
