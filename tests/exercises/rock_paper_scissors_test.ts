// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { exercise } from "../../exercises/rock-paper-scissors/mod.ts";
import {
  anyPlay,
  check,
  expectUniform,
  play,
  playLive,
  range,
} from "../support/games.ts";
import { WINNERS } from "../support/pairings.ts";

const PICKS = ["Rock", "Paper", "Scissors"];

function go(game, pick) {
  game.input("go", { pick });
  return game.state.round;
}

/** Plays rounds that end as asked, by looking at the computer's picks first. Returns their sounds. */
function rig(...winners) {
  const [game, peek] = [play(exercise), play(exercise)];
  const sounds = winners.map((winner) => {
    const { computer } = go(peek, "Rock");
    go(game, PICKS.find((pick) => WINNERS[`${pick} ${computer}`] === winner));
    return game.events.at(-1).sound;
  });
  return { ...game, sounds };
}

Deno.test("R2 a new game clears the tallies, the round on show and the run of draws", () => {
  const { state, input } = rig("player", "computer", "draw", "draw");
  input("newGame", { seed: 9 });
  expect(state).toEqual(play(exercise, {}, 9).state);
  expect(state).toMatchObject({
    playerWins: 0,
    computerWins: 0,
    draws: 0,
    drawStreak: 0,
    round: undefined,
  });
});

Deno.test("R6 the computer's picks are uniform, whatever the player picks or it picked last", () => {
  const game = play(exercise);
  const rounds = range(1, 9000).map((round) => go(game, PICKS[round % 3]));
  expectUniform(
    rounds.map(({ player, computer }) => `${player} ${computer}`),
    Object.keys(WINNERS),
  );
  expectUniform(
    rounds.slice(1).map(({ computer }, i) =>
      `${rounds[i].computer} ${computer}`
    ),
    Object.keys(WINNERS),
  );
  expectUniform(
    range(0, 2999).map((seed) => go(play(exercise, {}, seed), "Rock").computer),
    PICKS,
  );
});

Deno.test("R7 all nine pairs have the right winner", () => {
  const game = play(exercise);
  const rounds = range(1, 200).map((round) => go(game, PICKS[round % 3]));
  expect(
    Object.fromEntries(
      rounds.map((
        { player, computer, winner },
      ) => [`${player} ${computer}`, winner]),
    ),
  ).toEqual(WINNERS);
});

Deno.test("R9 each round adds 1 to the right tally", async () => {
  expect(rig("player", "computer", "computer", "draw", "draw", "draw").state)
    .toMatchObject({ playerWins: 1, computerWins: 2, draws: 3 });
  await check(100, anyPlay(exercise), (script) => {
    const types = script.script.map(([, { type }]) => type);
    const { playerWins, computerWins, draws } =
      playLive(exercise, script).run.state;
    expect(playerWins + computerWins + draws).toBe(
      types.length - 1 - types.lastIndexOf("newGame"),
    );
  });
});

Deno.test("R10 the computer's win brings a groan", () => {
  expect(rig("computer", "computer").sounds).toEqual(["groan", "groan"]);
});

Deno.test("R11 the player's win brings a cheer", () => {
  expect(rig("player", "player").sounds).toEqual(["cheer", "cheer"]);
});

Deno.test("R12 the first draw is silent, the second and third yawn, and a result ends the run", () => {
  expect(
    rig("draw", "draw", "draw", "player", "draw", "computer", "draw").sounds,
  )
    .toEqual([
      undefined,
      "yawn",
      "yawn",
      "cheer",
      undefined,
      "groan",
      undefined,
    ]);
});
