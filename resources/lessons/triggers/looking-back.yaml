format: 1
title: A creature sees the others die with it
rules: ["603.10a", "603.2c"]
source: Model-written lesson
lesson:
  question: Pyroclasm kills Zulaport Cutthroat and two more of Alice's creatures at once. How much life does Bob lose?
  topics: [triggers, dies]
  difficulty: 1
notes: >-
  Three. For deaths the game looks at the moment before, when the Cutthroat was still there, and it triggers once
  for each creature.
free_mana: true
players:
  - name: Alice
    battlefield: [Zulaport Cutthroat, 2 Grizzly Bears]
    hand: [Pyroclasm]
    choices: [{order: [Zulaport Cutthroat]}]
  - {name: Bob}
script:
  - cast: Pyroclasm
  - resolve: 1
    note: Three creatures die together, for three triggers.
  - resolve: all
  - expect:
      - {player: Alice, life: 23}
      - {player: Bob, life: 17}
