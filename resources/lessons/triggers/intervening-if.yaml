format: 1
title: An intervening "if" is checked twice
rules: ["603.4"]
source: Model-written lesson
lesson:
  question: Alice begins her upkeep at 50 life with Test of Endurance. Bob responds with Shock. Does she win?
  topics: [triggers, intervening-if]
  difficulty: 2
notes: No. The condition has to hold both when the ability triggers and when it resolves.
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, life: 50, battlefield: [Test of Endurance]}
  - {name: Bob, hand: [Shock]}
script:
  - go_to: upkeep
    note: At 50 life the ability triggers.
  - {cast: Shock, targets: [Alice]}
  - resolve: all
    note: At 48 it does nothing.
  - expect:
      - {player: Alice, life: 48, won: false}
