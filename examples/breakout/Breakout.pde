// Breakout: the mouse moves the paddle, and a click starts a new game.
final int ROWS = 4;
final int COLUMNS = 8;
final int BRICK_WIDTH = 60;
final int BRICK_HEIGHT = 22;
final int WALL_TOP = 60;
final int BALL = 14;
final int PADDLE = 90;
final int PADDLE_TOP = 380;

boolean[][] isStanding = new boolean[ROWS][COLUMNS];
float ballX, ballY, speedX, speedY, paddleX;
int score, lives;

void setup() {
  size(480, 420);
  textSize(18);
  newGame();
}

void draw() {
  paddleX = constrain(mouseX - PADDLE / 2, 0, width - PADDLE);
  if (lives > 0) moveBall();

  background(25);
  for (int row = 0; row < ROWS; row++) {
    fill(240, 90 + 40 * row, 70);
    for (int column = 0; column < COLUMNS; column++) {
      if (isStanding[row][column]) {
        rect(column * BRICK_WIDTH, WALL_TOP + row * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT);
      }
    }
  }
  fill(255);
  rect(paddleX, PADDLE_TOP, PADDLE, 12);
  ellipse(ballX, ballY, BALL, BALL);
  text("Score: " + score, 10, 25);
  text("Lives: " + lives, 400, 25);
  if (lives == 0) text("Game over. Click to play again.", 110, 260);
}

void moveBall() {
  ballX += speedX;
  ballY += speedY;
  if (ballX < BALL / 2) speedX = abs(speedX);
  if (ballX > width - BALL / 2) speedX = -abs(speedX);
  if (ballY < BALL / 2) speedY = abs(speedY);
  if (touchesPaddle()) {
    speedY = -abs(speedY);
    speedX = (ballX - paddleX - PADDLE / 2) / 6;
  }
  hitBrick();
  if (ballY > height + BALL) {
    lives -= 1;
    if (lives > 0) serve();
  }
}

boolean touchesPaddle() {
  return ballY + BALL / 2 > PADDLE_TOP && ballY < PADDLE_TOP + 12 &&
    ballX > paddleX && ballX < paddleX + PADDLE;
}

void hitBrick() {
  int row = floor((ballY - WALL_TOP) / BRICK_HEIGHT);
  int column = floor(ballX / BRICK_WIDTH);
  if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) return;
  if (!isStanding[row][column]) return;
  isStanding[row][column] = false;
  speedY = -speedY;
  score += 10;
  if (score % (10 * ROWS * COLUMNS) == 0) buildWall();
}

void buildWall() {
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) isStanding[row][column] = true;
  }
  serve();
}

void serve() {
  ballX = width / 2;
  ballY = 200;
  speedX = random(-3, 3);
  speedY = 4;
}

void newGame() {
  score = 0;
  lives = 3;
  buildWall();
}

void mousePressed() {
  if (lives == 0) newGame();
}
