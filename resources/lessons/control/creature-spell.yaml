format: 1
title: A stolen creature spell enters on the thief's side
rules: ["110.2b", "608.3a"]
source: Model-written lesson
lesson:
  question: Alice exchanges her Chimera for Bob's Elvish Visionary spell. Who gets the Elf, and who draws?
  topics: [control, triggers]
  difficulty: 1
notes: >-
  Alice, both times. A permanent spell enters under its controller's control, so its enters trigger is hers too. Bob
  gets the Chimera, which cannot attack this turn.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Perplexing Chimera]}
  - {name: Bob, hand: [Elvish Visionary]}
script:
  - cast: Elvish Visionary
  - resolve: all
    choices: [yes]
    note: The Visionary resolves as Alice's spell.
  - expect:
      - {card: Elvish Visionary, controller: Alice, owner: Bob}
      - {player: Alice, hand: 1}
      - {cannot: {attack: [Perplexing Chimera]}}
