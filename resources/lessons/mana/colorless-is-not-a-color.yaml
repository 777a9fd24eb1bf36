format: 1
title: Colorless is a type of mana, not a color
rules: ["106.1b", "106.7"]
source: Model-written lesson
lesson:
  question: Alice's Wastes makes {C}. Can her Reflecting Pool match it? Can Bob's Exotic Orchard?
  topics: [mana, could-produce]
  difficulty: 1
notes: >-
  Only the Pool can. It says "type", and colorless is one of the six types of mana. The Orchard says "color", and
  colorless is not a color.
players:
  - {name: Alice, battlefield: [Reflecting Pool, Wastes]}
  - {name: Bob, battlefield: [Exotic Orchard]}
script:
  - expect:
      - {card: Reflecting Pool, could_produce: [C]}
      - {card: Exotic Orchard, could_produce: []}
  - activate: Reflecting Pool
    note: "\"Any type\" includes colorless."
  - activate: Exotic Orchard
    note: "\"Any color\" does not."
  - expect:
      - {player: Alice, mana: "{C}"}
      - {player: Bob, mana: ""}
