windfall: 1
title: Breakout
about: |
  A ball knocks out a wall of bricks. The player keeps it in play with a paddle
  at the bottom of the window.
things:
  ball: { size: small, moves: by itself }
  paddle: { place: bottom, moves: left and right }
  brick: { count: many }
  score: { shape: number }
  lives: { shape: number }
rules:
  - id: B1
    says: There is a ball, a paddle and a wall of bricks.
    exists: [ball, paddle, brick]
  - id: B2
    says: The arrow keys or the mouse move the paddle.
    thing: paddle
    left: [ArrowLeft, mouse]
    right: [ArrowRight, mouse]
  - id: B3
    says: The ball bounces off the sides and the top.
    when: ball
    touches: [left, right, top]
    then: turns back
  - id: B4
    says: The ball bounces off the paddle.
    when: ball
    touches: paddle
    then: turns back
  - id: B5
    says: The ball bounces off a brick.
    when: ball
    touches: brick
    then: turns back
  - id: B6
    says: A brick that is hit disappears.
    marks: 2
    when: brick
    touches: ball
    then: disappears
  - id: B7
    says: A brick that is hit raises the score.
    when: ball
    touches: brick
    then: { score: up }
  - id: B8
    says: A missed ball goes on.
    when: ball
    misses: paddle
    then: goes on
  - id: B9
    says: A ball that gets past costs a life.
    when: ball
    passes: bottom
    then: { lives: -1 }
