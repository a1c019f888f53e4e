windfall: 1
title: Catch the stars
about: |
  Stars fall from the top of the window. The player moves a basket along the
  bottom, and scores for each star that it catches.
things:
  star: { moves: down, count: many }
  basket: { place: bottom, moves: left and right }
  score: { shape: number }
rules:
  - id: C1
    says: Stars fall, and there is a basket and a score.
    exists: [star, basket, score]
  - id: C2
    says: The arrow keys or the mouse move the basket.
    thing: basket
    left: [ArrowLeft, mouse]
    right: [ArrowRight, mouse]
  - id: C3
    says: The basket stays in the window.
    thing: basket
    stays: inside
  - id: C4
    says: A star that is caught disappears.
    marks: 2
    when: star
    touches: basket
    then: disappears
  - id: C5
    says: A star that is caught scores 1.
    marks: 2
    when: star
    touches: basket
    then: { score: +1 }
  - id: C6
    says: A star that is missed leaves the score as it is.
    when: star
    misses: basket
    then: { score: 0 }
