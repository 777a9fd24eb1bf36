format: 1
title: Equip and eternalize are activated abilities
rules: ["602.1", "702.6a", "702.129a", "603.1"]
source: Model-written lesson
lesson:
  question: Under Overwhelming Splendor, can Bob equip or eternalize? Does his Ajani's Welcome still trigger?
  topics: [abilities, keywords]
  difficulty: 2
notes: >-
  He can do neither, since both keywords stand for activated abilities, and the ban reaches every zone. The Welcome
  is not a creature and its ability is triggered, so it works.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [{card: Overwhelming Splendor, attached_to: Bob}], hand: [Disenchant]}
  - {name: Bob, battlefield: [Bonesplitter, Ajani's Welcome], hand: [Grizzly Bears], graveyard: [Adorned Pouncer]}
script:
  - cast: Grizzly Bears
  - resolve: all
    note: The Welcome triggers as usual.
  - expect:
      - {player: Bob, life: 21}
      - {cannot: {activate: Bonesplitter}}
      - {cannot: {activate: Adorned Pouncer}}
  - {cast: Disenchant, targets: [Overwhelming Splendor]}
  - resolve: all
    note: With the curse gone, both keywords can be used again.
  - expect:
      - {can: {activate: Bonesplitter}}
      - {can: {activate: Adorned Pouncer}}
