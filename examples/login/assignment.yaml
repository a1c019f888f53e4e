windfall: 1
title: Library login
about: The card 00417 with the PIN 2468 is welcomed, and any other pair is turned away.
names:
  Card number: [username]
  PIN: [password]
  Sign in: [log in, login]
rules:
  - id: L1
    says: The form has a box for the card number, a masked box for the PIN, and a button.
    marks: 2
    examples:
      - has: [Card number, PIN, Sign in]
        masked: PIN
  - id: L2
    says: The right pair gets “Welcome back” in a message box.
    marks: 4
    examples:
      - do: [fill: { Card number: 00417, PIN: 2468 }, click: Sign in]
        message: Welcome back
  - id: L3
    says: Any other pair gets “Try again” in a message box.
    marks: 4
    hint: Both boxes must match. Which operator asks for both?
    examples:
      - do: [fill: { Card number: 00417, PIN: 1111 }, click: Sign in]
        message: Try again
      - do: [fill: { Card number: 00418, PIN: 2468 }, click: Sign in]
        message: Try again
      - do: [click: Sign in]
        message: Try again
