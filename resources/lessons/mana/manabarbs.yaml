format: 1
title: Manabarbs needs mana to be made
rules: ["106.12a"]
source: Model-written lesson
lesson:
  question: >-
    Alice taps an empty Gaea's Cradle, has her Island tapped by Icy Manipulator, then taps a Forest. How much damage
    does Manabarbs deal?
  topics: [mana, triggers]
  difficulty: 2
notes: >-
  Just 1, for the Forest. The trigger needs a mana ability with {T} that really adds mana. The Cradle added none,
  and the Island was tapped by an effect.
free_mana: true
players:
  - {name: Alice, battlefield: [Gaea's Cradle, Forest, Island]}
  - {name: Bob, battlefield: [Manabarbs, Icy Manipulator]}
script:
  - activate: Gaea's Cradle
    note: With no creatures the Cradle adds nothing, so nothing triggers.
  - {activate: Icy Manipulator, targets: [Island]}
  - resolve: all
  - expect:
      - {card: Island, tapped: true}
      - {triggered: Manabarbs, count: 0}
  - activate: Forest
    note: This one does add mana.
  - expect:
      - {stack: [Manabarbs ability]}
  - resolve: all
  - expect:
      - {player: Alice, life: 19}
