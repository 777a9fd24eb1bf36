format: 1
title: Oblivion Ring's triggers in the wrong order
rules: ["603.6c", "607.2a", "113.7a"]
source: Model-written lesson
lesson:
  question: >-
    Alice returns Oblivion Ring to her hand while its enters trigger is on the stack. What happens to the Angel it
    targets?
  topics: [triggers, linked-abilities]
  difficulty: 3
notes: >-
  It is exiled for good. The leaves trigger resolves first and has nothing to return. Then the enters trigger exiles
  the Angel.
free_mana: true
players:
  - {name: Alice, hand: [Oblivion Ring, Boomerang]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - cast: Oblivion Ring
  - {resolve: 1, choices: [Serra Angel]}
  - {cast: Boomerang, targets: [Oblivion Ring]}
  - resolve: 1
    note: The leaves trigger goes on the stack above the enters trigger.
  - resolve: all
  - expect:
      - {card: Serra Angel, zone: exile}
