// @ts-nocheck: Tests have no type annotations.
// What the kit and the judges read from a program's own words and pictures.
import { expect } from "expect";
import { Robot } from "../../../checker/hands/robot.ts";
import { stepsFrom } from "../../../checker/hands/steps.ts";
import { says } from "../../../checker/sight/captions.ts";
import { findCounter, numbersIn } from "../../../checker/sight/readouts.ts";
import { winnerOf } from "../../../exercises/rock-paper-scissors/check/rounds.ts";
import {
  computersPickIn,
  guessWinnerIn,
  tallyNamed,
  winnerIn,
} from "../../../exercises/rock-paper-scissors/check/wording.ts";
import { WINNERS } from "../../support/pairings.ts";
import { compiled, program } from "../support/programs.ts";

function expectReadings(read, table) {
  expect(
    Object.fromEntries(Object.keys(table).map((text) => [text, read(text)])),
  ).toStrictEqual(table);
}

async function frameOf(drawing) {
  const sketch = program(
    "A.pde",
    `void setup() { size(400, 300); background(255); fill(0); ${drawing} }`,
  );
  return new Robot(await compiled(sketch), 1, { left: Infinity }).look();
}

Deno.test("numbers are read as people write them", () => {
  expectReadings((text) => numbersIn(text).map(({ value }) => value), {
    "Score: 12": [12],
    "Score: -3": [-3],
    "Score: −3": [-3],
    "$1,416.00": [1416],
    "-$2,500": [-2500],
    "1,234,567": [1234567],
    "1.416,50 €": [1416.5],
    "0,75": [0.75],
    "0,500": [0.5],
    "Ratio 0.25": [0.25],
    "3-2": [3, 2],
    "1:05": [1, 5],
    "3, 4": [3, 4],
    "No number": [],
  });
});

Deno.test("a number is named by its own words, or by the label beside it or above it", async () => {
  const { readouts } = await frameOf(`
    text("Caught: 1  Missed: 2", 10, 20);
    text("Lives", 10, 100); text(3, 60, 100);
    text("Level", 300, 150); text(4, 300, 170);
    text("5 wins, 6 draws", 10, 280);`);
  expect(Object.fromEntries(readouts.map(({ name, value }) => [name, value])))
    .toEqual({ caught: 1, missed: 2, lives: 3, level: 4, wins: 5, draws: 6 });
});

Deno.test("words that are covered, outside the window or the colour of their background aren't on show", async () => {
  const { captions } = await frameOf(`
    text("plain", 10, 20);
    text("outside", 10, -5);
    text("covered", 10, 60); rect(0, 40, 200, 40);
    text("black on black", 10, 70);
    fill(255); text("white on black", 100, 60);
    text("white on white", 10, 200);
    fill(0); text("behind glass", 10, 250); fill(0, 90); rect(0, 230, 200, 40);`);
  expect(captions.map(({ text }) => text)).toEqual([
    "plain",
    "white on black",
    "behind glass",
  ]);
});

Deno.test("quoted words match whatever their case, spacing and punctuation", () => {
  expect(
    ["USER NAME", "username :", "Name"].map((text) => says(text, "Username:")),
  ).toEqual([true, true, false]);
});

Deno.test("a counter is known by how it changes, and then by its name", () => {
  const change = (due, rises) => ({
    due,
    rises: new Map(Object.entries(rises)),
  });
  const isCalledSo = (name) => ({ caught: true, best: false })[name];
  for (
    const [counter, catching, missing] of [
      ["picked", { fallen: 1, picked: 1 }, { fallen: 1, picked: 0 }],
      ["caught", { fallen: 1, caught: 0 }, { fallen: 1, caught: 0 }],
      ["picked", { caught: 0, picked: 1 }, { caught: 1, picked: 0 }],
      ["caught", { best: 1, caught: 1 }, {}],
      [undefined, { fallen: 1, time: 3 }, { fallen: 1 }],
    ]
  ) {
    expect(findCounter([change(1, catching), change(0, missing)], isCalledSo))
      .toBe(counter);
  }
});

Deno.test("a start screen's keys are read, and never the one that quits", async () => {
  const table = {
    "Press SPACE to start": [" "],
    "Hit S to begin or Q to quit": ["s"],
    "Press E for easy or H for hard": ["e", "h"],
    "1 - Slow and steady   2 - Fast": ["1", "2"],
    "Please enter a number of fish": [],
  };
  for (const [text, keys] of Object.entries(table)) {
    const tapped = [];
    const offered = stepsFrom(await frameOf(`text("${text}", 10, 20);`)).filter(
      ({ kind }) => kind !== "guess",
    );
    for (const step of offered) {
      step.take({ tap: (key) => tapped.push(key), press() {} });
    }
    expect([text, tapped]).toEqual([text, keys]);
  }
});

Deno.test("each of the nine pairings has its winner", () => {
  expectReadings((picks) => winnerOf(...picks.split(" ")), WINNERS);
});

Deno.test("a result is read only where its words are plain, and otherwise guessed at", () => {
  expectReadings(winnerIn, {
    "You win!": "player",
    "You lose": "computer",
    "The computer wins.": "computer",
    "You won!": "player",
    "CPU lost": "player",
    "Winner: computer": "computer",
    "Win!": "player",
    "It's a tie": "draw",
    "Rock wins": undefined,
    "You didn't win": undefined,
    "You beat me": undefined,
    "Will you win?": undefined,
  });
  expectReadings(guessWinnerIn, {
    "You beat me": "player",
    "I beat you": "computer",
    "You didn't win": "computer",
    "Nobody won": "draw",
    "Great minds": undefined,
  });
});

Deno.test("a tally's caption and the computer's pick are read", () => {
  expectReadings(tallyNamed, {
    "Player wins:": "player",
    "Wins": "player",
    "Losses": "computer",
    "Computer": "computer",
    "Ties": "draw",
    "Win rate": undefined,
    "Computer losses": undefined,
  });
  expectReadings(computersPickIn, {
    "The computer chose rock.": "Rock",
    "You: Paper, CPU: Scissors": "Scissors",
    "You chose rock.": undefined,
  });
});
