format: 1
title: A copy of a spell keeps X
rules: ["707.10", "707.10c"]
source: Model-written lesson
lesson:
  question: >-
    Alice casts Blaze at Bob with X = 4. He copies it with Twincast and aims the copy at her. How much does the copy
    deal?
  topics: [copies, x, targets]
  difficulty: 1
notes: Four. A copy of a spell keeps the choices made for the original, X among them, though Bob paid nothing for it.
free_mana: true
players:
  - {name: Alice, hand: [Blaze]}
  - {name: Bob, hand: [Twincast]}
script:
  - {cast: Blaze, targets: [Bob], x: 4}
  - {cast: Twincast, targets: [Blaze]}
  - resolve: 1
    choices: [Alice]
    note: The copy goes straight on the stack, under Bob's control.
  - resolve: all
  - expect:
      - {player: Alice, life: 16}
      - {player: Bob, life: 16}
