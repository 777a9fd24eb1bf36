format: 1
title: The Chimera always triggers, but the exchange is optional
rules: ["603.5"]
source: Model-written lesson
lesson:
  question: >-
    Bob casts Lightning Bolt, and Alice would rather keep her Chimera. Must she give it up, and when does she
    decide?
  topics: [control, triggers]
  difficulty: 1
notes: She need not. The ability goes on the stack whatever she intends, and she decides as it resolves.
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - cast: Lightning Bolt
    targets: [Alice]
    note: The trigger goes on the stack with no decision made.
  - expect:
      - {stack: [Perplexing Chimera ability, Lightning Bolt]}
      - {card: Lightning Bolt, zone: stack, controller: Bob}
  - resolve: 1
    choices: [{by: Alice, answer: no}]
    note: Alice keeps her Chimera.
  - resolve: all
  - expect:
      - {player: Alice, life: 17}
      - {card: Perplexing Chimera, controller: Alice}
