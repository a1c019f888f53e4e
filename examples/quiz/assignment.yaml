windfall: 1
title: Planets quiz
about: >
  Ask which planet is the largest, with radio buttons for Venus, Jupiter and Saturn.
  Ask how many moons Mars has, with a list of None, One and Two. Check shows the score.
names:
  Check: [submit]
  Score: [points]
rules:
  - id: P1
    says: Check gives one point for each right answer.
    marks: 6
    examples:
      - do: [click: Jupiter, choose: Two, click: Check]
        see: { Score: 2 }
      - do: [click: Jupiter, choose: One, click: Check]
        see: { Score: 1 }
      - do: [click: Saturn, choose: None, click: Check]
        see: { Score: 0 }
  - id: P2
    says: Checking twice doesn't add to the score.
    marks: 2
    needs: P1
    hint: Where does your score go back to 0?
    examples:
      - do: [click: Venus, choose: Two, click: Check, click: Check]
        see: { Score: 1 }
  - id: P3
    says: With nothing chosen in the list, Check shows a message.
    marks: 2
    examples:
      - do: [click: Jupiter, click: Check]
        message: true
