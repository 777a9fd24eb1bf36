format: 1
title: Extra mana from a trigger arrives at once
rules: ["106.12a", "605.4a"]
source: Model-written lesson
lesson:
  question: Alice controls Forsaken Monument and taps a Forest and a Wastes. What is in her pool, and can Bob respond?
  topics: [mana, triggers]
  difficulty: 2
notes: >-
  She has {G}{C}{C}. The Monument triggers only for colorless mana. Its trigger is itself a mana ability, so it
  skips the stack and Bob cannot respond.
players:
  - {name: Alice, battlefield: [Forsaken Monument, Wastes, Forest]}
  - {name: Bob}
script:
  - activate: Forest
  - activate: Wastes
    note: The extra {C} is added straight away.
  - expect:
      - {player: Alice, mana: "{G}{C}{C}"}
      - {stack: 0}
