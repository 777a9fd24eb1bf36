format: 1
title: A Clone of an animated land is only a land
rules: ["707.2"]
source: Model-written lesson
lesson:
  question: Clone copies Bob's Mutavault while it is a 2/2 creature. What does Alice get?
  topics: [copies, lands]
  difficulty: 2
notes: >-
  A Mutavault that is not a creature. The animation is an effect on Bob's land, not one of its copiable values. She
  can animate her own.
free_mana: true
players:
  - {name: Alice, hand: [Clone]}
  - {name: Bob, battlefield: [Mutavault]}
script:
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - cast: Clone
  - resolve: all
    choices: [Mutavault]
    note: It is a creature now, so it can be chosen.
  - expect:
      - {card: Clone, name: Mutavault, types: [Land], not_types: [Creature]}
