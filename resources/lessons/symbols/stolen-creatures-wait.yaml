format: 1
title: A stolen creature is summoning sick again
rules: ["302.6", "702.10c"]
source: Model-written lesson
lesson:
  question: >-
    Alice takes one pinger with Control Magic and another with Act of Treason. Which can she tap for damage this
    turn?
  topics: [tap-symbol, summoning-sickness, control]
  difficulty: 1
notes: >-
  Only the one taken with Act of Treason, because that spell gives haste. The wait is about how long Alice has
  controlled a creature, not how long it has been on the battlefield.
free_mana: true
players:
  - {name: Alice, hand: [Control Magic, Act of Treason]}
  - {name: Bob, battlefield: [Prodigal Pyromancer, Prodigal Sorcerer]}
script:
  - {cast: Control Magic, targets: [Prodigal Pyromancer]}
  - resolve: all
    note: The Pyromancer is new to Alice.
  - {cast: Act of Treason, targets: [Prodigal Sorcerer]}
  - resolve: all
    note: So is the Sorcerer, but it has haste.
  - expect:
      - {card: Prodigal Pyromancer, controller: Alice}
      - {cannot: {activate: Prodigal Pyromancer, by: Alice}}
      - {can: {activate: Prodigal Sorcerer, by: Alice}}
