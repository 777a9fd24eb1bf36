title: Another permanent in an equip cost is other than the Equipment, not the target
rules: [702.6a]
players:
  - {name: Alice, battlefield: [Shredder's Armor, Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: Shredder's Armor, targets: [Grizzly Bears]}
  - expect: [{card: Shredder's Armor}, {card: Grizzly Bears, zone: graveyard}]
---
title: Of Walls and creatures with flying, the Walls need no flying
rules: [509.1b]
players:
  - {name: Alice, battlefield: [Elven Riders]}
  - {name: Bob, battlefield: [Wall of Stone, Wind Drake, Grizzly Bears]}
script:
  - attack: [Elven Riders]
  - expect:
      - {can: {block: [{blocker: Wall of Stone, attacker: Elven Riders}]}}
      - {can: {block: [{blocker: Wind Drake, attacker: Elven Riders}]}}
      - {cannot: {block: [{blocker: Grizzly Bears, attacker: Elven Riders}]}}
---
title: A Doctor spell need not have doctor's companion
free_mana: true
players:
  - {name: Alice, battlefield: [Rose Noble], hand: [The First Doctor, Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Grizzly Bears
  - resolve: all
  - cast: The First Doctor
  - expect: [{triggered: Rose Noble, count: 1}]
