format: 1
title: Summoning sickness lasts until your next turn
rules: ["107.5", "302.6"]
source: Model-written lesson
lesson:
  question: Alice casts Prodigal Pyromancer and Springleaf Drum. When can she first use each?
  topics: [tap-symbol, summoning-sickness]
  difficulty: 1
notes: >-
  The Drum at once, and the Pyromancer when her next turn begins. Only creatures have to wait, and Bob's turn does
  not end the wait. The Drum may even tap the new Pyromancer, as that is not the Pyromancer's own {T} cost.
free_mana: true
players:
  - {name: Alice, hand: [Prodigal Pyromancer, Springleaf Drum]}
  - {name: Bob}
script:
  - cast: Prodigal Pyromancer
  - resolve: all
  - cast: Springleaf Drum
  - resolve: all
  - expect:
      - {cannot: {activate: Prodigal Pyromancer}}
      - {can: {activate: Springleaf Drum}}
  - go_to: {turn: 2, step: main1}
    note: In Bob's turn the Pyromancer is still waiting.
  - expect:
      - {cannot: {activate: Prodigal Pyromancer}}
  - go_to: {turn: 3, step: upkeep}
    note: Alice has now controlled it since the start of her most recent turn.
  - expect:
      - {can: {activate: Prodigal Pyromancer}}
