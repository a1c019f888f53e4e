windfall: 1
title: Pong
about: |
  Write Pong for two players, with a paddle at each side and a ball. A player
  scores when the ball gets past the other's paddle.
things:
  ball: { size: small, moves: by itself }
  left paddle: { place: left, moves: up and down }
  right paddle: { place: right, moves: up and down }
  score: { shape: number }
rules:
  - id: P1
    says: There is a ball, two paddles and a score.
    exists: [ball, left paddle, right paddle, score]
  - id: P2
    says: W and S move the left paddle.
    thing: left paddle
    up: [w]
    down: [s]
  - id: P3
    says: The arrow keys move the right paddle.
    thing: right paddle
    up: [ArrowUp]
    down: [ArrowDown]
  - id: P4
    says: The paddles stay in the window.
    thing: [left paddle, right paddle]
    stays: inside
  - id: P5
    says: The ball bounces off the top and the bottom.
    when: ball
    touches: [top, bottom]
    then: turns back
  - id: P6
    says: The ball bounces off the paddles.
    marks: 2
    when: ball
    touches: [left paddle, right paddle]
    then: turns back
  - id: P7
    says: A missed ball goes on.
    when: ball
    misses: [left paddle, right paddle]
    then: goes on
  - id: P8
    says: A ball that gets past scores 1.
    when: ball
    passes: [left, right]
    then: { score: +1 }
  - id: P9
    says: It is then served from the middle.
    when: ball
    passes: [left, right]
    then: { goes to: middle }
