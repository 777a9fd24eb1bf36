title: Nine Lives gets a counter for each source, and Phantom Centaur loses one for them all
rules: ["615.5"]
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Nine Lives, Phantom Centaur]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: main2
  - {effect: Each creature you control deals 1 damage to target creature., targets: [Phantom Centaur]}
  - expect: [{card: Nine Lives, counters: {incarnation: 2}}, {card: Phantom Centaur, counters: {+1/+1: 2}}]
---
title: Awe Strike on a trampler is one gain of life
rules: ["615.5", "615.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw]}
  - {name: Bob, battlefield: [Grizzly Bears, Ajani's Pridemate], hand: [Awe Strike]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{blocker: Grizzly Bears, attacker: Colossal Dreadmaw}]
  - {cast: Awe Strike, targets: [Colossal Dreadmaw]}
  - go_to: main2
  - expect: [{player: Bob, life: 26}, {triggered: Ajani's Pridemate, count: 1}]
---
title: Doubling Season applies to a loyalty cost once Pir has replaced it
rules: ["614.16"]
players:
  - {name: Alice, battlefield: [Doubling Season, "Pir, Imaginative Rascal", Jace Beleren]}
  - {name: Bob}
script:
  - {activate: Jace Beleren, ability: "+2"}
  - expect: [{card: Jace Beleren, counters: {loyalty: 9}}]
