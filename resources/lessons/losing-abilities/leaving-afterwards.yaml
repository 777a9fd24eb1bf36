format: 1
title: Dying just after the Splendor
rules: ["603.10a", "611.3b"]
source: Model-written lesson
lesson:
  question: >-
    Shock is aimed at Doomed Traveler, and Overwhelming Splendor is destroyed in response. Does Bob get a Spirit?
  topics: [abilities, triggers]
  difficulty: 2
notes: >-
  Yes. A static ability stops applying the moment its source leaves, so the Traveler has its ability back when it
  dies.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Overwhelming Splendor, attached_to: Bob}], hand: [Disenchant, Shock]}
  - {name: Bob, battlefield: [Doomed Traveler]}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
  - {cast: Disenchant, targets: [Overwhelming Splendor]}
  - resolve: all
    note: Disenchant resolves first, then Shock.
  - expect:
      - {types: [Spirit], token: true, controller: Bob, abilities: [flying], count: 1}
