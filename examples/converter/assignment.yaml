windfall: 1
title: Miles and kilometres
about: Ask for a distance, and convert it either way. A mile is 1.609344 km.
names:
  To kilometres: [to km, to kilometers]
  Answer: [result]
rules:
  - id: D1
    says: One button converts miles to kilometres.
    marks: 4
    examples:
      - do: [fill: { Distance: 10 }, click: To kilometres]
        see: { Answer: 16.09 }
      - do: [fill: { Distance: 2.5 }, click: To kilometres]
        see: { Answer: 4.02 }
  - id: D2
    says: Another converts kilometres to miles.
    marks: 4
    examples:
      - do: [fill: { Distance: 5 }, click: To miles]
        see: { Answer: 3.11 }
      - do: [fill: { Distance: 42.195 }, click: To miles]
        see: { Answer: 26.22 }
  - id: D3
    says: A distance that isn't a number gets a message.
    marks: 2
    hint: TryParse says whether it could read a number.
    examples:
      - do: [fill: { Distance: far }, click: To miles]
        message: true
