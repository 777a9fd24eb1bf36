format: 1
title: Two doublers make four times, not forever
rules: ["614.5"]
source: Model-written lesson
lesson:
  question: Alice controls Furnace of Rath and Dictate of the Twin Gods. How much damage does her Shock deal?
  topics: [replacement, damage]
  difficulty: 1
notes: Eight. Each replacement effect gets one chance at an event, so 2 is doubled twice and no more.
free_mana: true
players:
  - {name: Alice, battlefield: [Furnace of Rath, Dictate of the Twin Gods], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
    choices: [{by: Bob, apply: Furnace of Rath}]
    note: Bob picks the order, though here it makes no difference.
  - expect:
      - {player: Bob, life: 12}
