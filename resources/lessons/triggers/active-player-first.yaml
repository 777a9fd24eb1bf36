format: 1
title: The nonactive player's trigger resolves first
rules: ["603.3b", "101.4", "704.5a"]
source: Model-written lesson
lesson:
  question: Both players are at 1 life with a Zulaport Cutthroat. On her turn, Alice destroys all creatures. Who wins?
  topics: [triggers, apnap]
  difficulty: 2
notes: Bob. The active player's triggers go on the stack first, so the other player's are on top and resolve first.
free_mana: true
players:
  - {name: Alice, life: 1, battlefield: [Zulaport Cutthroat], hand: [Day of Judgment]}
  - {name: Bob, life: 1, battlefield: [Zulaport Cutthroat]}
script:
  - cast: Day of Judgment
  - resolve: 1
    note: Alice's trigger goes on the stack, then Bob's above it.
  - resolve: 1
    note: Alice loses before her own trigger can resolve.
  - expect:
      - {player: Bob, won: true}
