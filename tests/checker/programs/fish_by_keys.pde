// Nothing moves until a key is let go: D swims, and W and S steer. The score is a bare number.
int cell = 32;
int[][] things = new int[20][3];
int col, row, total;

void setup() {
  size(512, 384);
  noLoop();
  shuffleThings();
}

void shuffleThings() {
  for (int n = 0; n < things.length; n++) {
    things[n][0] = (int) random(16);
    things[n][1] = (int) random(12);
    things[n][2] = n < 6 ? 1 : 0;
  }
  col = -1;
  row = 5;
}

void draw() {
  noStroke();
  fill(0, 40, 70);
  rect(0, 0, width, height);
  for (int[] thing : things) {
    if (thing[2] == 1) fill(0, 128, 0);
    else fill(255, 70, 70);
    rect(thing[0] * cell, thing[1] * cell, cell, cell);
  }
  int left = col * cell, top = row * cell;
  fill(100, 150, 255);
  quad(left, top, left + cell, top, left + cell, top + cell, left, top + cell);
  fill(0, 255, 0);
  rect(left + 13, top + 13, 6, 6);
  stroke(255);
  for (int s = -2; s <= 2; s++) line(left - cell, top + 16 + s * 8, left, top + 16);
  fill(255);
  text(total, 6, 14);
}

void keyReleased() {
  switch (key) {
  case 'd':
    col++;
    break;
  case 'w':
    row = constrain(row - 1, 0, 11);
    break;
  case 's':
    row = constrain(row + 1, 0, 11);
    break;
  }
  for (int[] thing : things) {
    if (thing[0] != col || thing[1] != row) continue;
    if (thing[2] == 1) {
      total++;
      thing[0] = -100;
    } else {
      total -= 3;
      col = -1;
    }
  }
  if (col > 16) {
    total += 3;
    shuffleThings();
  }
  redraw();
}
