format: 1
title: Entering attacking is not attacking
rules: ["508.4", "508.3a"]
source: Model-written lesson
lesson:
  question: >-
    Bob's Hissing Miasma costs a player 1 life for each creature that attacks him. Hanweir Garrison attacks and
    brings two tokens. How much does Alice lose?
  topics: [combat, triggers, tokens]
  difficulty: 2
notes: >-
  Just 1. The tokens are attacking creatures, but they were never declared as attackers, so they set off no attack
  triggers.
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Hanweir Garrison]}
  - {name: Bob, battlefield: [Hissing Miasma]}
script:
  - attack: [Hanweir Garrison]
    note: Only the Garrison is declared.
  - resolve: all
    note: The tokens enter already attacking.
  - go_to: end_combat
  - expect:
      - {player: Alice, life: 19}
      - {player: Bob, life: 16}
