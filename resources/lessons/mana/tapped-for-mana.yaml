format: 1
title: Not every mana ability taps a permanent for mana
rules: ["106.12", "106.12b"]
source: Model-written lesson
lesson:
  question: >-
    With Mana Reflection out, Alice uses Lotus Petal, Blood Pet and Heritage Druid. Which of them make double mana?
  topics: [mana, replacement]
  difficulty: 2
notes: >-
  Only the Petal. A permanent is tapped for mana when its mana ability has the {T} symbol in its cost. The Pet is
  sacrificed, and the Druid taps Elves without using that symbol.
players:
  - {name: Alice, battlefield: [Mana Reflection, Lotus Petal, Blood Pet, Heritage Druid, 2 Elvish Visionary]}
  - {name: Bob}
script:
  - activate: Lotus Petal
    choices: ["{W}"]
    note: The cost includes {T}, so one mana becomes two.
  - activate: Blood Pet
  - activate: Heritage Druid
    note: Three Elves become tapped, but none of them is tapped for mana.
  - expect:
      - {player: Alice, mana: "{W}{W}{B}{G}{G}{G}"}
