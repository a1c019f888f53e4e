import type { Rule } from "../../engine/exercise.ts";
import type { Scenario } from "../../engine/scenario.ts";
import {
  type Match,
  type MatchEvent,
  type MatchInput,
  PICKS,
} from "./rules.ts";

const ISLAND = "islands/stages/rock_paper_scissors";

function rounds({ playerWins, computerWins, draws }: Match): number {
  return playerWins + computerWins + draws;
}

const playRounds = {
  play: (match: Match): MatchInput => ({
    type: "go",
    pick: PICKS[rounds(match) % PICKS.length],
  }),
} satisfies Scenario<Match, MatchInput, MatchEvent>;

export function rulebook(): Rule<Match, MatchInput, MatchEvent>[] {
  return [
    {
      id: "R1",
      source: "required",
      part: "all",
      text: "The main form has a menu with “New Game”, “About” and “Exit”.",
      code: [`${ISLAND}/GameMenu.tsx#GameMenu`],
      pointer: {
        at: "[role=menubar]",
        caption: "The menu and its three items.",
      },
    },
    {
      id: "R2",
      source: "required",
      part: "all",
      text:
        "“New Game” asks for confirmation in a message box. Accepting clears all statistics.",
      ruling:
        "It also clears the pictures, the message and the run of draws. Declining changes nothing.",
      reason: "A new game should hold nothing over from the last.",
      code: [
        `${ISLAND}/GameMenu.tsx#GameMenu`,
        "rules.ts#newGame",
        "rules.ts#createMatch",
      ],
      scenario: {
        play: (match) =>
          rounds(match) < 3
            ? playRounds.play(match)
            : { type: "newGame", seed: 1 },
      },
      pointer: {
        at: "[data-item='New Game']",
        caption:
          "Three rounds, then New Game and Yes. Choose it yourself to see the message box.",
      },
    },
    {
      id: "R3",
      source: "required",
      part: "all",
      text: "“About” shows the about form.",
      code: [`${ISLAND}/GameMenu.tsx#AboutForm`],
      pointer: {
        at: "[data-item='About']",
        caption: "This item shows the about form.",
      },
    },
    {
      id: "R4",
      source: "required",
      part: "all",
      text: "“Exit” ends the program.",
      ruling:
        "It closes the exercise's window and offers to reopen it, afresh.",
      reason: "A web page can't close its own tab.",
      code: ["islands/player/player.ts#Player.exit"],
      pointer: {
        at: "[data-item='Exit']",
        caption: "This item closes the exercise's window.",
      },
    },
    {
      id: "R5",
      source: "required",
      part: "all",
      text: "The player picks “Rock”, “Paper” or “Scissors” and clicks “Go”.",
      ruling: "The picks are three radio buttons, with Rock preselected.",
      reason: "That way there is always exactly one pick.",
      code: [`${ISLAND}/PickForm.tsx#PickForm`],
      scenario: playRounds,
      pointer: { at: ".pick-form", caption: "Three radio buttons, and Go." },
    },
    {
      id: "R6",
      source: "required",
      part: "all",
      text: "On Go, the computer picks at random.",
      ruling: "Each pick has a chance of ⅓, whatever the player picked.",
      reason: "Anything else could be exploited, or would be cheating.",
      code: ["rules.ts#playRound"],
      scenario: playRounds,
    },
    {
      id: "R7",
      source: "required",
      part: "all",
      text:
        "Equal picks draw. Otherwise rock beats scissors, scissors beat paper, and paper beats rock.",
      code: ["rules.ts#findWinner"],
      scenario: {
        ...playRounds,
        until: (event) => event.rule === "R7" && event.winner !== "draw",
      },
    },
    {
      id: "R8",
      source: "required",
      part: "all",
      text:
        "Pictures show both objects, and a label says who won or that it was a draw.",
      code: [`${ISLAND}/Result.tsx#Result`],
      scenario: playRounds,
      pointer: {
        at: ".result",
        caption: "Both picks as pictures, and the label with the result.",
      },
    },
    {
      id: "R9",
      source: "required",
      part: "all",
      text:
        "Three labels keep the tally of computer wins, player wins and draws. Each round adds 1 to the right one.",
      code: ["rules.ts#keepTally"],
      scenario: {
        ...playRounds,
        until: (event, match) => event.rule === "R9" && rounds(match) === 3,
      },
      pointer: {
        at: ".tallies",
        caption: "After three rounds, the three tallies add up to 3.",
      },
    },
    {
      id: "R10",
      source: "required",
      part: "all",
      text:
        "When the computer wins, a sound file of a disappointed crowd plays.",
      code: ["rules.ts#chooseSound", `${ISLAND}/speaker.ts#Speaker.play`],
      scenario: playRounds,
    },
    {
      id: "R11",
      source: "required",
      part: "all",
      text: "When the player wins, a sound file of an excited crowd plays.",
      code: ["rules.ts#chooseSound", `${ISLAND}/speaker.ts#Speaker.play`],
      scenario: playRounds,
    },
    {
      id: "R12",
      source: "required",
      part: "all",
      text:
        "A draw plays no sound, unless it is the second in a row: then a sound file of a bored crowd plays.",
      ruling:
        "So does each further draw in the run. A win, a loss or New Game ends the run.",
      reason:
        "The assignment stops at two, and a third draw is no less boring.",
      code: ["rules.ts#chooseSound", `${ISLAND}/speaker.ts#Speaker.play`],
      scenario: {
        ...playRounds,
        until: (event) => event.rule === "R12" && event.drawStreak === 2,
      },
    },
  ];
}
