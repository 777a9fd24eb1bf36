format: 1
title: The player being damaged picks the order
rules: ["616.1", "615.7"]
source: Model-written lesson
lesson:
  question: >-
    Alice has Furnace of Rath and aims Lightning Bolt at Bob. He prevents the next 3 damage. How much need he take?
  topics: [replacement, prevention, damage]
  difficulty: 2
notes: >-
  None. The affected player orders replacement and prevention effects, whoever controls them. Bob prevents the 3
  first, leaving nothing to double.
free_mana: true
players:
  - {name: Alice, battlefield: [Furnace of Rath], hand: [Lightning Bolt]}
  - {name: Bob, hand: [Healing Salve]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Healing Salve, targets: [Bob], modes: [2]}
  - resolve: 1
  - resolve: 1
    choices: [{by: Bob, apply: Healing Salve}]
    note: Had he doubled first, he would have taken 3.
  - expect:
      - {player: Bob, life: 20}
