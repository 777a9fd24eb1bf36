format: 1
title: The Chimera can take a spell with no targets
rules: ["701.12a", "109.5"]
source: Model-written lesson
lesson:
  question: Bob casts Divination and Alice exchanges her Chimera for it. Who draws?
  topics: [control]
  difficulty: 1
notes: >-
  Alice. A spell's instructions are followed by its controller, and the exchange works whether or not there are
  targets to change.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Perplexing Chimera]}
  - {name: Bob, hand: [Divination]}
script:
  - cast: Divination
  - resolve: all
    choices: [yes]
    note: Alice takes Divination and Bob takes the Chimera.
  - expect:
      - {player: Alice, hand: 2}
      - {player: Bob, hand: 0}
      - {card: Perplexing Chimera, controller: Bob, owner: Alice}
      - {card: Divination, zone: graveyard, owner: Bob}
