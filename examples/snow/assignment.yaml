windfall: 1
title: A winter scene
about: Draw a winter scene of your own in Processing, in which something moves.
rules:
  - id: W1
    says: Snow falls, and its positions are kept in arrays.
    marks: 4
    byHand: true
  - id: W2
    says: A function of your own draws a figure at a place that it is given.
    marks: 4
    byHand: true
  - id: W3
    says: Something follows the mouse.
    marks: 2
    byHand: true
