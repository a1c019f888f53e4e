// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { describeThing } from "../../../checker/assignment/game/describe.ts";
import {
  BREAKOUT,
  CATCHER,
  played,
  playedEitherWay,
  PONG,
} from "../support/games.ts";
import { compiled, idsThatAre, program } from "../support/programs.ts";

/** Each is an extra or another way to write it, and keeps every rule. */
function correct(name, game, cases) {
  for (const [title, edits] of Object.entries(cases)) {
    Deno.test(`${name} keeps every rule: ${title}`, async () => {
      const { rules, problem } = await played(game, edits);
      expect(problem).toBeUndefined();
      expect(
        rules.filter(({ verdict }) => verdict !== "kept").map(({ message }) =>
          message
        ),
      ).toEqual([]);
    });
  }
}

/** Each is the rules that are broken, what the first of them says, and the edits. */
function mistaken(name, game, cases) {
  for (const [ids, words, edits] of cases) {
    Deno.test(`${name} breaks ${ids}: ${words}`, async () => {
      const result = await played(game, edits);
      const said = result.rules.filter(({ verdict }) => verdict !== "kept").map(
        ({ id, message }) => `${id} ${message}`,
      );
      expect({ said, ids: idsThatAre("broken", result).join(" ") })
        .toMatchObject({ ids });
      expect(result.rules.find(({ verdict }) => verdict === "broken").message)
        .toContain(words);
    });
  }
}

/** Each is right but odd, so a rule may be left undecided. */
function unaccused(name, game, cases) {
  for (const [title, edits] of Object.entries(cases)) {
    Deno.test(`${name} isn't accused: ${title}`, async () => {
      const result = await played(game, edits);
      expect(result.status).toBe("checked");
      expect(idsThatAre("broken", result)).toEqual([]);
    });
  }
}

const DRAW = "void draw() {";
const BALL = "ellipse(ballX, ballY, BALL, BALL);";
const screen = (words, test) => ({
  [DRAW]:
    `boolean isOn;\n${DRAW} if (!isOn) { background(0); ${words} isOn = ${test}; return; }`,
});

const SERVE = "void serve(int direction) {";
const scores = (left, right) => ({
  "text(leftScore,": `text(${left},`,
  "text(rightScore,": `text(${right},`,
});
const hiddenUntil = (test, otherwise = ";") => ({
  "  moveBall();": `isOn = isOn || ${test};\nif (isOn) moveBall();`,
  [SERVE]: `boolean isOn;\n${SERVE} isOn = leftScore + rightScore == 0;`,
  [BALL]: `if (isOn) ${BALL} else ${otherwise}`,
});

correct("Pong", PONG, {
  "as it is": {},
  "with a start screen": screen(
    `text("Press SPACE to start", 320, 200);`,
    "keyPressed && key == ' '",
  ),
  "with a button that has no words": screen(
    "rect(40, 40, 120, 50);",
    "mousePressed && mouseX < 160 && mouseY < 90",
  ),
  "with a key that nothing names": screen("", "keyPressed && key == 'p'"),
  "with a net, a clock and a drifting cloud": {
    [BALL]: `${BALL}
      for (int y = 0; y < height; y += 30) rect(318, y, 4, 15);
      text(millis() / 1000, 320, 390);
      ellipse(200 + frameCount / 3.0 % 200, 90, 40, 25);`,
  },
  "with a ball that is drawn before and after its move": {
    [BALL]:
      `for (int i = 1; i >= 0; i--) ellipse(ballX - i * speedX, ballY - i * speedY, BALL, BALL);`,
  },
  "with a trail": {
    [BALL]:
      `for (int i = 3; i > 0; i--) ellipse(ballX - i * speedX, ballY - i * speedY, BALL - 3 * i, BALL - 3 * i);\n${BALL}`,
  },
  "with paddles that are lines": {
    "rect(INSET, leftY, THICKNESS, LENGTH);":
      "stroke(255); strokeWeight(THICKNESS);\nline(INSET + 6, leftY, INSET + 6, leftY + LENGTH);",
    "rect(width - INSET - THICKNESS, rightY, THICKNESS, LENGTH);":
      "line(width - INSET - 6, rightY, width - INSET - 6, rightY + LENGTH); noStroke();",
  },
  "with keys that move a step at each repeat": {
    "setKey(true);":
      "setKey(true); leftY = moved(leftY, leftUp, leftDown); rightY = moved(rightY, rightUp, rightDown); setKey(false);",
    "y -= 6": "y -= 18",
    "y += 6": "y += 18",
  },
  "with a serve that waits for Space": {
    "  moveBall();":
      "if (keyPressed && key == ' ') isServed = true;\nif (isServed) moveBall();",
    [SERVE]: "boolean isServed;\nvoid serve(int direction) { isServed = false;",
  },
  "with a countdown between the two scores": {
    "  moveBall();": "if (--pause < 0) moveBall();",
    [SERVE]: "int pause;\nvoid serve(int direction) { pause = 150;",
    [BALL]: `${BALL} if (pause > 0) text(pause, 320, 300);`,
  },
  "with a ball that flies on once somebody has won": {
    "rightScore += 1;": "if (max(leftScore, rightScore) < 2) rightScore += 1;",
    "leftScore += 1;": "if (max(leftScore, rightScore) < 2) leftScore += 1;",
    [BALL]:
      `${BALL} if (max(leftScore, rightScore) == 2) text("Fin", 320, 200);`,
  },
  "with a game that ends at the second point": {
    "  moveBall();": "if (max(leftScore, rightScore) < 2) moveBall();",
    [BALL]: `if (max(leftScore, rightScore) < 2) ${BALL}`,
  },
  "with scores that start again": {
    [SERVE]:
      `${SERVE} if (max(leftScore, rightScore) == 2) leftScore = rightScore = 0;`,
  },
  "with scores that are called goals": scores(
    `"Goals: " + leftScore`,
    `"Goals: " + rightScore`,
  ),
  "with a second player, who is no clock": scores(
    `"First player " + leftScore`,
    `"Second player " + rightScore`,
  ),
});

const gliding = (step) => ({
  "  moveBall();": `if (glide == 0) moveBall();
    else {
      ballX += (320 - ballX) * ${step};
      ballY += (200 - ballY) * ${step};
      if (--glide == 0) serve(1);
    }`,
  "    serve(-1);": "glide = 60;",
  "    serve(1);\n": "glide = 60;",
  [DRAW]: `int glide;\n${DRAW}`,
});

correct("Pong", PONG, {
  "with a ball that glides back to the middle": gliding("1.0 / glide"),
  "with a ball that darts back to the middle": gliding("0.2"),
});

unaccused("Pong", PONG, {
  "with scores that creep up to their value": {
    ...scores("int(left)", "int(right)"),
    [DRAW]: `float left, right;\n${DRAW}
      left = min(left + 0.03, leftScore);
      right = min(right + 0.03, rightScore);`,
  },
  "with a paddle that is frozen at first": {
    "  leftY = moved(": "  if (millis() > 7000) leftY = moved(",
  },
  "with a ball that another line draws after a hit": {
    [BALL]: `if (speedX > 0) ${BALL}\nelse ${BALL}`,
  },
  "with a larger ball after a point": {
    "final int BALL": "int BALL",
    [SERVE]: `${SERVE} if (frameCount > 0) BALL = 60;`,
  },
  "with a serve behind a banner": {
    [BALL]: `if (--banner > 0) text("Goal", 320, 200); else ${BALL}`,
    [SERVE]: `int banner;\n${SERVE} banner = frameCount > 0 ? 40 : 0;`,
  },
  "with a serve that waits for an arrow key": hiddenUntil("rightUp"),
  "with a serve that waits for a button": hiddenUntil(
    "mousePressed && mouseX < 120 && mouseY > 340",
    "rect(20, 345, 100, 45);",
  ),
  "with a cloud that moves while the ball waits": {
    "  moveBall();": "isOn = isOn || key == ' ';\nif (isOn) moveBall();",
    [SERVE]: `boolean isOn;\n${SERVE}`,
    [BALL]: `${BALL}\nellipse(frameCount * 3 % 700 - 30, 200, 40, 30);`,
  },
  "with goal posts": {
    "  if (ballX < -BALL) {": `if (abs(ballY - 200) > 100) {
        if (ballX < 8) speedX = abs(speedX);
        if (ballX > width - 8) speedX = -abs(speedX);
      }
      if (ballX < -BALL) {`,
  },
  "with scores that are called rounds": scores(
    `"Rounds: " + leftScore`,
    `"Rounds: " + rightScore`,
  ),
  "with scores in strokes": scores(
    `"A " + "IIIIIIIII".substring(0, leftScore % 9)`,
    `"B " + "IIIIIIIII".substring(0, rightScore % 9)`,
  ),
  "with scores in the title bar": {
    ...scores(`""`, `""`),
    [BALL]: `${BALL} surface.setTitle(leftScore + " - " + rightScore);`,
  },
});

Deno.test("a full-screen game is excused only what a larger display would mend", async () => {
  const brokenIn = async (edits) => {
    const full = { "size(640, 400)": "fullScreen()", ...edits };
    return idsThatAre("broken", await playedEitherWay(PONG, full));
  };
  expect(
    await brokenIn({
      "rect(width - INSET - THICKNESS,": "rect(2500,",
      "touches(width - INSET - THICKNESS,": "touches(2500,",
      "ballY > height -": "ballY > 1440 -",
      "0, height - LENGTH)": "0, 1440 - LENGTH)",
    }),
  ).toEqual([]);
  expect(await brokenIn({ "'w'": "'q'" })).toEqual(["P2"]);
});

Deno.test("a paddle that runs on until the other key turns it only differs", async () => {
  const result = await played(PONG, {
    "  setKey(false);": "",
    "  setKey(true);":
      "leftUp = leftDown = rightUp = rightDown = false; setKey(true);",
  });
  expect(idsThatAre("differs", result)).toEqual(["P2", "P3"]);
});

mistaken("Pong", PONG, [
  ["P1 P8", "never saw “score”", {
    "text(leftScore, width / 4, 50);": "",
    "text(rightScore, width * 3 / 4, 50);": "",
  }],
  ["P2", "W moves the left paddle the wrong way", {
    "'w') leftUp": "'w') leftDown",
    "'s') leftDown": "'s') leftUp",
  }],
  ["P2", "doesn't move up with W. Q does that.", { "'w'": "'q'" }],
  ["P2", "After S is let go, the left paddle keeps going down", {
    "leftDown = isHeld": "leftDown = true",
  }],
  ["P3", "ArrowDown moves the right paddle the wrong way", {
    "rightY = moved(rightY, rightUp, rightDown);":
      "rightY = rightDown ? +40 : moved(rightY, rightUp, false);",
  }],
  ["P3", "doesn't move down with ArrowDown", {
    "keyCode == DOWN": "key == DOWN",
  }],
  ["P4", "all the way out at the bottom", {
    "0, height - LENGTH)": "0, height)",
  }],
  ["P4", "beyond the top", {
    "return constrain(y, 0, height - LENGTH);":
      "return y < -LENGTH / 2 ? height - LENGTH : min(y, height - LENGTH);",
    "y -= 6": "y -= 15",
  }],
  ["P9", "it bounced back from there", {
    "    serve(1);": "speedX = -5; ballX = width;",
  }],
  ["P9", "the right of the window, it bounced back", {
    "    serve(1);":
      "if (leftScore % 3 == 0) serve(1); else { speedX = -5; ballX = width; }",
    "int leftScore,": "int leftScore = 1,",
  }],
  ["P5", "the bottom of the window, it went on out", {
    "ballY > height -": "ballY > width -",
  }],
  ["P5", "slid along", { "speedY = abs(speedY)": "speedY = 0" }],
  ["P5", "the top of the window, it stayed against it", {
    "speedY = abs(speedY)": "ballY = BALL / 2",
  }],
  ["P6", "the right paddle, it went on through", {
    "THICKNESS, rightY)) speedX": "THICKNESS, leftY - 999)) speedX",
  }],
  ["P6", "went on through", {
    "ballY - BALL / 2 < y + LENGTH": "ballY < y + LENGTH / 2",
  }],
  ["P7", "turned back all the same", {
    "ballY + BALL / 2 > y && ballY - BALL / 2 < y + LENGTH": "true",
  }],
  ["P7", "left paddle, it turned back all the same", {
    "touches(INSET, leftY)) speedX = abs(speedX);":
      "ballX < 50 && ballY > leftY && speedX < 0) { speedX *= -1; hits++; }",
    [BALL]: `${BALL} text("Hits " + hits, 320, 380);`,
    [DRAW]: `int hits;\n${DRAW}`,
  }],
  ["P8", "went from 0 to -1", { "leftScore += 1": "leftScore -= 1" }],
  ["P8", "went from 0 to 2", { "leftScore += 1": "leftScore += 2" }],
  ["P8", "stayed at 1", { "leftScore += 1": "leftScore = +1" }],
  ["P8", "no number on show went up by 1", { "rightScore += 1;": "" }],
  ["P9", "and not from the middle", { "ballX = width / 2": "ballX = 60" }],
  ["P8 P9", "passed the left", { "    serve(-1);": "" }],
]);

const CAUGHT = "score += 1;";
const REMOVED = "stars.RemoveAt(i);\n            }";
const ON_THE_FLOOR = {
  "200, 340, 100, 24": "200, 350, 100, 50",
  "else if (star.Top > ClientSize.Height)":
    "else if (star.Bottom > ClientSize.Height)",
};
const STARS =
  "foreach (Rectangle star in stars) e.Graphics.FillEllipse(Brushes.Gold, star);";

correct("A catcher", CATCHER, {
  "as it is": {},
  "with the mouse": {
    "timer.Start();":
      "timer.Start(); MouseMove += (s, e) => basket.X = Math.Max(0, Math.Min(e.X, 400));",
    "e.KeyCode == Keys.Left": "false",
    "e.KeyCode == Keys.Right": "false",
  },
  "with a basket that follows the mouse every way": {
    "200, 340, 100, 24": "0, 0, 100, 24",
    "timer.Start();":
      "timer.Start(); MouseMove += (s, e) => basket.Location = new Point(Math.Min(e.X, 400), e.Y);",
  },
  "with stars that are drawn several times over": {
    [STARS]: `for (int i = 0; i < 4; i++) ${STARS}`,
  },
  "with a word of praise at each catch": {
    [CAUGHT]: `${CAUGHT} caughtAt = ticks;`,
    "int ticks;": "int ticks, caughtAt = -99;",
    [STARS]:
      `${STARS} if (ticks - caughtAt < 9) e.Graphics.DrawString("Good", Font, Brushes.White, 99, 99);`,
  },
  "with bombs of another colour": {
    [CAUGHT]: "score += star.X % 2 == 0 ? 1 : -5;",
    "Brushes.Gold": "star.X % 2 == 0 ? Brushes.Gold : Brushes.Red",
  },
  "with a catch that is tested on the floor": {
    ...ON_THE_FLOOR,
    "star.IntersectsWith(basket)":
      "star.IntersectsWith(basket) && star.Bottom > ClientSize.Height",
  },
  "with rain behind": {
    [STARS]:
      `for (int i = 0; i < 9; i++) e.Graphics.FillRectangle(Brushes.Gray, 55 * i + 9, (ticks * 7 + 90 * i) % 400, 2, 9);\n${STARS}`,
  },
});

unaccused("A catcher", CATCHER, {
  "with bombs of two colours before the first star": {
    [CAUGHT]: "score += ticks > 200 && star.X % 3 == 0 ? 1 : -5;",
    [STARS]: `foreach (Rectangle star in stars)
      if (ticks > 200 && star.X % 3 == 0) e.Graphics.FillEllipse(Brushes.Gold, star);
      else if (star.X % 2 == 0) e.Graphics.FillEllipse(Brushes.Red, star);
      else e.Graphics.FillEllipse(Brushes.Gray, star);`,
    "% 40": "% 20",
  },
  "with a shower of stars of every size": {
    "% 40": "% 3",
    "new Rectangle(x, -StarSize, StarSize, StarSize)":
      "new Rectangle(x, -StarSize, 4 + x % 15, 4 + x % 15)",
    [STARS]: `foreach (Rectangle star in stars) for (int i = 0; i < 2; i++)
      e.Graphics.FillEllipse(Brushes.Gold, star.X, star.Y - i, star.Width - 2 * i, star.Height + 2 * i);`,
  },
  "with a rare star that appears low down": {
    "if (ticks++ % 40 == 0)": "if (ticks++ % 400 == 20)",
    "new Rectangle(x, -StarSize,": "new Rectangle(x, 220,",
  },
  "with stars that wait for a key that only its words name": {
    "if (ticks++ % 40 == 0)": "if (ticks > 0 && ticks++ % 40 == 0)",
    "if (e.KeyCode == Keys.Left)":
      "if (e.KeyCode == Keys.F2) ticks = 1;\nif (e.KeyCode == Keys.Left)",
    [STARS]:
      `${STARS} e.Graphics.DrawString("Tryck på funktionstangenten", Font, Brushes.White, 99, 99);`,
  },
});

mistaken("A catcher", CATCHER, [
  ["C1 C4 C5 C6", "never saw “star”", {
    "Brushes.Gold": "Brushes.MidnightBlue",
  }],
  ["C1 C4 C5 C6", "“star”, which moves down", {
    "if (ticks++ % 40 == 0)": "if (ticks++ == 0)",
    "star.Y += 5": "star.Y = +5",
  }],
  ["C1 C2 C3 C4 C5 C6", "never saw “basket”", {
    "Brushes.Peru": "Brushes.MidnightBlue",
  }],
  ["C1 C2 C3 C4 C5 C6", "never saw “basket”, which", {
    "e.Graphics.FillRectangle(Brushes.Peru, basket);":
      "foreach (Rectangle star in stars) e.Graphics.FillRectangle(Brushes.Green, star.X + 9, star.Y - 4, 20, 8);",
  }],
  ["C4 C5", "it went on through", {
    "star.IntersectsWith(basket)": "false",
    "star.Top > ClientSize.Height": "false",
    [STARS]: `foreach (Rectangle star in stars)
      if (star.X % 2 == 0) e.Graphics.FillEllipse(Brushes.Gold, star);
      else e.Graphics.FillEllipse(Brushes.Red, star);`,
    "StarSize);\n": "StarSize) / 2 * 2 + ticks / 40 % 2;",
  }],
  ["C1 C4 C5 C6", "We never saw “star”, which", {
    "if (ticks++ % 40 == 0)": "if (ticks++ == 0)",
    "x, -StarSize,": "x, 200,",
    "star.Y += 5": "star.Y -= 5",
  }],
  ["C5", "basket, the score stayed", { "Score: ": "Caught: ", [CAUGHT]: "" }],
  ["C2", "puts it straight at the edge", {
    "basket.X -= 15": "basket.X = -15",
  }],
  ["C4", "only jumped aside", {
    [REMOVED]: "star.X = (star.X + 250) % 476; stars[i] = star; }",
  }],
  ["C4 C5", "counted again and again", {
    ...ON_THE_FLOOR,
    [REMOVED]: "if (star.Bottom > ClientSize.Height) stars.RemoveAt(i); }",
    "FillRectangle(Brushes.Peru": "DrawRectangle(Pens.Peru",
  }],
  ["C6", "the score went from", {
    "star.IntersectsWith(basket)":
      "star.Bottom > basket.Top && star.Right > basket.Left",
  }],
  ["C6", "the score went", {
    "Height) stars.RemoveAt(i);": "Height) { stars.RemoveAt(i); score--; }",
    "200, 340, 100, 24": "200, 316, 100, 24",
    [STARS]:
      `e.Graphics.FillRectangle(Brushes.Gold, 0, 340, 500, 60); ${STARS}`,
  }],
  ["C6", "to -", {
    "Height) stars.RemoveAt(i);": "Height) { stars.RemoveAt(i); score--; }",
  }],
  ["C2", "ArrowLeft moves the basket the wrong way", {
    "basket.X -= 15": "basket.X -= -15",
    "basket.X += 15": "basket.X += -15",
  }],
  ["C3", "all the way out at the left", { "Math.Max(0,": "Math.Max(-999," }],
  ["C4 C5", "was still there", { [REMOVED]: "}" }],
  ["C5", "the score stayed at 0", { [CAUGHT]: "" }],
  ["C6", "missed the basket, the score went from", {
    "star.IntersectsWith(basket)": "star.Bottom > basket.Top",
  }],
]);

const STRUCK = "isStanding[row][column] = false;";

correct("Breakout", BREAKOUT, {
  "as it is": {},
  "with a ball that is served just above the paddle": {
    "ballY = 200;": "ballY = 360;",
    "speedY = 4;": "speedY = -4;",
  },
  "with a slow game that draws its paddle before it moves it": {
    "textSize(18);": "textSize(18); frameRate(20);",
    "  paddleX = constrain(":
      "  float drawnX = paddleX;\n  paddleX = constrain(",
    "rect(paddleX, PADDLE_TOP": "rect(drawnX, PADDLE_TOP",
    "speedY = 4": "speedY = 10",
  },
  "with a paddle that looks like a brick": {
    "PADDLE = 90": "PADDLE = 60",
    "rect(column * BRICK_WIDTH, WALL_TOP + row * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT);":
      "slab(column * BRICK_WIDTH, WALL_TOP + row * BRICK_HEIGHT);",
    "rect(paddleX, PADDLE_TOP, PADDLE, 12);": "slab(paddleX, PADDLE_TOP);",
    [DRAW]:
      `void slab(float x, float y) { rect(x, y, BRICK_WIDTH, BRICK_HEIGHT); }\n${DRAW}`,
  },
  "with bricks that are painted out": {
    "if (isStanding[row][column]) {":
      "{ noStroke(); fill(isStanding[row][column] ? 200 : 25);",
  },
});

unaccused("Breakout", BREAKOUT, {
  "with a bare score that time adds to": {
    [`"Score: " + score`]: "score + frameCount / 20",
  },
  "with hearts, and a paddle too wide to miss with": {
    "PADDLE = 90": "PADDLE = 300",
    [`text("Lives: " + lives, 400, 25);`]:
      "for (int i = 0; i < lives; i++) rect(400 + 20 * i, 9, 9, 9);",
  },
  "with a life that is paid for the next ball": {
    "    lives -= 1;\n    if (lives > 0) serve();": "",
    [DRAW]:
      `void keyPressed() { if (key == 'r' && ballY > height) { lives -= 1; serve(); } }\n${DRAW}`,
  },
  "with a paddle of small squares, far from the bottom": {
    "rect(paddleX, PADDLE_TOP, PADDLE, 12);":
      "for (int i = 0; i < PADDLE; i += 10) rect(paddleX + i, 200, 10, 10);",
  },
});

mistaken("Breakout", BREAKOUT, [
  ["B1 B2 B4 B8", "never saw “paddle”", {
    "rect(paddleX, PADDLE_TOP, PADDLE, 12);": "",
  }],
  ["B4", "the paddle, it went on through", {
    "speedY = -abs(speedY);": "",
    "PADDLE, 12);": "PADDLE, 24);",
    "textSize(18);": "textSize(18); noStroke();",
  }],
  ["B4", "the paddle, it was lost", {
    "speedY = -abs(speedY);": "",
    "speedX = (ballX - paddleX - PADDLE / 2) / 6;": "",
    "rect(paddleX, PADDLE_TOP, PADDLE, 12);":
      "ellipse(paddleX + PADDLE / 2, height, PADDLE, PADDLE);",
    "ballY > height + BALL": "ballY > height",
    "ballY = 200;": "ballY = 330;",
  }],
  ["B4", "touched the paddle, it was lost", {
    "if (touchesPaddle())": "if (false)",
    "PADDLE_TOP = 380": "PADDLE_TOP = 408",
    "ballY > height + BALL": "ballY > height",
    "ballY = 200;": "ballY = 395;",
    "speedX = random(-3, 3);": "speedX = 2;",
    "speedY = 4;": "speedY = -4;",
  }],
  ["B4", "it stayed against it, and slid along", {
    "speedY = -abs(speedY);": "ballY = PADDLE_TOP - BALL / 2;",
    "speedX = (ballX - paddleX - PADDLE / 2) / 6;": "speedX = 3;",
  }],
  ["B5", "only turned aside", { "speedY = -speedY;": "speedX = -speedX;" }],
  ["B3", "the top of the window", {
    "if (ballY < BALL / 2) speedY = abs(speedY);": "",
  }],
  ["B2", "follows the mouse's y, and not its x", {
    "constrain(mouseX": "constrain(mouseY * 8 / 7",
  }],
  ["B6", "that brick stayed, and another went", {
    [STRUCK]: "isStanding[gone / COLUMNS % ROWS][gone++ % COLUMNS] = false;",
    "int score, lives;": "int score, lives, gone;",
  }],
  ["B8", "turned back all the same", { " && ballX < paddleX + PADDLE": "" }],
  ["B5", "went on through", { "speedY = -speedY;": "" }],
  ["B6", "that brick stayed", { [STRUCK]: "" }],
  ["B7", "the score stayed at 10", { "score += 10": "score = +10" }],
  ["B8", "turned back all the same", {
    "ballX > paddleX && ballX < paddleX + PADDLE": "true",
  }],
  ["B7 B9", "the score stayed at 0", {
    "score += 10": "lives += 10",
    "lives -= 1": "score -= 1",
    "if (score % (10 * ROWS * COLUMNS) == 0) buildWall();": "",
  }],
  ["B9", "the lives went from 3 to 4", { "lives -= 1": "lives += 1" }],
]);

Deno.test("a paddle that hits the ball at once is still seen to follow the mouse", async () => {
  const result = await played(BREAKOUT, {
    "ballY = 200;": "ballY = 340;",
    "ballX = width / 2;": "ballX = 170;",
  });
  expect(idsThatAre("kept", result)).toContain("B2");
});

Deno.test("a lost ball's fault is confirmed though the top is out of reach", async () => {
  const result = await played(BREAKOUT, {
    [STRUCK]: "if (row > 0) isStanding[row][column] = false;",
    "lives -= 1": "lives += 1",
  });
  expect(idsThatAre("broken", result)).toContain("B9");
});

Deno.test("lives that are next seen in a new game didn't stay as they were", async () => {
  const result = await played(BREAKOUT, {
    "lives = 3;": "lives = 1;",
    [DRAW]:
      `${DRAW} if (lives == 0) { background(0); text("Click to play again", 99, 99); return; }`,
  });
  expect(idsThatAre("broken", result)).toEqual([]);
});

Deno.test("a brick that takes two hits is no fault", async () => {
  const result = await played(BREAKOUT, {
    [STRUCK]: "isStanding[row][column] = ++hits[row][column] < 2;",
    "int score, lives;":
      "int score, lives; int[][] hits = new int[ROWS][COLUMNS];",
  });
  expect(idsThatAre("broken", result)).toEqual([]);
});

Deno.test("controls that another mode may have are no fault", async () => {
  const { rules } = await played(PONG, {
    ...screen(
      `text("Click to start", 320, 200); text("Options", 320, 300);`,
      "mousePressed",
    ),
    "'w'": "'q'",
  });
  expect(rules[1]).toMatchObject({
    verdict: "unsure",
    message: expect.stringContaining("another mode"),
  });
});

Deno.test("a ball that waits on the paddle for an unknown key isn't missing", async () => {
  const result = await played(BREAKOUT, {
    "if (lives > 0) moveBall();":
      "ballX = paddleX + 40; ballY = PADDLE_TOP - 7;",
  });
  expect([idsThatAre("broken", result), idsThatAre("kept", result)]).toEqual([
    [],
    ["B2"],
  ]);
});

Deno.test("a wall's rule is kept while only one paddle has a name", async () => {
  const file = PONG.file.replace(/ {2}right paddle.*\n/, "").replace(
    / {2}- id: P1[^]*?(?= {2}- id: P5)/,
    "",
  ).replace(/ {2}- id: P6[^]*/, "");
  expect(idsThatAre("kept", await played({ ...PONG, file }))).toEqual(["P5"]);
});

Deno.test("a ball that bounces off the side behind a paddle hasn't bounced off the paddle", async () => {
  const { rules } = await played(PONG, {
    "INSET = 30": "INSET = 0",
    "THICKNESS = 12": "THICKNESS = 60",
    "touches(INSET, leftY)": "ballX < BALL / 2",
  });
  expect(rules[5].verdict).not.toBe("kept");
});

Deno.test("a picture for a background clears away the bricks that are gone", async () => {
  const file = BREAKOUT.file.replace(/ {2}- id: B1[^]*?(?= {2}- id: B5)/, "")
    .replace(/ {2}- id: B7[^]*/, "");
  const result = await played({ ...BREAKOUT, file }, {
    "background(25);": `image(loadImage("sky.png"), 0, 0, width, height);`,
  });
  expect(idsThatAre("kept", result)).toEqual(["B5", "B6"]);
});

Deno.test("a game that plays behind its menu isn't judged", async () => {
  const lines = [
    "Pong",
    "Colours",
    "Sound",
    "Speed",
    "Match point: 5",
    "F9: Start",
  ];
  const { rules } = await played(PONG, {
    [BALL]: BALL +
      lines.map((line, i) => `text("${line}", 320, ${100 + 40 * i});`).join(""),
    "rightScore += 1;": "",
  });
  expect(idsThatAre("unsure", { rules })).toHaveLength(9);
});

Deno.test("a score that shows only between two points isn't missing", async () => {
  const result = await played(PONG, {
    "  moveBall();": "if (--pause < 0) moveBall();",
    [SERVE]:
      "int pause;\nvoid serve(int direction) { pause = leftScore + rightScore > 0 ? 60 : 0;",
    "text(leftScore, width / 4, 50);": "",
    "text(rightScore, width * 3 / 4, 50);":
      `if (pause > 20) text(leftScore + " - " + rightScore, 320, 50);`,
  });
  expect(idsThatAre("broken", result)).toEqual([]);
});

Deno.test("a flash of the background at a bounce is no fault", async () => {
  const result = await played(PONG, {
    "  moveBall();": "float was = speedX * speedY; moveBall();",
    [BALL]: `${BALL} if (speedX * speedY != was) background(255, 0, 0);`,
  });
  expect(idsThatAre("broken", result)).toEqual([]);
});

Deno.test("a paddle that is outside the window isn't there", async () => {
  const { rules } = await played(BREAKOUT, {
    "PADDLE_TOP = 380": "PADDLE_TOP = 480",
  });
  expect(idsThatAre("kept", { rules })).toEqual([]);
});

Deno.test("a star that sinks through a basket on the floor hasn't been caught", async () => {
  const { rules } = await played(CATCHER, {
    ...ON_THE_FLOOR,
    [REMOVED]: "if (star.Bottom > ClientSize.Height) stars.RemoveAt(i); }",
  });
  expect(rules[3].verdict).toBe("unsure");
});

Deno.test("a stated count is held to", async () => {
  const said = async (count) =>
    (await played({
      ...BREAKOUT,
      file: BREAKOUT.file.replace("count: many", `count: ${count}`).replace(
        / {2}- id: B2[^]*/,
        "",
      ),
    })).rules[0];
  expect(await said(32)).toMatchObject({ verdict: "kept" });
  expect(await said(40)).toMatchObject({
    verdict: "broken",
    message: expect.stringContaining("counted 32"),
  });
});

Deno.test("a ball that is nowhere is not started, and one that stands still is unsure", async () => {
  const [gone, still] = [
    await played(PONG, { [BALL]: "" }),
    await played(PONG, { "  moveBall();": "" }),
  ];
  expect(gone.rules[0]).toMatchObject({
    notStarted: true,
    message: "We never saw “ball”, which moves by itself.",
  });
  expect(idsThatAre("broken", still)).toEqual([]);
  for (const result of [gone, still]) {
    expect(idsThatAre("kept", result)).toEqual(["P2", "P3", "P4"]);
  }
});

Deno.test("another game is accused of nothing, and is told which thing is missing", async () => {
  const { rules } = await played({ ...PONG, solution: BREAKOUT.solution });
  expect(new Set(rules.map(({ verdict }) => verdict))).toEqual(
    new Set(["unsure"]),
  );
  expect(rules[0].message).toContain("never saw “left paddle”");
});

Deno.test("a verdict's replay names what was taken for each thing", async () => {
  for (const { replay } of (await played(PONG)).rules) {
    const sizes = replay.mark.named.map(({ name, box }) =>
      `${name} ${box.width}×${box.height}`
    );
    expect(sizes.filter((one) => !one.startsWith("score"))).toEqual([
      "ball 16×16",
      "left paddle 12×90",
      "right paddle 12×90",
    ]);
  }
});

Deno.test("a game may have examples too", async () => {
  const file = `${
    PONG.file.replace(/ {2}- id: P2[^]*/, "")
  }  - { id: E1, says: It greets., examples: [see: Hello] }\n`;
  const verdicts = async (edits) =>
    (await played({ ...PONG, file }, edits)).rules.map(({ verdict }) =>
      verdict
    );
  expect(await verdicts({ [BALL]: `${BALL} text("Hello", 320, 380);` }))
    .toEqual(
      ["kept", "kept"],
    );
  expect((await verdicts({}))[1]).not.toBe("kept");
});

Deno.test("a thing that is pointed at is described by how it behaves", async () => {
  const described = async ({ solution }, position, x, y) => {
    const recording = {
      seed: 1,
      settings: {},
      inputs: [],
      length: position,
      position,
    };
    const { description, controls } =
      describeThing(await compiled(solution), recording, { x, y }) ?? {};
    return [description, ...controls?.flat(2) ?? []];
  };
  expect(await described(PONG, 0, 324, 200)).toEqual([{
    size: "small",
    moves: "by itself",
  }]);
  expect(await described(PONG, 0, 36, 200)).toEqual([
    { place: "left", moves: "up and down" },
    "up",
    "w",
    "down",
    "s",
  ]);
  expect(await described(PONG, 0, 160, 40)).toEqual([{ shape: "number" }]);
  expect(await described(PONG, 0, 200, 300)).toEqual([undefined]);
  const falling = (x) => ({
    solution: program(
      "Fall.pde",
      `float y = 300; void setup() { size(400, 400); }
      void draw() { background(0); ellipse(${x}, y, 20, 20); y += 3; if (y > 400) y = 0; }`,
    ),
  });
  for (const x of [200, 370]) {
    expect(await described(falling(x), 0, x, 300)).toEqual([{ moves: "down" }]);
  }
  expect(await described(BREAKOUT, 0, 100, 70)).toEqual([{ count: "many" }]);
  expect(await described(BREAKOUT, 0, 40, 386)).toEqual([
    { place: "bottom", moves: "left and right" },
    "left",
    "mouse",
    "right",
    "mouse",
  ]);
});
