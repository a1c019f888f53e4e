windfall: 1
title: Split the bill
about: Ask for a bill and a number of people, and show what each of them pays.
names:
  Bill: [amount, cost]
  People: [diners, friends]
  Each pays: [share, per person]
rules:
  - id: S1
    says: Split shows what each person pays.
    marks: 5
    hint: Divide 84.60 by 4 by hand. Is that what you show?
    examples:
      - do: [fill: { Bill: 84.60, People: 4 }, click: Split]
        see: { Each pays: 21.15 }
      - do: [fill: { Bill: 100, People: 3 }, click: Split]
        see: { Each pays: 33.33 }
  - id: S2
    says: A bill that isn't a number, or a table of nobody, gets a message.
    marks: 2
    needs: S1
    examples:
      - do: [fill: { Bill: abc, People: 2 }, click: Split]
        message: true
      - do: [fill: { Bill: 20, People: 0 }, click: Split]
        message: true
  - id: S3
    says: Clear empties the boxes and the answer.
    needs: S1
    examples:
      - do: [fill: { Bill: 30.50, People: 2 }, click: Split, click: Clear]
        empty: [Bill, People, Each pays]
  - id: S4
    says: The controls and variables have sensible names.
    marks: 2
    byHand: true
