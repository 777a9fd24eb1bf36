title: Another permanent in an equip cost is other than the Equipment, not the target
rules: [702.6a]
players:
  - {name: Alice, battlefield: [Shredder's Armor, Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: Shredder's Armor, targets: [Grizzly Bears]}
  - expect: [{card: Shredder's Armor}, {card: Grizzly Bears, zone: graveyard}]
---
title: Only a Shaman that you control triggers an additional time
rules: [603.2d]
free_mana: true
players:
  - {name: Alice, battlefield: [Harmonic Prodigy], hand: [Elvish Visionary]}
  - {name: Bob, hand: [Elvish Visionary]}
script:
  - {cast: Elvish Visionary, by: Alice}
  - resolve: all
  - {effect: Put a creature card from your hand onto the battlefield., by: Bob}
  - resolve: all
  - expect: [{player: Alice, hand: 2}, {player: Bob, hand: 1}]
