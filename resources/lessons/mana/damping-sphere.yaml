format: 1
title: Mana Reflection walks into Damping Sphere
rules: ["106.12b", "616.2"]
source: Model-written lesson
lesson:
  question: Alice has Mana Reflection and Bob has Damping Sphere. What does Alice's Forest make?
  topics: [mana, replacement]
  difficulty: 3
notes: >-
  A single {C}. The Sphere does not apply at first, but once the Reflection has raised the amount to two, it does.
  The Reflection has had its turn and cannot apply again.
players:
  - {name: Alice, battlefield: [Forest, Mana Reflection], this_turn: {spells: []}}
  - {name: Bob, battlefield: [Damping Sphere, Island], this_turn: {spells: []}}
script:
  - activate: Forest
    note: "{G} becomes {G}{G}, and that becomes {C}."
  - activate: Island
  - expect:
      - {player: Alice, mana: "{C}"}
      - {player: Bob, mana: "{U}"}
