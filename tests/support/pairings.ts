/** The winner of each pairing, with the player's pick first. */
export const WINNERS = {
  "Rock Rock": "draw",
  "Rock Paper": "computer",
  "Rock Scissors": "player",
  "Paper Rock": "player",
  "Paper Paper": "draw",
  "Paper Scissors": "computer",
  "Scissors Rock": "computer",
  "Scissors Paper": "player",
  "Scissors Scissors": "draw",
};
