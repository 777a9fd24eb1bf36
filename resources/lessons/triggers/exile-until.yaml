format: 1
title: The same trick fails with Banishing Light
rules: ["610.3", "610.3b"]
source: Model-written lesson
lesson:
  question: >-
    Alice returns Banishing Light to her hand while its trigger is on the stack. What happens to the Angel it
    targets?
  topics: [triggers, durations]
  difficulty: 2
notes: >-
  Nothing. This is one ability with an "until", and the event that ends it has already happened, so the Angel never
  leaves.
free_mana: true
players:
  - {name: Alice, hand: [Banishing Light, Boomerang]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - cast: Banishing Light
  - {resolve: 1, choices: [Serra Angel]}
  - {cast: Boomerang, targets: [Banishing Light]}
  - resolve: all
    note: The trigger resolves with the Light already gone.
  - expect:
      - {card: Serra Angel, zone: battlefield}
